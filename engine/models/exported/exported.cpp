#include "engine/models/exported/exported.h"

#include "engine/models/executors/program.h"
#include "engine/models/exported/conditions.h"
#include "engine/models/exported/interpreter.h"
#include "engine/models/exported/outline.h"
#include "engine/models/feature_maps.h"

namespace rootscope {
namespace {

/// The grid of so many cells that is nearest to the example's, scaled as the image is.
std::pair<int64_t, int64_t> scaledGrid(const Placement& place, int64_t cells, double rowScale, double columnScale) {
    const auto distance = [&](int64_t height) {
        const int64_t width = cells / height;
        return std::hypot(static_cast<double>(height) - rowScale * static_cast<double>(place.height),
                          static_cast<double>(width) - columnScale * static_cast<double>(place.width));
    };
    int64_t best = 1;
    for (int64_t height = 2; height <= cells; ++height) {
        if (cells % height == 0 && distance(height) < distance(best))
            best = height;
    }
    if (distance(best) > 2 * (1 + std::max(rowScale, columnScale)))
        throw Error(Engine::tr("At this size, the layer's %1 tokens form no grid like that of the example that the "
                               "model was exported with."),
                    {std::to_string(cells)});
    return {best, cells / best};
}

class ExportedNetwork : public Program {
public:
    ExportedNetwork(const Weights& weights, const Hints& hints, std::shared_ptr<const Outline> outline,
                    const at::TensorOptions& options, const StepMaker& makeStep, const Progress& progress)
        : program_(hints.program), outline_(std::move(outline)), arrangement_(hints.arrangement),
          interpreter_(program_, weights, options, makeStep, progress),
          example_(program_->values[program_->image].shape) {}

    [[nodiscard]] NetworkOutput run(const at::Tensor& images, const std::string& layer, bool withLogits,
                                    const Progress& progress) const override {
        const Outline::Tap& tap = tapNamed(layer);
        const int end = static_cast<int>(program_->calls.size()) - 1;
        const bool classifies = withLogits && outline_->classOutput >= 0;
        NetworkOutput output{.scores = outline_->scores};
        std::vector<at::Tensor> features;
        std::vector<at::Tensor> classTokens;
        std::vector<at::Tensor> logits;
        for (const at::Tensor& batch : batchesOf(images)) {
            interpreter_.run(
                batch, classifies ? end : tap.after, {tap.after}, [&](int call, const ProgramValues& values) {
                    progress.checkpoint();
                    if (call == tap.after) { // Copies, as later calls may work in place.
                        const FeatureMaps read = mapsOf(tap, values, batch);
                        features.push_back(read.maps.clone(at::MemoryFormat::ChannelsLast));
                        if (read.classTokens.defined())
                            classTokens.push_back(read.classTokens.clone());
                        output.assumptions = read.assumptions;
                    }
                    if (call == end && classifies)
                        logits.push_back(values[outline_->classOutput].toTensor().reshape({batch.size(0), -1}));
                });
        }
        const auto joined = [&](const std::vector<at::Tensor>& parts) {
            return (parts.size() == 1 ? parts[0] : at::cat(parts)).narrow(0, 0, images.size(0));
        };
        output.features = joined(features);
        if (!classTokens.empty())
            output.classToken = joined(classTokens);
        if (classifies)
            output.logits = joined(logits);
        return output;
    }

    void visitLayers(const at::Tensor& image, const std::vector<std::string>& layers, const LayerVisit& visit,
                     const Progress& progress) const override {
        std::vector<const Outline::Tap*> taps;
        std::ranges::transform(layers, std::back_inserter(taps), [&](const auto& name) { return &tapNamed(name); });
        visitTaps(image, taps, visit, progress);
    }

    [[nodiscard]] LayerShapes layerShapes(const at::Tensor& image) const override {
        std::vector<const Outline::Tap*> taps;
        for (const Outline::Tap& tap : outline_->taps) {
            if (tap.placement)
                taps.push_back(&tap);
        }
        LayerShapes shapes;
        visitTaps(image, taps,
                  [&](size_t index, const Features& features) {
                      shapes.emplace_back(taps[index]->name, features.map.sizes().slice(1).vec());
                  },
                  {});
        return shapes;
    }

private:
    void visitTaps(const at::Tensor& image, const std::vector<const Outline::Tap*>& taps, const LayerVisit& visit,
                   const Progress& progress) const {
        std::vector<int> watched;
        std::ranges::transform(taps, std::back_inserter(watched), &Outline::Tap::after);
        std::ranges::sort(watched);
        const at::Tensor batch = batchesOf(image)[0];
        const auto first = [](const at::Tensor& all) { return all.defined() ? all.narrow(0, 0, 1) : all; };
        interpreter_.run(batch, watched.empty() ? -1 : watched.back(), watched,
                         [&](int call, const ProgramValues& values) {
                             progress.checkpoint();
                             for (size_t index = 0; index < taps.size(); ++index) {
                                 if (taps[index]->after == call) {
                                     const FeatureMaps read = mapsOf(*taps[index], values, batch);
                                     visit(index, {first(read.maps), first(read.classTokens)});
                                 }
                             }
                         });
    }

