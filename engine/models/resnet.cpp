#include "engine/models/architectures.h"

namespace rootscope {
namespace {

/// A basic block has two convolutions and a bottleneck three. The first 3 x 3 one carries the stride.
void addResidualBlock(Graph& graph, const Weights& weights, const std::string& block, int64_t stride) {
    const int input = graph.last();
    int shortcut = input;
    if (weights.has(block + ".downsample.0.weight"))
        shortcut =
            graph.add(block + ".downsample",
                      weights.convolution(block + ".downsample.0", block + ".downsample.1", Activation::None, stride));
    const int depth = weights.has(block + ".conv3.weight") ? 3 : 2;
    int previous = input;
    for (int i = 1; i <= depth; ++i) {
        const std::string name = c10::str(block, ".conv", i);
        Convolution layer =
            weights.convolution(name, c10::str(block, ".bn", i), Activation::Relu, i == depth - 1 ? stride : 1);
        if (i > 1) {
            const int64_t channels = std::get<Convolution>(graph.nodes[previous].operation).weight.size(0);
            layer.groups = std::max<int64_t>(1, channels / layer.weight.size(1));
        }
        previous = graph.add(name, layer, previous, i == depth ? std::optional(shortcut) : std::nullopt);
    }
}

} // namespace

std::optional<Graph> describeResNet(const Weights& weights) {
    if (!weights.has("conv1.weight") || !weights.has("layer1.0.conv1.weight"))
        return {};
    Graph graph;
    graph.add("conv1", weights.convolution("conv1", "bn1", Activation::Relu, 2));
    graph.add("maxpool", MaxPool{3, 2, 1});
    graph.markLayer("maxpool");
    int depth = 2;
    for (int stage = 1; stage <= 4; ++stage) {
        for (int index = 0; index == 0 || weights.has(c10::str("layer", stage, ".", index, ".conv1.weight")); ++index) {
            const std::string block = c10::str("layer", stage, ".", index);
            addResidualBlock(graph, weights, block, stage > 1 && index == 0 ? 2 : 1);
            graph.markLayer(block);
            depth += weights.has(block + ".conv3.weight") ? 3 : 2;
        }
        graph.layers.back().name = c10::str("layer", stage);
    }
    graph.architecture = c10::str("ResNet-", depth);
    if (weights.has("fc.weight")) {
        graph.add("avgpool", AveragePool{});
        graph.add("fc", weights.convolution("fc", "", Activation::None));
        graph.classes = weights.get("fc.weight", 2).size(0);
    }
    return graph;
}

} // namespace rootscope
