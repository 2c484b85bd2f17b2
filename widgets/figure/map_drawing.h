#pragma once

#include "widgets/figure/typesetting.h"

namespace rootscope {

/// Draws the map as large as fits the room, centred and at its top, with its colour bar under that room. Gives the
/// rectangle that the picture took.
QRectF drawMap(Drawing& drawing, const Map& map, const QRectF& room, const Style& style);

/// From places in the picture to the rectangle that it is drawn in.
QTransform pictureTransform(const Map& map, const QRectF& area);

/// A line that shows on any photo: white, edged with black.
void addHaloed(Drawing& drawing, const QPainterPath& path, const Style& style);

} // namespace rootscope
