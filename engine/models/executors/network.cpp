#include "engine/models/executors/network.h"

#include "engine/core/tensor.h"
#include "engine/kernels/kernels.h"

namespace rootscope {
namespace {

Step stepFor(const Operation& operation, const at::TensorOptions& options, Network::Executor executor) {
    const at::ScalarType type = options.dtype().toScalarType();
    if (executor == Network::Executor::Tf32)
        return tf32Step(operation, options.device());
    if (executor == Network::Executor::Plain || type == at::kDouble || options.device().is_cuda())
        return plainStep(operation, options);
    return kernels::step(operation, type);
}

at::Tensor firstToken(const at::Tensor& tokens) {
    return tokens.select(3, 0).select(2, 0);
}

Error notFinite(const std::string& stage) {
    return Error(Engine::tr("The model gives NaN or infinity, first at %1."), {stage});
}

} // namespace

Network::Network(Graph graph, const at::TensorOptions& options, const Progress& progress, Executor executor)
    : options_(options), layers_(graph.layers), classifies_(graph.classes > 0), learns_(executor == Executor::Plain),
      scores_(graph.scores) {
    if (executor == Executor::Tf32 && !hasTf32(options.device()))
        throw Error(Engine::tr("The precision tf32 exists only on a GPU of compute capability 8.0 or later."));
    // For those, it would take LibTorch's switch, which holds for every thread's work at once.
    if (executor == Executor::Tf32 && graph.prepare)
        throw Error(Engine::tr("An exported model cannot be run in tf32. Choose fp32, bf16 or fp16."));
    const StepMaker makeStep = [&](const Operation& operation) {
        progress.checkpoint();
        return stepFor(operation, options, executor);
    };
    if (graph.prepare)
        program_ = graph.prepare(options, learns_ ? nullptr : makeStep, progress);
    for (Node& node : graph.nodes) {
        progress.report({Engine::tr("Loading %1"), {graph.architecture}},
                        static_cast<double>(stages_.size()) / static_cast<double>(graph.nodes.size()));
        for (const int used : {node.input, node.shortcut.value_or(-1)}) {
            if (used >= 0)
                stages_[used].lastUse = static_cast<int>(stages_.size());
        }
        const Operation operation = std::move(node.operation); // Letting go of each in turn halves the peak memory.
        stages_.push_back(
            {node.name, makeStep(operation), node.input, node.shortcut, static_cast<int>(stages_.size())});
    }
}

Layer Network::layer(const std::string& name) const {
    const auto found = std::ranges::find(layers_, name.empty() ? layers_.back().name : name, &Layer::name);
    if (found != layers_.end())
        return *found;
    if (program_)
        return {name, 0};
    std::vector<std::string> names;
    std::ranges::transform(layers_, std::back_inserter(names), &Layer::name);
    throw Error(Engine::tr("The model has no layer %1. Its layers are %2."), {name, c10::Join(", ", names)});
}

std::vector<Layer> Network::layers(const std::vector<std::string>& names) const {
    std::vector<Layer> named;
    std::ranges::transform(names, std::back_inserter(named), [&](const std::string& name) { return layer(name); });
    return named;
}

at::Tensor Network::asInput(const at::Tensor& images) const {
    return moveTo(options_.device(), images).to(options_).contiguous(at::MemoryFormat::ChannelsLast);
}

std::vector<int> Network::stillNeededAfter(int stage) const {
    std::vector<int> needed;
    for (int index = 0; index <= stage; ++index) {
        if (stages_[index].lastUse > stage)
            needed.push_back(index);
    }
    return needed;
}

Network::State Network::evaluate(const State& state, int done, int last, const StageVisit& visit) const {
    std::vector<at::Tensor> values(stages_.size());
    for (auto given = state.begin(); const int index : stillNeededAfter(done))
        values[index] = *given++;
    for (int index = done + 1; index <= last; ++index) {
        const Stage& stage = stages_[index];
        values[index] = stage.step(stage.input < 0 ? state[0] : values[stage.input],
                                   stage.shortcut ? values[*stage.shortcut] : at::Tensor());
        visit(index, values[index]);
        for (const int used : {stage.input, stage.shortcut.value_or(-1), index}) {
            if (used >= 0 && stages_[used].lastUse == index)
                values[used].reset();
        }
    }
    std::erase_if(values, [](const at::Tensor& value) { return !value.defined(); });
    return values;
}

Network::Output Network::run(const at::Tensor& images, const Layer& layer, bool withLogits,
                             const Progress& progress) const {
    if (program_) {
        Output output = program_->run(images, layer.name, withLogits, progress);
        if (!isFinite(output.features) || (output.logits.defined() && !isFinite(output.logits)))
            throw notFinite(layer.name);
        return output;
    }
    const bool classify = withLogits && classifies_;
    const int last = classify ? static_cast<int>(stages_.size()) - 1 : layer.node;
    const auto work = [&](const Replayer::Tensors& inputs) {
        Replayer::Tensors results;
        at::Tensor classToken;
        evaluate(inputs, -1, last, [&](int index, const at::Tensor& value) {
            progress.checkpoint();
            if (index == layer.node || index == last)
                results.push_back(value);
            if (index == layer.tokens)
                classToken = firstToken(value).clone();
        });
        if (classToken.defined())
            results.push_back(classToken);
        results.push_back(classify ? finiteness(results[0]) & finiteness(results[1]) : finiteness(results[0]));
        return results;
    };
    const Replayer::Tensors inputs{asInput(images)};
    const Replayer::Tensors results =
        learns_ ? work(inputs) : replayer_.run(c10::str(layer.node, ' ', last), inputs, work);
    if (!isTrue(results.back())) {
        // Checking every stage would slow every run, so the culprit is found in a second one.
        evaluate(inputs, -1, last, [&](int index, const at::Tensor& value) {
            if (!isFinite(value))
                throw notFinite(stages_[index].name);
        });
    }
    return {.features = results[0],
            .logits = classify ? results[1].flatten(1) : at::Tensor(),
            .scores = scores_,
            .classToken = layer.tokens ? results.end()[-2] : at::Tensor()};
}

void Network::visitFrom(const State& state, int done, const std::vector<Layer>& layers, const LayerVisit& visit,
                        const Progress& progress) const {
    if (program_) {
        std::vector<std::string> names;
        std::ranges::transform(layers, std::back_inserter(names), &Layer::name);
        return program_->visitLayers(state[0], names, visit, progress);
    }
    std::vector<at::Tensor> classTokens(layers.size());
    evaluate(state, done, std::ranges::max(layers, {}, &Layer::node).node, [&](int stage, const at::Tensor& value) {
        progress.checkpoint();
        for (size_t index = 0; index < layers.size(); ++index) {
            if (stage == layers[index].tokens)
                classTokens[index] = firstToken(value);
            if (stage == layers[index].node)
                visit(index, {value, std::exchange(classTokens[index], {})});
        }
    });
}

void Network::visitLayers(const at::Tensor& image, const std::vector<Layer>& layers, const LayerVisit& visit,
                          const Progress& progress) const {
    if (layers.size() == 1) { // Which a GPU can replay.
        const Output output = run(image, layers[0], false, progress);
        return visit(0, {output.features, output.classToken});
    }
    const auto visitIfFinite = [&](size_t index, const Features& features) {
        if (!isFinite(features.map))
            throw notFinite(layers[index].name);
        visit(index, features);
    };
    visitFrom({program_ ? image : asInput(image)}, -1, layers, visitIfFinite, progress);
}

size_t Network::stateSize(const std::optional<Layer>& frozen) const {
    return frozen && !program_ ? stillNeededAfter(frozen->node).size() : 0;
}

Network::State Network::runFrozen(const at::Tensor& images, const std::optional<Layer>& frozen) const {
    if (stateSize(frozen) == 0)
        return {images};
    const c10::NoGradGuard noGradients;
    return evaluate({asInput(images)}, -1, frozen->node, [](int, const at::Tensor&) {});
}

Features Network::runOn(const State& state, const std::optional<Layer>& frozen, const Layer& layer) const {
    if (!frozen) {
        const Output output = run(state[0], layer, false);
        return {output.features, output.classToken};
    }
    Features result;
    if (!program_) {
        State placed;
        std::ranges::transform(state, std::back_inserter(placed), [&](const auto& value) { return asInput(value); });
        visitFrom(placed, frozen->node, {layer}, [&](size_t, const Features& features) { result = features; }, {});
        return result;
    }
    const auto join = [](at::Tensor& all, const at::Tensor& one) { all = all.defined() ? at::cat({all, one}) : one; };
    const bool learning = c10::GradMode::is_enabled();
    for (const at::Tensor& image : state[0].split(1)) {
        const c10::NoGradGuard untilTheFrozenLayer;
        visitFrom({image}, -1, {*frozen, layer},
                  [&](size_t index, const Features& features) {
                      c10::GradMode::set_enabled(learning);
                      if (index == 1) {
                          join(result.map, features.map);
                          join(result.classToken, features.classToken);
                      }
                  },
                  {});
    }
    return result;
}

LayerShapes Network::layerShapes(const at::Tensor& image) const {
    if (program_)
        return program_->layerShapes(image);
    LayerShapes shapes;
    evaluate({asInput(image)}, -1, layers_.back().node, [&](int index, const at::Tensor& value) {
        while (shapes.size() < layers_.size() && index == layers_[shapes.size()].node)
            shapes.emplace_back(layers_[shapes.size()].name, value.sizes().slice(1).vec());
    });
    return shapes;
}

} // namespace rootscope
