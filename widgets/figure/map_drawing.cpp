#include "widgets/figure/map_drawing.h"

#include "widgets/figure/color_bar.h"
#include "widgets/figure/color_maps.h"

#include <QCache>
#include <QPainter>

#include <cmath>

namespace rootscope {
namespace {

/// On whole pixels, so that a picture is copied to the screen or a bitmap rather than resampled again.
QRectF snapped(const QRectF& rect, const Style& style) {
    const auto snap = [&](QPointF point) {
        return QPointF((point * style.pixelsPerUnit).toPoint()) / style.pixelsPerUnit;
    };
    return {snap(rect.topLeft()), snap(rect.bottomRight())};
}

QSize pixelSize(const QRectF& rect, const Style& style) {
    return (rect.size() * style.pixelsPerUnit).toSize().expandedTo({1, 1});
}

QImage desaturated(const QImage& photo) {
    QImage grey(photo.size(), QImage::Format_Grayscale8);
    for (int y = 0; y < photo.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(photo.constScanLine(y));
        std::transform(row, row + photo.width(), grey.scanLine(y), [](QRgb pixel) { return qGray(pixel); });
    }
    return grey;
}

QImage resampled(const QImage& source, const QRectF& part, QSize size, bool smooth) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, smooth);
    painter.drawImage(QRectF(image.rect()), source,
                      QTransform::fromScale(source.width(), source.height()).mapRect(part));
    return image;
}

/// Panels that show the same photo get the same image, which is then scaled once and stored once in a PDF.
QImage photoAt(const Picture& picture, const QRectF& window, QSize size, bool grey) {
    thread_local QCache<size_t, QImage> recent(qsizetype{24} << 20);
    const size_t key = qHashMulti(0, picture.key(), window.x(), window.y(), window.width(), window.height(),
                                  size.width(), size.height(), grey);
    if (const QImage* known = recent[key])
        return *known;
    const auto keep = [&](const QImage& image) {
        recent.insert(key, new QImage(image), image.sizeInBytes());
        return image;
    };
    if (grey)
        return keep(desaturated(photoAt(picture, window, size, false)));
    qsizetype level = picture.levels.size() - 1;
    while (level > 0 && picture.levels[level].width() * window.width() < size.width())
        --level;
    return keep(resampled(picture.levels[level], window, size, true));
}

/// The two cells that a pixel lies between, and its weight on the second.
struct Blend {
    int first, second;
    float weight;
};

std::vector<Blend> blendsAlong(int pixels, double from, double length, int cells, bool smooth) {
    std::vector<Blend> blends(pixels);
    for (int i = 0; i < pixels; ++i) {
        const double position = std::clamp((from + length * (i + 0.5) / pixels) * cells - 0.5, 0.0, cells - 1.0);
        const int first = static_cast<int>(smooth ? position : position + 0.5);
        blends[i] = {first, std::min(first + 1, cells - 1), smooth ? static_cast<float>(position - first) : 0};
    }
    return blends;
}

/// Values are interpolated, not colours, so that every pixel has a colour from the bar.
QImage colorize(const Heatmap& heatmap, const QRectF& part, QSize size, bool smooth) {
    const Grid& grid = heatmap.grid;
    const ColorTable& table = colorTable(heatmap.scale.colorMap);
    const std::vector<Blend> columns = blendsAlong(size.width(), part.x(), part.width(), grid.width, smooth);
    const std::vector<Blend> rows = blendsAlong(size.height(), part.y(), part.height(), grid.height, smooth);
    QImage image(size, QImage::Format_RGB32);
    std::vector<float> levels(grid.width);
    for (int y = 0; y < size.height(); ++y) {
        const Blend& row = rows[y];
        for (int x = 0; x < grid.width; ++x) {
            const double value = std::lerp(double{grid.values[row.first * grid.width + x]},
                                           double{grid.values[row.second * grid.width + x]}, double{row.weight});
            levels[x] = static_cast<float>(256 * std::clamp(positionOn(heatmap.scale, value), -1e3, 1e3));
        }
        auto* pixel = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (const Blend& column : columns) {
            const float level = levels[column.first] + column.weight * (levels[column.second] - levels[column.first]);
            *pixel++ = table[std::clamp(static_cast<int>(level), 0, 255)];
        }
    }
    return image;
}

