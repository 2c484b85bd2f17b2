#pragma once

#include "engine/core/progress.h"

#include <ATen/ATen.h>

namespace rootscope {

/// logits = weight descriptor + bias
struct LinearClassifier {
    at::Tensor weight; ///< (classes, size)
    at::Tensor bias;

    [[nodiscard]] at::Tensor logits(const at::Tensor& descriptors) const {
        return at::linear(descriptors, weight.to(descriptors.options()), bias.to(descriptors.options()));
    }
};

struct RidgeTrial {
    double regularization; ///< In multiples of the descriptors' mean squared distance from their mean.
    double loss, accuracy; ///< Each photo's, by the classifier fitted to all the others.
};

struct RidgeFit {
    LinearClassifier classifier;
    RidgeTrial chosen;
};

/// Least squares on one-hot labels, with a ridge penalty. Its leave-one-out scores have a closed form, and choose both
/// the penalty and the temperature that turns scores into probabilities. It works in whichever of the kernel and the
/// primal form is smaller. The descriptors, (photos, size), are centred in place.
RidgeFit fitRidge(const at::Tensor& descriptors, const at::Tensor& labels, int64_t classes,
                  const Progress& progress = {}, const std::function<void(const RidgeTrial&)>& onTrial = {});

} // namespace rootscope
