#pragma once

#include "widgets/figure/ticks.h"

// The lines and fills of plots, by QCustomPlot. Their text is set apart from it, as it has no mathematics, and lets the
// screen's resolution into its font sizes. These may be called from any thread while the GUI thread takes events.
namespace rootscope {

/// Where a plot's data is drawn.
struct PlotFrame {
    QRectF area;
    AxisScale x, y;

    [[nodiscard]] QPointF toPage(QPointF data) const {
        return {area.left() + x.fraction(data.x()) * area.width(),
                area.bottom() - y.fraction(data.y()) * area.height()};
    }
    [[nodiscard]] QPointF toData(QPointF page) const {
        return {x.value((page.x() - area.left()) / area.width()), y.value((area.bottom() - page.y()) / area.height())};
    }
};

QPen penOf(const Series& series, const Style& style);

struct PlotPoint {
    size_t series;
    qsizetype index;
};
/// Of the points that have names, the one under the cursor.
std::optional<PlotPoint> namedPointNear(const Plot& plot, const PlotFrame& frame, QPointF position);

void addPlotMarks(Drawing& drawing, const Plot& plot, const PlotFrame& frame, const std::vector<Tick>& xTicks,
                  const std::vector<Tick>& yTicks, const Style& style);

/// The area is divided evenly among the bars, and each lies at the foot of its part.
void addBarMarks(Drawing& drawing, const Bars& bars, const QRectF& area, double thickness, const Style& style);

} // namespace rootscope