void printValues(Drawing& drawing, const Heatmap& heatmap, const QTransform& toPage, const QRectF& shown,
                 const Style& style) {
    if (const QSizeF size = toPage.mapRect(heatmap.cellRect(0)).size();
        size.width() < style.em(3) || size.height() < style.em(1.5))
        return;
    for (int cell = 0; cell < static_cast<int>(heatmap.grid.values.size()); ++cell) {
        const QRectF rect = toPage.mapRect(heatmap.cellRect(cell));
        if (!shown.contains(rect.center()))
            continue;
        const double value = heatmap.grid.values[cell];
        const TextBlock text(formatNumber(value, heatmap.scale.format), style, style.smallFont());
        QRectF box(0, 0, text.width(), text.height());
        box.moveCenter(rect.center());
        const QRgb under = colorTable(heatmap.scale.colorMap)
                               .at(std::lround(255 * std::clamp(positionOn(heatmap.scale, value), 0.0, 1.0)));
        const bool light = 0.3 * qRed(under) + 0.59 * qGreen(under) + 0.11 * qBlue(under) > 140;
        if (shown.contains(box) && rect.contains(box))
            text.draw(drawing, rect.center(), Qt::AlignCenter, light ? Qt::black : Qt::white);
    }
}

void drawHeatmap(Drawing& drawing, const Map& map, const Heatmap& heatmap, const QRectF& area, const QRectF& clip,
                 const Style& style) {
    const QTransform toPage = pictureTransform(map, area);
    const QRectF whole = toPage.mapRect(heatmap.covered);
    const QRectF shown = snapped(whole & clip, style);
    if (shown.isEmpty())
        return;
    const QRectF part((shown.x() - whole.x()) / whole.width(), (shown.y() - whole.y()) / whole.height(),
                      shown.width() / whole.width(), shown.height() / whole.height());
    const QSize size = pixelSize(shown, style);
    const bool valued = heatmap.colors.isNull();
    drawing.marks.emplace_back(Raster{
        shown, valued ? colorize(heatmap, part, size, map.smooth) : resampled(heatmap.colors, part, size, map.smooth),
        map.opacity});
    if (valued && map.zoom.factor > 1)
        printValues(drawing, heatmap, toPage, shown, style);
}

void drawAnnotations(Drawing& drawing, const Map& map, const QRectF& area, const Style& style) {
    const QTransform toPage = pictureTransform(map, area);
    QPainterPath lines;
    if (map.outline) {
        QPainterPath whole;
        QPainterPath inside;
        whole.addRect(area);
        inside.addRect(toPage.mapRect(*map.outline));
        drawing.marks.emplace_back(Shape{whole - inside, Qt::NoPen, QColor(255, 255, 255, 150)});
    }
    if (map.pin && area.contains(toPage.map(*map.pin)))
        lines.addEllipse(toPage.map(*map.pin), style.em(0.4), style.em(0.4));
    for (const QRectF& box : map.boxes) {
        if (const QRectF shown = toPage.mapRect(box) & area; !shown.isEmpty())
            lines.addRect(shown);
    }
    for (const QPointF& part : map.parts) {
        QPainterPath dot;
        dot.addEllipse(toPage.map(part), style.em(0.17), style.em(0.17));
        if (area.contains(toPage.map(part)))
            drawing.marks.emplace_back(Shape{dot, style.thinPen(Qt::black), QColor(0x56e0ff)});
    }
    if (map.heatmaps.size() > 1) {
        const double x = area.left() + map.wipe * area.width();
        lines.moveTo(x, area.top());
        lines.lineTo(x, area.bottom());
        if (style.fills)
            lines.addRoundedRect(x - style.em(0.25), area.center().y() - style.em(1), style.em(0.5), style.em(2),
                                 style.em(0.25), style.em(0.25));
    }
    if (!lines.isEmpty())
        addHaloed(drawing, lines, style);
}

