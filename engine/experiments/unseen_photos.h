#pragma once

#include "engine/analysis/resources.h"
#include "engine/experiments/experiments.h"

// No photo that was learnt from counts towards a score.
namespace rootscope {

/// What a network has learnt from already, as far as that is known: the photos of a fine-tuned head used as a model.
SeenPhotos photosSeenBy(const Model& model, Resources& resources);

/// The identities of the seen photos. Those known only by name and size are looked for in the data set, with a notice.
std::set<std::string> identitiesOf(const SeenPhotos& seen, const Dataset& dataset, const Progress& progress);

/// Those of the rows that may be scored: none that was seen, and each photo once. Throws, with the cause, if none is.
std::vector<int64_t> rowsToScore(const std::vector<Sample>& samples, const std::vector<int64_t>& rows,
                                 const std::set<std::string>& seen, const ExperimentWatcher& watcher);

} // namespace rootscope
