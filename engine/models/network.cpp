#include "engine/models/network.h"

#include "engine/core/tensor.h"

namespace rootscope {

namespace {

Step fastestStep(const Operation& operation, const at::TensorOptions& options) {
    const at::ScalarType type = options.dtype().toScalarType();
    if (options.device().is_cpu() && type == at::kFloat)
        return fusedStep(operation);
    return options.device().is_cpu() && c10::elementSize(type) == 2 ? roundedStep(operation, type)
                                                                    : plainStep(operation, options);
}

} // namespace

Network::Network(const Graph& graph, const at::TensorOptions& options, const Progress& progress, Executor executor)
    : options_(options), layers_(graph.layers), classifies_(graph.classes > 0), whole_(graph.whole) {
    for (const Node& node : graph.nodes) {
        progress.checkpoint();
        progress.report({Engine::tr("Loading %1"), {graph.architecture}},
                        static_cast<double>(stages_.size()) / static_cast<double>(graph.nodes.size()));
        for (const int used : {node.input, node.shortcut.value_or(-1)}) {
            if (used >= 0)
                stages_[used].lastUse = static_cast<int>(stages_.size());
        }
        stages_.push_back({node.name,
                           (executor == Executor::Fastest ? fastestStep : plainStep)(node.operation, options),
                           node.input, node.shortcut, static_cast<int>(stages_.size())});
    }
}

const Layer& Network::layer(const std::string& name) const {
    const auto found = std::ranges::find(layers_, name.empty() ? layers_.back().name : name, &Layer::name);
    if (found != layers_.end())
        return *found;
    std::vector<std::string> names;
    std::ranges::transform(layers_, std::back_inserter(names), &Layer::name);
    throw Error(Engine::tr("The model has no layer %1. Its layers are %2."), {name, c10::Join(", ", names)});
}

void Network::evaluate(const at::Tensor& images, int last,
                       const std::function<void(int, const at::Tensor&)>& visit) const {
    const at::Tensor input = moveTo(options_.device(), images).to(options_).contiguous(at::MemoryFormat::ChannelsLast);
    std::vector<at::Tensor> values(stages_.size());
    for (int index = 0; index <= last; ++index) {
        const Stage& stage = stages_[index];
        values[index] = stage.step(stage.input < 0 ? input : values[stage.input],
                                   stage.shortcut ? values[*stage.shortcut] : at::Tensor());
        visit(index, values[index]);
        for (const int used : {stage.input, stage.shortcut.value_or(-1), index}) {
            if (used >= 0 && stages_[used].lastUse == index)
                values[used].reset();
        }
    }
}

Network::Output Network::run(const at::Tensor& images, const Layer& layer, bool withLogits,
                             const Progress& progress) const {
    if (whole_) {
        const auto [features, logits] = whole_(images.to(options_));
        if (!isFinite(features) || (logits.defined() && !isFinite(logits)))
            throw Error(Engine::tr("The model gives NaN or infinity, first at %1."), {layer.name});
        return {features, logits};
    }
    const bool classify = withLogits && classifies_;
    if (options_.device().is_cpu() || images.size(0) > 1)
        return runStages(images, layer, classify, progress);
    const std::vector<at::Tensor> results =
        batcher_.run(c10::str(layer.node, classify), moveTo(options_.device(), images), [&](const at::Tensor& batch) {
            const Output output = runStages(batch, layer, classify, progress);
            return std::vector{output.features, output.logits};
        });
    return {results[0], results[1]};
}

Network::Output Network::runStages(const at::Tensor& images, const Layer& layer, bool classify,
                                   const Progress& progress) const {
    const int last = classify ? static_cast<int>(stages_.size()) - 1 : layer.node;
    Output output;
    evaluate(images, last, [&](int index, const at::Tensor& value) {
        progress.checkpoint();
        if (index == layer.node)
            output.features = value;
        if (index == last && classify)
            output.logits = value.flatten(1);
    });
    if (!isFinite(output.features) || (classify && !isFinite(output.logits))) {
        // Checking every stage would slow every run, so the culprit is found in a second one.
        evaluate(images, last, [&](int index, const at::Tensor& value) {
            if (!isFinite(value))
                throw Error(Engine::tr("The model gives NaN or infinity, first at %1."), {stages_[index].name});
        });
    }
    return output;
}

std::vector<std::vector<int64_t>> Network::layerShapes(const at::Tensor& image) const {
    if (whole_)
        return {run(image, layers_[0], false).features.sizes().slice(1).vec()};
    std::vector<std::vector<int64_t>> shapes;
    evaluate(image, layers_.back().node, [&](int index, const at::Tensor& value) {
        while (shapes.size() < layers_.size() && index == layers_[shapes.size()].node)
            shapes.push_back(value.sizes().slice(1).vec());
    });
    return shapes;
}

} // namespace rootscope