/// Paints the pictures from `first` on into one. A PDF or SVG would otherwise hold the whole photo under a heatmap that
/// hides it.
void flattenPictures(Drawing& drawing, size_t first, const QRectF& area, const Style& style) {
    QImage flat(pixelSize(area, style), QImage::Format_RGB32);
    flat.fill(Qt::white);
    QPainter painter(&flat);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.scale(flat.width() / area.width(), flat.height() / area.height());
    painter.translate(-area.topLeft());
    const auto start = drawing.marks.begin() + static_cast<std::ptrdiff_t>(first);
    const auto others = std::stable_partition(start, drawing.marks.end(),
                                              [](const auto& mark) { return std::holds_alternative<Raster>(mark); });
    Drawing{{start, others}}.paint(painter);
    painter.end();
    *start = Raster{area, flat};
    drawing.marks.erase(start + 1, others);
}

} // namespace

QTransform pictureTransform(const Map& map, const QRectF& area) {
    const QRectF window = map.window();
    return QTransform::fromTranslate(area.x(), area.y())
        .scale(area.width() / window.width(), area.height() / window.height())
        .translate(-window.x(), -window.y());
}

void addHaloed(Drawing& drawing, const QPainterPath& path, const Style& style) {
    drawing.marks.emplace_back(Shape{path, QPen(Qt::black, style.em(0.22), Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin)});
    drawing.marks.emplace_back(Shape{path, QPen(Qt::white, style.em(0.11), Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin)});
}

QRectF drawMap(Drawing& drawing, const Map& map, const QRectF& room, const Style& style) {
    const QSizeF size = QSizeF(map.aspect, 1).scaled(room.size(), Qt::KeepAspectRatio);
    // Corner and size are rounded apart, so that equal panels get equal sizes in pixels.
    const QRectF area(snapped({QPointF(room.center().x() - size.width() / 2, room.top()), size}, style).topLeft(),
                      QSizeF(pixelSize({{}, size}, style)) / style.pixelsPerUnit);
    const size_t firstMark = drawing.marks.size();
    if (!map.picture.levels.isEmpty()) {
        const QRectF window = map.window();
        const QSize own = QTransform::fromScale(window.width(), window.height())
                              .mapRect(QRectF(map.picture.levels[0].rect()))
                              .size()
                              .toSize()
                              .expandedTo({1, 1});
        const QSize wanted = pixelSize(area, style);
        // Under a heatmap the photo is grey, so that every hue in the picture is one from the colour bar.
        const bool grey = !map.heatmaps.empty() && map.opacity > 0;
        drawing.marks.emplace_back(
            Raster{area, photoAt(map.picture, window, style.vector ? wanted.boundedTo(own) : wanted, grey)});
    }
    for (size_t side = 0; side < map.heatmaps.size(); ++side) {
        QRectF clip = area;
        if (map.heatmaps.size() > 1)
            (clip.*(side == 0 ? &QRectF::setRight : &QRectF::setLeft))(area.left() + map.wipe * area.width());
        drawHeatmap(drawing, map, map.heatmaps[side], area, clip, style);
    }
    constexpr double hidingOpacity = 0.9;
    if (style.vector && !map.picture.levels.isEmpty() && !map.heatmaps.empty() && map.opacity >= hidingOpacity)
        flattenPictures(drawing, firstMark, area, style);
    drawAnnotations(drawing, map, area, style);
    if (map.colorBar) {
        const double width = std::max(area.width(), std::min(room.width(), style.em(8)));
        drawColorBarUnder(drawing, map.heatmaps[0].scale,
                          {area.center().x() - width / 2, area.top(), width, area.height()}, style);
    }
    return area;
}

} // namespace rootscope
