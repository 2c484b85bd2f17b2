#include "engine/models/executors/black_box.h"

#include "engine/models/feature_maps.h"

namespace rootscope {
namespace {

constexpr const char* lastMapName = "features";

class BlackBoxProgram : public Program {
public:
    BlackBoxProgram(BlackBox box, const Arrangement& arrangement, const at::TensorOptions& options)
        : box_(std::move(box)), arrangement_(arrangement), options_(options) {}

    [[nodiscard]] NetworkOutput run(const at::Tensor& images, const std::string& layer, bool withLogits,
                                    const Progress& /*progress*/) const override {
        const NamedOutputs outputs = box_(images.to(options_));
        FeatureMaps read = layerAmong(outputs, layer, images.sizes());
        NetworkOutput output{
            .features = read.maps, .assumptions = std::move(read.assumptions), .classToken = read.classTokens};
        for (const auto& [name, map] : mapsAmong(outputs, images.sizes()))
            output.layers.push_back(name);
        if (withLogits)
            addScores(output, outputs, images.size(0));
        return output;
    }

    void visitLayers(const at::Tensor& image, const std::vector<std::string>& layers, const LayerVisit& visit,
                     const Progress& /*progress*/) const override {
        const NamedOutputs outputs = box_(image.to(options_));
        for (size_t index = 0; index < layers.size(); ++index) {
            const FeatureMaps read = layerAmong(outputs, layers[index], image.sizes());
            visit(index, {read.maps, read.classTokens});
        }
    }

    [[nodiscard]] LayerShapes layerShapes(const at::Tensor& image) const override {
        LayerShapes shapes;
        for (const auto& [name, map] : mapsAmong(box_(image.to(options_)), image.sizes())) {
            try {
                shapes.emplace_back(name, asFeatureMaps(map, arrangement_, image.sizes()).maps.sizes().slice(1).vec());
            } catch (const Error&) { // One layout is given, and the outputs may differ in theirs.
                if (name == lastMapName)
                    throw;
            }
        }
        return shapes;
    }

private:
    [[nodiscard]] FeatureMaps layerAmong(const NamedOutputs& outputs, const std::string& layer,
                                         at::IntArrayRef images) const {
        const NamedOutputs maps = mapsAmong(outputs, images);
        // Any output can be asked for by its own name.
        const NamedOutputs& searched = layer == lastMapName ? maps : outputs;
        const auto found = std::ranges::find(searched, layer, &NamedOutputs::value_type::first);
        if (found != searched.end())
            return asFeatureMaps(found->second, arrangement_, images);
        std::vector<std::string> names;
        std::ranges::transform(maps, std::back_inserter(names), &NamedOutputs::value_type::first);
        throw Error(Engine::tr("The model has no layer %1. Its layers are %2."), {layer, c10::Join(", ", names)});
    }

    /// The last under its other name.
    [[nodiscard]] NamedOutputs mapsAmong(const NamedOutputs& outputs, at::IntArrayRef images) const {
        NamedOutputs maps;
        const auto gather = [&](const auto& isMap) {
            std::ranges::copy_if(outputs, std::back_inserter(maps), isMap, &NamedOutputs::value_type::second);
        };
        const bool wantsTokens = arrangement_.layout == FeatureLayout::Tokens || arrangement_.grid;
        if (!wantsTokens)
            gather([&](const at::Tensor& output) { return mayBeFeatureMaps(output.sizes(), images); });
        if (maps.empty())
            gather([](const at::Tensor& output) { return output.dim() == 3; });
        if (maps.empty())
            throw Error(Engine::tr("The model gives no feature map. Save it with torch.export instead, which makes a "
                                   "layer of every module."));
        const auto named = std::ranges::find(maps, lastMapName, &NamedOutputs::value_type::first);
        if (named != maps.end())
            std::rotate(named, named + 1, maps.end());
        maps.back().first = lastMapName;
        return maps;
    }

    static void addScores(NetworkOutput& output, NamedOutputs outputs, int64_t batch) {
        std::erase_if(outputs, [&](const auto& entry) { return !isVectorShape(entry.second.sizes().vec(), batch); });
        const auto isNamed = [](const auto& entry) { return namesScores(entry.first); };
        const bool named = std::ranges::any_of(outputs, isNamed);
        if (named)
            std::erase_if(outputs, std::not_fn(isNamed));
        if (outputs.size() == 1) {
            output.logits = outputs[0].second.reshape({batch, -1});
            output.scores = named ? Scores::Classes : Scores::Unknown;
        } else if (!outputs.empty()) {
            output.assumptions.push_back(
                {Engine::tr("The model gives %1 vectors and does not say which holds its classes, so none are shown."),
                 {std::to_string(outputs.size())}});
        }
    }

    BlackBox box_;
    Arrangement arrangement_;
    at::TensorOptions options_;
};

} // namespace

Graph describeBlackBox(const std::string& kind, const BlackBox& box, const Arrangement& arrangement) {
    return {.architecture = kind,
            .layers = {{lastMapName, 0}},
            .prepare = [=](const at::TensorOptions& options, const StepMaker&, const Progress&) {
                return std::make_shared<BlackBoxProgram>(box, arrangement, options);
            }};
}

} // namespace rootscope
