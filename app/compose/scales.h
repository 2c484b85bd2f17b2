#pragma once

#include "app/recipe/recipe.h"

namespace rootscope {

/// Fits the heatmaps' colour scales and places their bars.
void assignScales(Figure& figure, const Recipe& recipe);

/// A sentence on which heatmaps share a scale.
QString describeScope(const Recipe& recipe);

} // namespace rootscope
