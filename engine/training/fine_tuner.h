#pragma once

#include "engine/core/progress.h"
#include "engine/models/architectures.h"
#include "engine/pooling/pooler.h"
#include "engine/training/ridge.h"
#include "engine/training/schedule.h"

namespace rootscope {

/// Trains a network and its classifier together, through the normalisation. Batch norm keeps its stored statistics, so
/// a photo's gradient does not depend on its batch, and a batch needs the memory of one photo.
class FineTuner {
public:
    /// Copies all the tensors.
    FineTuner(const Weights::Map& network, Hints hints, std::string layer, Pooler pooler,
              const LinearClassifier& classifier, c10::Device device);

    /// Adds the gradient of `share` times the cross-entropy of one image, (3, h, w), and gives that cross-entropy.
    double accumulate(const at::Tensor& image, int64_t label, double share);
    /// One update from the gradients so far. `slowing` multiplies both rates.
    void step(const Schedule& schedule, double slowing);

    /// "network." and each stored name, "after.weight" and "after.bias", and "optimizer." and each of those.
    [[nodiscard]] const Weights::Map& state() const { return state_; }
    void restore(const Weights::Map& state);

private:
    Weights::Map state_;
    Hints hints_;
    std::string layer_;
    Pooler pooler_;
    c10::Device device_;
};

} // namespace rootscope
