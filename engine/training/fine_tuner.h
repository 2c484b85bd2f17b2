#pragma once

#include "engine/core/progress.h"
#include "engine/models/architectures/architectures.h"
#include "engine/models/executors/network.h"
#include "engine/pooling/pooler.h"
#include "engine/training/ridge.h"
#include "engine/training/schedule.h"

namespace rootscope {

/// The stretch of a network that is trained: after one layer, or from the input, and up to another.
struct TunedPart {
    std::optional<Layer> frozen;
    Layer last;
};

/// Trains a network and its classifier together, through the normalisation. Batch norm keeps its stored statistics, so
/// a photo's gradient does not depend on its batch.
class FineTuner {
public:
    /// Copies all the tensors.
    FineTuner(const Weights::Map& network, Hints hints, TunedPart part, Pooler pooler,
              const LinearClassifier& classifier, c10::Device device, size_t largestGroup);

    /// Finds the gradient of the photos' mean cross-entropy, and gives that mean. Each photo is its state after the
    /// frozen part. They go through the network in groups, which are halved for good when they fill the device's
    /// memory.
    double differentiate(const std::vector<Network::State>& photos, const std::vector<int64_t>& labels,
                         const Progress& progress);
    /// The update of that number, from 1, from the gradients so far. `slowing` multiplies both rates.
    void step(const Schedule& schedule, int64_t number, double slowing);

    /// "network." and each stored name, "after.weight" and "after.bias", and names that start with "optimizer.".
    [[nodiscard]] const Weights::Map& state() const { return state_; }
    void restore(const Weights::Map& state);
    /// Copies of the network's tensors that training has changed.
    [[nodiscard]] Weights::Map changedTensors() const;
    /// As it stands but for the `replaced` tensors, for use without gradients.
    [[nodiscard]] Network snapshot(Weights::Map replaced = {}) const;

private:
    /// Adds the gradient of `share` times the photos' summed cross-entropy, and gives that product.
    double accumulate(std::span<const Network::State> photos, at::IntArrayRef labels, double share);

    Weights::Map state_;
    Hints hints_;
    TunedPart part_;
    Pooler pooler_;
    c10::Device device_;
    size_t largestGroup_;
};

} // namespace rootscope
