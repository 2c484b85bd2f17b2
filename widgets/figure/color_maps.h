#pragma once

#include "widgets/figure/figure.h"

#include <array>

namespace rootscope {

using ColorTable = std::array<QRgb, 256>;

/// The perceptually uniform maps that users choose from.
QStringList colorMapNames();

/// Blue through white to red, for values either side of a neutral one.
inline const QString divergingColorMap = QStringLiteral("diverging");

const ColorTable& colorTable(const QString& name);

/// From 0 to 1. A flat scale puts everything in the middle.
double positionOn(const ColorScale& scale, double value);

} // namespace rootscope
