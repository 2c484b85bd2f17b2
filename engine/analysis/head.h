#pragma once

#include "engine/analysis/request.h"
#include "engine/models/architectures/weights.h"
#include "engine/pooling/pooler.h"
#include "engine/training/ridge.h"

namespace rootscope {

/// The photos that a head has learnt from.
struct SeenPhotos {
    std::set<std::string> identities;
    /// Hashes of name and size, which is all that a head of version 1 knows.
    std::set<std::string> names;

    [[nodiscard]] bool containsByName(const std::string& path) const;
};

/// What those hashes are of one file.
std::string hashOfNameAndSize(const std::string& path);

/// A trained classifier, with all that it needs to be given the descriptors that it was trained on.
struct Head {
    Setting setting;         ///< Model, layer, framing and method.
    std::string fingerprint; ///< Of the network that it belongs to.
    bool tuned = false;      ///< That network is in the head's own file.
    int64_t channels = 0;
    std::vector<std::string> classes;
    SeenPhotos trainedOn;
    std::string probeMethod; ///< Of the standard probe on the same layer. Empty in a head that has none.
    LinearClassifier after, before, probe;
    std::optional<Pooler> afterPooler, beforePooler, probePooler;

    /// Rather than on photos. Its setting's model then plays no part.
    [[nodiscard]] bool isOfFeatureFiles() const { return fingerprint.empty(); }
    void makePoolers();

    struct Part {
        const char* name;
        const Pooler& pooler;
        LinearClassifier Head::*classifier;
    };
    /// With the normalisation, without it, and then any standard probe.
    [[nodiscard]] std::vector<Part> parts() const;
    [[nodiscard]] size_t bytes() const { return 2 * after.weight.nbytes(); }
};

/// The same preparation and pooling with no normalisation.
MethodSettings unnormalizedBaseline(const MethodSettings& method);

/// A tuned network's tensors have the names that they are stored under, and its hints say how to read them.
void writeHead(const std::string& path, const Head& head, Weights::Map network = {},
               std::map<std::string, std::string> hints = {});
Head readHead(const std::string& path);

/// All that the features depend on but the photo and the weights, as text.
std::string describeExtraction(const Setting& setting);
std::string describeMethodSettings(const MethodSettings& method);

} // namespace rootscope
