#include "engine/analysis/stored_features.h"

#include "engine/analysis/stored_tensors.h"
#include "engine/core/memory_limit.h"
#include "engine/core/tensor.h"
#include "engine/io/feature_files.h"
#include "engine/io/files.h"
#include "engine/io/folders.h"
#include "engine/io/npy.h"
#include "engine/models/feature_maps.h"

namespace rootscope {
namespace {

/// The likeliest is last: logits and labels are often saved beside the features, and deeper layers after earlier ones.
std::vector<std::string> layersOf(const WeightFile& file) {
    std::vector<std::string> layers;
    for (const auto& [name, stored] : file.tensors) {
        if (stored.shape.size() >= 2 && stored.shape.size() <= 4)
            layers.push_back(name);
    }
    sortNaturally(layers);
    std::ranges::stable_sort(layers, {}, [&](const std::string& name) {
        return std::pair(file.tensors.at(name).shape.size() > 2, name == "features");
    });
    return layers;
}

at::Tensor arrayIn(const WeightFile& file, const std::string& layer, StoredFeatures& read) {
    if (file.tensors.empty())
        throw Error(Engine::tr("The file holds no array of floating-point numbers."));
    // An array with no key may stand beside photos, for whose model the layer is named.
    if (!file.tensors.contains("")) {
        read.layers = layersOf(file);
        read.layer = !layer.empty() ? layer : read.layers.empty() ? file.tensors.begin()->first : read.layers.back();
    }
    if (!file.tensors.contains(read.layer))
        throw Error(Engine::tr("The file has no array %1. Its arrays are %2."), {layer, c10::Join(", ", read.layers)});
    if (layer.empty() && read.layers.size() > 1)
        read.assumptions.push_back({Engine::tr("Of the file's %1 arrays, %2 is used. --layer picks another."),
                                    {std::to_string(read.layers.size()), read.layer}});
    const StoredTensor& stored = file.tensors.at(read.layer);
    if (c10::multiply_integers(stored.shape) > mostArrayValues)
        throw Error(Engine::tr("The array's shape is (%1); the limit is 536 million values."),
                    {c10::Join(", ", stored.shape)});
    return stored.bytes.empty() ? at::empty(stored.shape) : tensorsOf({{{"", stored}}}).at("");
}

void takeMap(const at::Tensor& array, const ModelSettings& settings, StoredFeatures& read) {
    const auto [maps, assumptions, classTokens] = asFeatureMaps(array, settings.arrangement);
    std::ranges::copy(assumptions, std::back_inserter(read.assumptions));
    const std::string count = std::to_string(maps.size(0));
    if (settings.item.value_or(0) >= maps.size(0))
        throw Error(Engine::tr("The array is a batch of %1, so --item must be less than that."), {count});
    if (!settings.item && maps.size(0) > 1)
        read.assumptions.push_back(
            {Engine::tr("Of the batch of %1, the first is used. --item picks another."), {count}});
    const at::Tensor map = maps[settings.item.value_or(0)];
    const at::ScalarType type = at::promote_types(map.scalar_type(), at::kFloat);
    requireMemory(2.0 * static_cast<double>(map.numel() * at::elementSize(type)));
    read.map = map.to(type, false, true, at::MemoryFormat::Contiguous);
    if (classTokens.defined())
        read.classToken = classTokens[settings.item.value_or(0)].to(type, false, true);
}

/// Heatmaps and written arrays are float32 at every precision.
void requireFloatRange(const at::Tensor& features) {
    if (!isFinite(features))
        throw Error(Engine::tr("The features hold NaN or infinity."));
    if (features.scalar_type() != at::kDouble)
        return;
    const auto [low, high] = at::aminmax(features);
    const double largest = std::max(-low.item<double>(), high.item<double>());
    if (largest > std::numeric_limits<float>::max() || (largest > 0 && largest < std::numeric_limits<float>::min()))
        throw Error(Engine::tr("The largest feature is %1, which is outside the range of float32. Scale the features."),
                    {c10::str(largest)});
}

} // namespace

Features StoredFeatures::on(c10::Device device, at::ScalarType type) const {
    return {moveTo(device, map).to(type), classToken.defined() ? moveTo(device, classToken).to(type) : at::Tensor()};
}

StoredFeatures readStoredFeatures(const Source& source, const std::string& layer, const ModelSettings& settings) {
    StoredFeatures read;
    if (source.features) {
        takeMap(at::tensor(source.features->values).view(source.features->shape), settings, read);
    } else {
        const FileBytes bytes(source.path);
        const WeightFile file = decodeFeatureArrays(bytes.bytes);
        takeMap(arrayIn(file, layer, read), settings, read);
    }
    requireFloatRange(read.map);
    return read;
}

} // namespace rootscope
