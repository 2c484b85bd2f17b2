#include "widgets/figure/plot_drawing.h"

#include "widgets/figure/color_bar.h"

#include <cmath>

namespace rootscope {
namespace {

constexpr double sampleEm = 2.1; // A legend's sample line and the space after it.
constexpr double entryGapEm = 0.8;

struct LegendEntry {
    const Series* series;
    TextBlock name;
    double width;
};

std::vector<std::vector<LegendEntry>> legendLines(const Plot& plot, double width, const Style& style) {
    std::vector<std::vector<LegendEntry>> lines;
    double used = 0;
    for (const Series& series : plot.series) {
        if (series.name.isEmpty() || plot.series.size() < 2)
            continue;
        const TextBlock name(series.name, style, style.smallFont(), width - style.em(sampleEm));
        const double needed = style.em(sampleEm) + name.width();
        if (lines.empty() || used + needed > width) {
            lines.emplace_back();
            used = 0;
        }
        lines.back().push_back({&series, name, needed});
        used += needed + style.em(entryGapEm);
    }
    return lines;
}

void drawLegend(Drawing& drawing, const Plot& plot, const QRectF& room, const Style& style) {
    const double lineHeight = TextBlock::lineHeight(style.smallFont());
    double y = room.top() - legendHeight(plot, room.width(), style) + lineHeight / 2;
    for (const auto& line : legendLines(plot, room.width(), style)) {
        double x = room.center().x() + style.em(entryGapEm) / 2;
        for (const LegendEntry& entry : line)
            x -= (entry.width + style.em(entryGapEm)) / 2;
        for (const LegendEntry& entry : line) {
            const QPen pen = penOf(*entry.series, style);
            QPainterPath dot;
            dot.addEllipse({x + style.em(sampleEm - 0.7), y}, style.em(0.25), style.em(0.25));
            if (entry.series->marks == Marks::Dots)
                drawing.marks.emplace_back(Shape{dot, Qt::NoPen, pen.color()});
            else
                drawing.addLine({x, y}, {x + style.em(sampleEm - 0.35), y}, pen);
            entry.name.draw(drawing, {x + style.em(sampleEm), y}, Qt::AlignLeft | Qt::AlignVCenter, style.ink());
            x += entry.width + style.em(entryGapEm);
        }
        y += lineHeight;
    }
}

Range extentOf(const Plot& plot, const Axis& axis, bool vertical) {
    Range extent{std::numeric_limits<double>::max(), std::numeric_limits<double>::lowest()};
    for (const Series& series : plot.series) {
        for (const auto* values :
             vertical ? std::vector{&series.y, &series.low, &series.high} : std::vector{&series.x}) {
            for (const double value : *values) {
                if (std::isfinite(value) && (!axis.logarithmic || value > 0))
                    extent = {std::min(extent.low, value), std::max(extent.high, value)};
            }
        }
    }
    if (extent.low > extent.high)
        return {axis.logarithmic ? 0.1 : 0, 1};
    return {std::clamp(extent.low, axis.limits.low, axis.limits.high),
            std::clamp(extent.high, axis.limits.low, axis.limits.high)};
}

AxisScale scaleOf(const Plot& plot, const Axis& axis, bool vertical) {
    if (axis.range && axis.range->high > axis.range->low && (!axis.logarithmic || axis.range->low > 0))
        return {*axis.range, axis.logarithmic};
    if (!axis.categories.isEmpty())
        return {{-0.5, static_cast<double>(axis.categories.size()) - 0.5}};
    Range range = extentOf(plot, axis, vertical);
    if (!axis.fromZero && axis.logarithmic)
        return {{range.low / 1.1, range.high * 1.1}, true};
    if (!axis.fromZero) {
        const double leastSpan = std::max(0.02 * std::abs(range.high), 1e-6);
        range.low = std::clamp(range.high - leastSpan, axis.limits.low, range.low);
        range.high = std::max(range.high, range.low + leastSpan);
        const double margin = 0.05 * (range.high - range.low);
        return {{range.low - margin, range.high + margin}};
    }
    if (axis.logarithmic) {
        // Whole decades keep the axis still while a curve moves.
        const double low = std::floor(std::log10(range.low) + 1e-9);
        const double high = std::max(std::ceil(std::log10(range.high) - 1e-9), low + (vertical ? 2 : 1));
        return {vertical || range.high < 40 * range.low ? Range{std::pow(10, low), std::pow(10, high)} : range, true};
    }
    if (vertical || axis.whole)
        range.low = std::min(range.low, 0.0);
    if (vertical)
        range.high += 0.05 * (range.high - range.low);
    return {{range.low, range.high > range.low ? range.high : range.low + 1}};
}

/// Names of categories stand on end where they have no room side by side.
bool areTurned(const std::vector<Tick>& ticks, const Axis& axis, double width, const Style& style) {
    return !axis.categories.isEmpty() &&
           (widestLabel(ticks) + style.em(0.5)) * static_cast<double>(ticks.size()) > width;
}

} // namespace

double legendHeight(const Plot& plot, double width, const Style& style) {
    return static_cast<double>(legendLines(plot, width, style).size()) * TextBlock::lineHeight(style.smallFont());
}

PlotFrame drawPlot(Drawing& drawing, const Plot& plot, const QRectF& room, const Style& style) {
    const double small = TextBlock::lineHeight(style.smallFont());
    const double tickRoom = style.em(0.4);
    PlotFrame frame{room.adjusted(0, small / 2, -style.em(0.4), -tickRoom - 2 * small - style.em(0.1)),
                    scaleOf(plot, plot.x, false), scaleOf(plot, plot.y, true)};
    QRectF& area = frame.area;
    const double longestName = std::min(style.em(14), 0.42 * room.height());
    const auto ticksOf = [&](const Axis& axis, const AxisScale& scale, double length, Qt::Orientation side) {
        return axis.categories.isEmpty() ? ticksAlong(axis, scale, length, side, style)
                                         : categoryTicks(axis, scale, length, longestName, style);
    };
    if (plot.cells)
        area.setRight(room.right() - colorBarWidth(plot.cells->scale, area.height(), style));
    const double roughWidth =
        plot.cells ? std::min(area.width() - longestName, area.height()) : area.width() - style.em(4);
    const std::vector<Tick> names = categoryTicks(plot.x, frame.x, roughWidth, longestName, style);
    const bool turned = areTurned(names, plot.x, roughWidth, style);
    if (turned)
        area.setBottom(area.bottom() + small - widestLabel(names));
    if (plot.x.label.isEmpty())
        area.setBottom(area.bottom() + small);
    const std::vector<Tick> yTicks = ticksOf(plot.y, frame.y, area.height(), Qt::Vertical);
    const TextBlock yLabel(plot.y.label, style, style.smallFont(), area.height() + small, 2);
    area.setLeft(room.left() + yLabel.height() + style.em(0.25) + widestLabel(yTicks) + tickRoom);
    if (area.width() < style.em(1) || area.height() < style.em(1))
        return frame;
    if (plot.cells) {
        const double spare = std::max(0.0, area.width() - area.height()) / 2;
        area.adjust(spare, 0, -spare, 0);
        drawColorBarBeside(drawing, plot.cells->scale, area, colorBarWidth(plot.cells->scale, area.height(), style),
                           style);
    }
    const std::vector<Tick> xTicks = ticksOf(plot.x, frame.x, area.width(), Qt::Horizontal);

    addPlotMarks(drawing, plot, frame, xTicks, yTicks, style);
    drawLegend(drawing, plot, room, style);
    for (const Tick& tick : yTicks) {
        const double y = std::min(area.bottom() - tick.fraction * area.height(), area.bottom() - style.em(0.15));
        tick.label.draw(drawing, {area.left() - tickRoom, y}, Qt::AlignRight | Qt::AlignVCenter, style.mutedInk());
    }
    for (const Tick& tick : xTicks) {
        const QPointF foot(area.left() + tick.fraction * area.width(), area.bottom() + tickRoom);
        if (turned)
            tick.label.draw(drawing, foot, Qt::AlignRight | Qt::AlignVCenter, style.mutedInk(), true);
        else
            tick.label.draw(drawing, {std::min(foot.x(), room.right() - tick.label.width() / 2), foot.y()},
                            Qt::AlignHCenter | Qt::AlignTop, style.mutedInk());
    }
    yLabel.draw(drawing, {room.left(), area.center().y()}, Qt::AlignHCenter | Qt::AlignTop, style.ink(), true);
    TextBlock(plot.x.label, style, style.smallFont(), area.width())
        .draw(drawing, {area.center().x(), room.bottom()}, Qt::AlignHCenter | Qt::AlignBottom, style.ink());
    return frame;
}

std::vector<QRectF> drawBars(Drawing& drawing, Bars bars, const QRectF& room, const Style& style) {
    const double least = TextBlock::lineHeight(style.smallFont()) + style.em(0.5);
    bars.resize(std::min(bars.size(), static_cast<size_t>(std::max(0.0, room.height() / least))));
    if (bars.empty())
        return {};
    const double pitch = std::min(style.em(3.4), room.height() / static_cast<double>(bars.size()));
    const double thickness = std::min(style.em(0.7), style.em(0.3) + (pitch - least) / 2);
    const double inset = style.fills ? style.em(0.6) : 0;
    const QRectF area(room.left() + inset, room.top(), room.width() - 2 * inset,
                      pitch * static_cast<double>(bars.size()));
    addBarMarks(drawing, bars, area, thickness, style);
    std::vector<QRectF> rects;
    for (const Bar& bar : bars) {
        const QRectF& rect = rects.emplace_back(area.left(), area.top() + pitch * static_cast<double>(rects.size()),
                                                area.width(), pitch);
        const double foot = rect.bottom() - thickness;
        const TextBlock share(bar.share < 0.001 ? "<0.1%" : QString::number(100 * bar.share, 'f', 1) + '%', style,
                              style.smallFont());
        share.draw(drawing, {rect.right(), foot}, Qt::AlignRight | Qt::AlignBottom, style.mutedInk());
        TextBlock(bar.label, style, style.smallFont(), rect.width() - share.width() - style.em(0.5))
            .draw(drawing, {rect.left(), foot}, Qt::AlignLeft | Qt::AlignBottom, style.ink());
    }
    return rects;
}

} // namespace rootscope
