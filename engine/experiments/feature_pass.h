#pragma once

#include "engine/analysis/resources.h"
#include "engine/experiments/experiments.h"
#include "engine/io/disk_cache.h"
#include "engine/io/photo_identity.h"

namespace rootscope {

/// Takes many photos through one network, by way of the disk cache; or with no model, reads files of features.
class FeaturePass {
public:
    /// Is given a photo's position, the layer's place among those of the pass, and its features.
    using Use = std::function<void(int64_t photo, size_t layer, const Features&)>;

    /// With no `layers`, of the setting's own. It runs the network once, at the setting's size, which may be the only
    /// one that a traced model takes; or reads the first of the samples that can be read.
    FeaturePass(std::shared_ptr<const Model> model, Setting setting, const std::vector<Sample>& samples,
                const ExperimentWatcher& watcher, std::vector<std::string> layers = {});

    [[nodiscard]] c10::Device device() const { return selectDevice(setting_.model.device); }
    [[nodiscard]] const LayerShape& shape(size_t layer = 0) const { return shapes_.at(layer); }
    /// Files of features with another number of channels are passed over.
    void expectChannels(int64_t channels) { shapes_[0].channels = channels; }

    /// Fills in each photo's identity, and hands its features to `use`, on several threads at once; but not those of
    /// the identities to `skip`. Gives the positions of the photos that could be read.
    std::vector<int64_t> run(std::vector<Sample>& samples, bool flipped, const Use& use,
                             const std::set<std::string>& skip = {});

    /// `Network::runFrozen`, for a sample whose identity is known.
    [[nodiscard]] Network::State frozenState(const Sample& sample, bool flipped, const std::optional<Layer>& frozen);

private:
    /// What is at hand of a photo before the network runs.
    struct Fetched {
        std::vector<Features> layers; ///< Undefined where they are still to be worked out.
        at::Tensor image;
        std::vector<Message> notes;
    };

    [[nodiscard]] std::string keyOf(const Sample& sample, bool flipped, const std::string& part) const;
    /// What the network is given, (1, 3, h, w).
    [[nodiscard]] at::Tensor input(const Sample& sample, std::optional<Bitmap> photo, bool flipped) const;
    [[nodiscard]] Fetched readFile(const Sample& sample) const;
    Fetched fetchCached(const Sample& sample, const std::optional<Bitmap>& photo, bool flipped);
    void deliver(int64_t position, const Sample& sample, bool flipped, const Fetched& fetched, const Use& use,
                 const Progress& progress);

    std::shared_ptr<const Model> model_;
    Setting setting_;
    const ExperimentWatcher& watcher_;
    std::vector<LayerShape> shapes_;
    std::string key_;
    DiskCache cache_;
    PhotoIdentities identities_;
};

} // namespace rootscope
