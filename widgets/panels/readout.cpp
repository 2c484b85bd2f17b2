#include "widgets/panels/readout.h"

#include "widgets/figure/map_drawing.h"
#include "widgets/text.h"

namespace rootscope {
namespace {

/// A small box of text beside a point, kept inside `bounds`.
void addChip(Readout& readout, const QStringList& lines, const QRectF& beside, const QRectF& bounds,
             const Style& style) {
    const double pad = style.em(0.35);
    const double lineHeight = TextBlock::lineHeight(style.smallFont());
    QRectF box(0, 0, 0, lineHeight * static_cast<double>(lines.size()) + pad);
    for (const QString& line : lines)
        box.setWidth(std::max(box.width(), TextBlock(line, style, style.smallFont()).width() + 2 * pad));
    box.moveLeft(beside.right() + pad + box.width() <= bounds.right()
                     ? beside.right() + pad
                     : std::max(bounds.left(), beside.left() - pad - box.width()));
    box.moveTop(std::max(bounds.top(), std::min(beside.top() - box.height(), bounds.bottom() - box.height())));
    QPainterPath path;
    path.addRoundedRect(box, pad, pad);
    readout.drawing.marks.emplace_back(Shape{path, style.thinPen(style.gridInk()), style.background});
    QPointF corner = box.topLeft() + QPointF(pad, pad / 2);
    for (const QString& line : lines) {
        TextBlock(line, style, style.smallFont())
            .draw(readout.drawing, corner, Qt::AlignLeft | Qt::AlignTop, style.ink());
        corner.ry() += lineHeight;
        readout.texts << plainText(line);
    }
}

void readMap(Readout& readout, const Map& map, const QRectF& area, QPointF place, bool hovered, const Style& style) {
    const QTransform toPage = pictureTransform(map, area);
    QPainterPath mark;
    if (map.heatmaps.empty() || !map.heatmaps[0].colors.isNull()) {
        mark.addEllipse(toPage.map(place), style.em(0.25), style.em(0.25));
    } else if (const Heatmap& heatmap = map.heatmapAt(place); heatmap.covered.contains(place)) {
        const int cell = heatmap.grid.cellAt(heatmap.toGrid(place));
        const QRectF rect = toPage.mapRect(heatmap.cellRect(cell)) & area;
        mark.addRect(rect);
        QStringList lines{"*{" + formatNumber(heatmap.grid.values[cell], heatmap.scale.format, 4) + '}'};
        if (hovered)
            lines << Text::tr("row %1, column %2").arg(cell / heatmap.grid.width).arg(cell % heatmap.grid.width);
        addChip(readout, lines, rect, area, style);
    }
    addHaloed(readout.drawing, mark, style);
}

size_t nearestPoint(const Series& series, double x) {
    return std::ranges::min_element(series.x, {}, [x](double value) { return std::abs(value - x); }) - series.x.begin();
}

QString valueOn(const Axis& axis, double value, int digits) {
    return axis.categories.isEmpty() ? formatNumber(value, axis.format, axis.whole ? 5 : digits)
                                     : axis.categories.value(std::lround(value));
}

QStringList readCell(const Plot& plot, const Grid& grid, QPointF data) {
    const int cell = grid.cellAt({(data.x() + 0.5) / grid.width, (data.y() + 0.5) / grid.height});
    return {"*{" + formatNumber(grid.values[cell]) + '}', valueOn(plot.x, data.x(), 0), valueOn(plot.y, data.y(), 0)};
}

QStringList readNamedPoint(Readout& readout, const Plot& plot, const PlotFrame& frame, QPointF position,
                           const Style& style) {
    const std::optional<PlotPoint> near = namedPointNear(plot, frame, position);
    if (!near)
        return {};
    const Series& series = plot.series[near->series];
    const QPointF point(series.x[near->index], series.y[near->index]);
    QPainterPath ring;
    ring.addEllipse(frame.toPage(point), style.em(0.4), style.em(0.4));
    addHaloed(readout.drawing, ring, style);
    return {"*{" + series.names[near->index] + '}', plot.x.label + ": " + valueOn(plot.x, point.x(), 3),
            plot.y.label + ": " + valueOn(plot.y, point.y(), 3)};
}

QStringList readCurves(Readout& readout, const Plot& plot, const PlotFrame& frame, QPointF position,
                       const Style& style) {
    const double wanted = frame.toData(position).x();
    QStringList lines;
    std::optional<double> listedX;
    for (const Series& series : plot.series) {
        if (series.x.empty())
            continue;
        const size_t index = nearestPoint(series, wanted);
        if (std::exchange(listedX, series.x[index]) != series.x[index])
            lines << "*{" + plot.x.label + ": " + valueOn(plot.x, series.x[index], 3) + '}';
        lines << (series.name.isEmpty() ? plot.y.label : series.name) + ": " +
                     formatNumber(series.y[index], plot.y.format, 4);
        if (const QPointF point = frame.toPage({series.x[index], series.y[index]}); frame.area.contains(point)) {
            QPainterPath dot;
            dot.addEllipse(point, style.em(0.25), style.em(0.25));
            readout.drawing.marks.emplace_back(
                Shape{dot, style.thinPen(style.background), style.seriesPen(series.style).color()});
        }
    }
    return lines;
}

void readPlot(Readout& readout, const Plot& plot, const PlotFrame& frame, QPointF position, const Style& style) {
    const bool ofPhotos =
        std::ranges::any_of(plot.series, [](const Series& series) { return !series.names.isEmpty(); });
    const QStringList lines = plot.cells ? readCell(plot, plot.cells->grid, frame.toData(position))
                              : ofPhotos ? readNamedPoint(readout, plot, frame, position, style)
                                         : readCurves(readout, plot, frame, position, style);
    if (!lines.isEmpty())
        addChip(readout, lines, QRectF(position, position).adjusted(-6, -6, 6, 6), frame.area, style);
}

} // namespace

Readout readoutAt(QPointF position, const std::vector<Canvas::ShownPanel>& panels, const Style& style) {
    Readout readout;
    const auto hovered =
        std::ranges::find_if(panels, [&](const auto& shown) { return shown.frame.area.contains(position); });
    if (hovered == panels.end())
        return readout;
    if (const auto* plot = std::get_if<Plot>(&hovered->slot.panel.content))
        readPlot(readout, *plot, hovered->frame, position, style);
    if (const auto* source = std::get_if<Map>(&hovered->slot.panel.content)) {
        const QPointF place = pictureTransform(*source, hovered->frame.area).inverted().map(position);
        for (const Canvas::ShownPanel& shown : panels) {
            const auto* map = std::get_if<Map>(&shown.slot.panel.content);
            if (map != nullptr && map->photo == source->photo)
                readMap(readout, *map, shown.frame.area, place, map == source, style);
        }
    }
    return readout;
}

} // namespace rootscope
