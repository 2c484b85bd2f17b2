#pragma once

#include "widgets/figure/typesetting.h"

namespace rootscope {

/// The room that a bar takes under a map, or beside a row of that height.
double colorBarHeight(const Style& style);
double colorBarWidth(const ColorScale& scale, double height, const Style& style);

void drawColorBarUnder(Drawing& drawing, const ColorScale& scale, const QRectF& map, const Style& style);
/// The label stands at the far side of `width`, so that those of several rows line up.
void drawColorBarBeside(Drawing& drawing, const ColorScale& scale, const QRectF& row, double width, const Style& style);

} // namespace rootscope
