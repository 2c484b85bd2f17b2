#pragma once

#include "widgets/panels/canvas.h"

namespace rootscope {

struct Readout {
    Drawing drawing;
    QStringList texts;
};

/// Over a map: the same place marked in every linked map, with its value. Over a plot: each curve's nearest value.
Readout readoutAt(QPointF position, const std::vector<Canvas::ShownPanel>& panels, const Style& style);

} // namespace rootscope
