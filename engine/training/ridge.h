#pragma once

#include "engine/core/device.h"
#include "engine/core/progress.h"

#include <ATen/ATen.h>

namespace rootscope {

/// logits = weight descriptor + bias
struct LinearClassifier {
    at::Tensor weight; ///< (classes, size)
    at::Tensor bias;

    /// On the classifier's device: descriptors are far smaller than it, so they are the ones to travel.
    [[nodiscard]] at::Tensor logits(const at::Tensor& descriptors) const {
        const at::ScalarType type = descriptors.scalar_type();
        return at::linear(moveTo(weight.device(), descriptors), weight.to(type), bias.to(type));
    }
    [[nodiscard]] LinearClassifier on(c10::Device device) const {
        return {moveTo(device, weight), moveTo(device, bias)};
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
/// primal form is smaller. The descriptors, (photos, size), may be centred in place. They and the classifier are on the
/// CPU; the work is done on the device if it fits there. If any rows are named as `judges`, only their scores count:
/// those of photos that the network itself has learnt from are too good.
RidgeFit fitRidge(const at::Tensor& descriptors, const at::Tensor& labels, int64_t classes, c10::Device device,
                  const Progress& progress = {}, const std::function<void(const RidgeTrial&)>& onTrial = {},
                  const std::vector<int64_t>& judges = {});

} // namespace rootscope
