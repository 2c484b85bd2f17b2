#pragma once

#include "app/reports/measures.h"
#include "widgets/figure/figure.h"

namespace rootscope {

/// Each measure against the option that was swept, with so many plots side by side. There must be several settings.
Figure sweepFigure(const Survey& survey, int across);

/// A point for each photo, under each of these settings.
Panel scatterPanel(const Survey& survey, const std::vector<size_t>& settings, const Quantity& x, const Quantity& y);
/// After against before, for each measure that has both and takes more than two values.
Figure beforeAfterFigure(const Survey& survey, int across);

/// Linear CKA between all the feature maps. The survey must have that.
Figure alignmentFigure(const Survey& survey);

} // namespace rootscope
