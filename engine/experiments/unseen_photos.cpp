#include "engine/experiments/unseen_photos.h"

#include "engine/io/dataset_copies.h"
#include "engine/io/file_kinds.h"

namespace rootscope {

SeenPhotos photosSeenBy(const Model& model, Resources& resources) {
    const std::string& path = model.files().weights.front();
    return isHeadFile(path) ? resources.head(path)->trainedOn : SeenPhotos();
}

std::set<std::string> identitiesOf(const SeenPhotos& seen, const Dataset& dataset, const Progress& progress) {
    std::set<std::string> identities = seen.identities;
    if (seen.names.empty())
        return identities;
    progress.notice({Engine::tr("This head is of version 1, and knows its training photos only by name and size. One "
                                "that was renamed or edited may be scored, and a new one that matches is left out. "
                                "Train it again to be sure.")});
    std::vector<Sample> namesakes;
    std::set<std::string> unexplained = seen.names;
    for (const Sample& sample : dataset.train) {
        if (seen.containsByName(sample.path))
            namesakes.push_back(sample);
    }
    // A name that the data set's own training side accounts for says nothing against a test photo.
    if (dataset.ownSplit) {
        for (const Sample& sample : namesakes)
            unexplained.erase(hashOfNameAndSize(sample.path));
    }
    for (const Sample& sample : dataset.test) {
        if (unexplained.contains(hashOfNameAndSize(sample.path)))
            namesakes.push_back(sample);
    }
    for (const int64_t row : identifyPhotos(namesakes, progress, [](const LeftOut&) {}))
        identities.insert(namesakes[row].identity);
    return identities;
}

std::vector<int64_t> rowsToScore(const std::vector<Sample>& samples, const std::vector<int64_t>& rows,
                                 const std::set<std::string>& seen, const ExperimentWatcher& watcher) {
    if (rows.empty())
        throw Error(Engine::tr("There are no readable test photos."));
    std::vector<int64_t> unseen;
    for (const int64_t row : rows) {
        if (seen.contains(samples[row].identity))
            watcher.leftOut(
                {LeftOut::Reason::Seen, samples[row].path, {Engine::tr("It is one of the training photos.")}});
        else
            unseen.push_back(row);
    }
    if (unseen.empty())
        throw Error(Engine::tr("All %1 photos to be scored are training photos, so none is left. Give other photos."),
                    {std::to_string(rows.size())});
    std::vector<int64_t> distinct = distinctPhotos(samples, unseen, watcher.leftOut);
    if (distinct.empty())
        throw Error(Engine::tr("Every photo to be scored is in two classes at once, so none is left."));
    return distinct;
}

} // namespace rootscope
