#pragma once

#include "engine/experiments/survey.h"

#include <ATen/core/Tensor.h>

namespace rootscope {

/// Where a feature map lies in its photo, and where the subject does, in fractions.
struct MapPlacement {
    Region covered;
    Annotation annotation;
};

/// Of a map, (D, H, W), under each of the methods.
std::vector<PhotoMeasures> measureMap(const at::Tensor& map, const std::vector<MethodSettings>& methods,
                                      const MapPlacement& placement, SurveyScope scope);

} // namespace rootscope
