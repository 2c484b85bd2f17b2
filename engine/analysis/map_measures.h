#pragma once

#include "engine/analysis/request.h"
#include "engine/io/annotation.h"

#include <optional>
#include <vector>

namespace rootscope {

/// Spearman's, with tied cells given their mean rank. Nothing if either map is constant.
std::optional<double> rankCorrelation(const std::vector<float>& a, const std::vector<float>& b);

/// The values of `after`, dealt out in the rank order of `before`: the purest flattening with the same histogram.
std::vector<float> rankMatchedControl(const std::vector<float>& before, const std::vector<float>& after);

/// The standard deviation over the mean; zero for an empty map.
double contrastOf(const std::vector<float>& map);

/// How well a map finds a photo's subject. Each is NaN where the annotation, or the map, cannot tell.
struct Localization {
    double parts;    ///< The share of the parts under the map whose cell is at or above its 80th percentile.
    double pointing; ///< 1 if the centre of the brightest cell is in a box, else 0.
    double boxShare; ///< Of the map's sum, in the cells whose centres are in a box.
};

/// The map has rows of that width, and lies over the `covered` part of the photo. The annotation is in fractions.
Localization localizationOf(const std::vector<float>& map, int64_t width, const Region& covered,
                            const Annotation& annotation);

} // namespace rootscope
