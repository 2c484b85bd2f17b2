#pragma once

#include "engine/core/progress.h"
#include "engine/pooling/methods.h"

namespace rootscope {

/// Median milliseconds from a batch of feature maps to its descriptors.
struct MethodTime {
    const char* table;
    MethodSettings settings;
    int channels, locations, batch;
    double forward = 0, withBackward = 0;
};

/// The pooling part of Tables IV and V of Xu et al., on seeded features: no method's time depends on the values.
/// Every iteration runs on the matrices, as in the paper.
std::vector<MethodTime> timeMethods(const std::string& device, int batch, int runs, const Progress& progress);

} // namespace rootscope
