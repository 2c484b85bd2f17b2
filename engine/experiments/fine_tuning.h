#pragma once

#include "engine/experiments/feature_pass.h"

namespace rootscope {

struct TunedNetwork {
    Weights::Map tensors; ///< Named as a head stores them. Empty if the frozen network did best.
    TuningReport report;
};

/// Trains the network on most of the samples, and keeps the state that does best on the rest. Unless that is the frozen
/// one, the head's classifiers are fitted again to that state, on all the samples.
TunedNetwork fineTune(const Model& model, FeaturePass& pass, Head& head, const std::vector<Sample>& samples,
                      const Schedule& schedule, const std::string& statePath, const ExperimentWatcher& watcher);

} // namespace rootscope