    [[nodiscard]] const Outline::Tap& tapNamed(const std::string& name) const {
        const auto found = std::ranges::find(outline_->taps, name, &Outline::Tap::name);
        if (found == outline_->taps.end())
            throw Error(Engine::tr("The model has no layer %1. The command layers lists them all; a module that "
                                   "changes nothing, such as Identity, is not among them."),
                        {name});
        if (!found->placement && arrangement_.layout == FeatureLayout::Auto)
            throw question(Engine::tr("What %1 gives, of shape %2, is no feature map that lies over the photo: it may "
                                      "hold windows, attention weights or a vector. If it is one, give --layout."),
                           {name, c10::str(at::IntArrayRef(program_->values[found->value].shape))});
        if (found->placement && arrangement_ != Arrangement())
            throw Error(Engine::tr("The program shows how %1 is laid out. Leave out --layout and --grid."), {name});
        return *found;
    }

    /// A program for one size of batch gets the last image again, as often as it takes.
    [[nodiscard]] std::vector<at::Tensor> batchesOf(const at::Tensor& images) const {
        requireExportedSize(*program_, images.size(2), images.size(3));
        if (program_->anyBatch && example_[0] > 1)
            return {images};
        std::vector<at::Tensor> batches = images.split(example_[0]);
        if (const int64_t missing = example_[0] - batches.back().size(0); missing > 0)
            batches.back() = at::cat({batches.back(), images[-1].expand({missing, -1, -1, -1})});
        return batches;
    }

    [[nodiscard]] FeatureMaps mapsOf(const Outline::Tap& tap, const ProgramValues& values,
                                     const at::Tensor& batch) const {
        const at::Tensor& tensor = values[tap.value].toTensor();
        if (!tap.placement)
            return asFeatureMaps(tensor, arrangement_, batch.sizes());
        const Placement& place = *tap.placement;
        std::vector<int64_t> order;
        for (const int axis : {place.batchAxis, place.channelAxis, place.rowAxis, place.columnAxis}) {
            if (axis >= 0 && std::ranges::count(order, axis) == 0)
                order.push_back(axis);
        }
        std::vector<int64_t> front(order.size());
        std::iota(front.begin(), front.end(), 0);
        const at::Tensor sorted = tensor.movedim(order, front);
        const int64_t channels = place.channelAxis < 0 ? 1 : tensor.size(place.channelAxis);
        if (place.rowAxis != place.columnAxis)
            return {
                sorted.reshape({batch.size(0), channels, tensor.size(place.rowAxis), tensor.size(place.columnAxis)})};
        const int64_t cells = tensor.size(place.rowAxis) - place.leading - place.trailing;
        const auto scale = [&](int axis) {
            return static_cast<double>(batch.size(axis)) / static_cast<double>(example_[axis]);
        };
        const auto [height, width] = scaledGrid(place, cells, scale(2), scale(3));
        const at::Tensor tokens = sorted.reshape({batch.size(0), channels, -1});
        return {.maps = tokens.narrow(2, place.leading, cells).unflatten(2, {height, width}),
                .classTokens = place.leading > 0 ? tokens.select(2, 0) : at::Tensor()};
    }

    std::shared_ptr<const ExportedProgram> program_;
    std::shared_ptr<const Outline> outline_;
    Arrangement arrangement_;
    Interpreter interpreter_;
    const std::vector<int64_t>& example_;
};

} // namespace

Description describeExported(const Weights& weights, const Hints& hints) {
    if (const Weights tuned = weights.under("network."); !tuned.names().empty()) // As a fine-tuned head holds them.
        return describeExported(tuned, hints);
    const ExportedProgram& program = *hints.program;
    const auto outline = std::make_shared<const Outline>(outlineOf(program));
    Description description{
        {.architecture = program.title.empty() ? "torch.export" : program.title + " (torch.export)"}};
    description.options = {"layout", "grid"};
    Graph& graph = description.graph;
    for (const Outline::Tap& tap : outline->taps) {
        if (tap.placement)
            graph.layers.push_back({tap.name, 0, outline->patch});
    }
    if (graph.layers.empty() && hints.arrangement.layout == FeatureLayout::Auto)
        throw question(Engine::tr("No module of this program gives a feature map that lies over the photo. If its "
                                  "output is one, give --layout."));
    if (graph.layers.empty())
        graph.layers.push_back({outline->taps.back().name, 0});
    if (outline->classOutput >= 0 && outline->scores != Scores::Unknown)
        graph.classes = c10::multiply_integers(at::IntArrayRef(program.values[outline->classOutput].shape).slice(1));
    graph.prepare = [=](const at::TensorOptions& options, const StepMaker& makeStep, const Progress& progress) {
        return std::make_shared<ExportedNetwork>(weights, hints, outline, options, makeStep, progress);
    };
    const std::vector<int64_t>& example = program.values[program.image].shape;
    description.input.height = static_cast<int>(example[2]);
    description.input.width = static_cast<int>(example[3]);
    return description;
}

} // namespace rootscope
