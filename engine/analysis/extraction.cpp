#include "engine/analysis/extraction.h"

#include "engine/analysis/framing.h"
#include "engine/analysis/stored_features.h"
#include "engine/core/device.h"
#include "engine/core/tensor.h"
#include "engine/io/photo_identity.h"

namespace rootscope {
namespace {

/// The eigendecomposition takes minutes at this size, and eight times as long at twice it.
constexpr int64_t largestGram = 8192;

void setFeatures(Extraction& extraction, const Features& features, const std::string& layer) {
    const at::Tensor& map = features.map;
    requireDecomposable(map);
    extraction.features = map;
    extraction.classToken = features.classToken;
    extraction.layer = {layer, map.size(0), map.size(1), map.size(2), features.classToken.defined()};
    extraction.device = map.device().str();
}

void setPhoto(Extraction& extraction, const FeatureKey& key, const std::string& path, const Bitmap& photo) {
    extraction.photo = displayLevels(photo);
    extraction.photoSize = {photo.width, photo.height};
    extraction.photoNotes = photo.notes;
    extraction.photoPath = path;
    if (!key.head.empty())
        extraction.identity = identityOf(photo);
}

} // namespace

void requireDecomposable(const at::Tensor& map) {
    if (std::min(map.size(0), map[0].numel()) > largestGram)
        throw Error(
            Engine::tr(
                "The feature map's shape is %1. Either its channels or its locations must number at most 8,192."),
            {c10::str(map.sizes())});
}

Region coveredByCells(Region covered, const at::Tensor& input, const Layer& layer) {
    const auto seen = [&](int64_t pixels) {
        return static_cast<double>(pixels - pixels % layer.patch) / static_cast<double>(pixels);
    };
    covered.width *= seen(input.size(2));
    covered.height *= seen(input.size(1));
    return covered;
}

size_t Extraction::bytes() const {
    size_t total = features.nbytes() + (input.defined() ? input.nbytes() : 0);
    for (const Bitmap& level : photo)
        total += sizeof(uint32_t) * level.width * level.height;
    return total;
}

Extraction decodeFor(const Model& model, const FeatureKey& key, const Bitmap& photo) {
    const FramedPhoto framed = framePhoto(photo, key.source.crop, key.framing);
    Extraction extraction;
    setPhoto(extraction, key, key.source.path, photo);
    extraction.covered = framed.covered;
    extraction.input = model.standardize(framed.pixels)[0];
    return extraction;
}

void runNetwork(const Model& model, const std::string& layerName, Extraction& extraction, const Progress& progress) {
    const Layer layer = model.network().layer(layerName);
    const Network::Output output = model.network().run(extraction.input.unsqueeze(0), layer, true, progress);
    setFeatures(extraction, Features{output.features, output.classToken}.item(0), layer.name);
    extraction.covered = coveredByCells(extraction.covered, extraction.input, layer);
    extraction.model = model.summary();
    extraction.explainable = model.meanClassifier().defined();
    extraction.layers = output.layers;
    if (output.layers.empty())
        std::ranges::transform(model.network().layers(), std::back_inserter(extraction.layers), &Layer::name);
    extraction.assumptions = model.summary().assumptions;
    std::ranges::copy(output.assumptions, std::back_inserter(extraction.assumptions));
    extraction.scores = output.scores;
    if (output.logits.defined())
        extraction.logits = output.logits[0];
}

Extraction takeFeatures(const FeatureKey& key) {
    const c10::Device device = selectDevice(key.model.device);
    const StoredFeatures stored = readStoredFeatures(key.source, key.layer, key.model);
    Extraction extraction;
    extraction.layers = stored.layers;
    extraction.assumptions = stored.assumptions;
    if (const std::string photo = photoUnder(key.source); !photo.empty()) {
        const Bitmap bitmap = decodePhoto(photo);
        setPhoto(extraction, key, photo, bitmap);
        extraction.covered = framePhoto(bitmap, key.source.crop, key.framing).covered;
    }
    setFeatures(extraction, stored.on(device, key.model.precision == Precision::Fp64 ? at::kDouble : at::kFloat),
                stored.layer);
    return extraction;
}

} // namespace rootscope
