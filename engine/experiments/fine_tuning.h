#pragma once

#include "engine/experiments/feature_pass.h"

namespace rootscope {

struct TunedNetwork {
    Weights::Map tensors; ///< Named as a head stores them.
    LinearClassifier classifier;
    std::vector<double> epochLosses;
};

/// Starts from the head's classifier. The order and flips of the photos follow from the seed alone, so a run that is
/// stopped and resumed ends as one that is not.
TunedNetwork fineTune(const Model& model, const FeaturePass& pass, const Head& head, const std::vector<Sample>& samples,
                      const Schedule& schedule, const std::string& statePath, const ExperimentWatcher& watcher);

} // namespace rootscope
