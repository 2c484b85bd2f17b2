#pragma once

#include "widgets/figure/plot_marks.h"

namespace rootscope {

double legendHeight(const Plot& plot, double width, const Style& style);

/// The legend stands just above `room`, where it can hide no data.
PlotFrame drawPlot(Drawing& drawing, const Plot& plot, const QRectF& room, const Style& style);

/// Draws as many as fit, and gives the rectangle of each.
std::vector<QRectF> drawBars(Drawing& drawing, Bars bars, const QRectF& room, const Style& style);

} // namespace rootscope
