#pragma once

#include "engine/models/executors/program.h"

#include <ATen/ATen.h>

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

// An architecture is described once, as a list of operations over its stored weights. Executors are derived from it.
// Every value is a feature map, (batch, channels, height, width); a vector is a map of one cell,
// and a transformer's tokens are a map of one row.
namespace rootscope {

struct BatchNorm {
    at::Tensor weight, bias, mean, variance;
    double epsilon = 1e-5;
};

enum class Activation { None, Relu, Gelu };

/// Convolution, batch norm, scale, the node's shortcut, activation: in that order. A linear layer is one of size 1 x 1.
struct Convolution {
    at::Tensor weight;
    at::Tensor bias; ///< May be undefined, as may the scale.
    std::optional<BatchNorm> norm;
    at::Tensor scale; ///< For each output channel.
    int64_t stride = 1;
    int64_t padding = 0;
    int64_t dilation = 1;
    int64_t groups = 1;
    Activation activation = Activation::None;

    /// Ungrouped, with a square window and no gaps: the product of the input's patches and the weights.
    [[nodiscard]] bool isDense() const { return groups == 1 && dilation == 1 && weight.size(2) == weight.size(3); }
};

struct MaxPool {
    int64_t size, stride, padding;
};

/// Any other operation, in ordinary ATen calls. It is handed its parameters on the right device, in the right type.
struct Function {
    using Tensors = std::vector<at::Tensor>;

    std::function<at::Tensor(const at::Tensor& input, const at::Tensor& shortcut, const Tensors& parameters)> apply;
    Tensors parameters;
};

using Operation = std::variant<Convolution, MaxPool, Function>;

/// An operation made ready to run. It owns its weights. The shortcut is undefined where the node has none.
using Step = std::function<at::Tensor(const at::Tensor& input, const at::Tensor& shortcut)>;
using StepMaker = std::function<Step(const Operation&)>;

/// Averages down to size x size cells.
Function averagePool(int64_t size = 1);

struct Node {
    std::string name; ///< As in the weights' keys.
    Operation operation;
    int input = -1; ///< The index of an earlier node, or -1 for the image.
    std::optional<int> shortcut;
};

/// A feature map that users may inspect.
struct Layer {
    std::string name;
    int node;
    int64_t patch = 1;
    std::optional<int> tokens; ///< A node whose first token is this layer's class token.
};

struct Graph {
    std::string architecture;
    std::vector<Node> nodes;
    std::vector<Layer> layers; ///< The last is the default.
    int64_t classes = 0;       ///< If there are any, the last node gives their logits.
    Scores scores = Scores::Logits;

    int64_t patch = 1; ///< The latest node's cells are whole patches of this side; pixels left over have none.
    /// A classifier that is the mean of the last feature map, then this layer, can be traced back to locations.
    std::optional<Convolution> meanClassifier;

    /// In place of nodes, for a file that holds a program. It gets no maker of steps where gradients are wanted.
    std::function<std::shared_ptr<const Program>(const at::TensorOptions&, const StepMaker&, const Progress&)> prepare;

    [[nodiscard]] int last() const { return static_cast<int>(nodes.size()) - 1; }

    /// Appends an operation on the latest node's result, unless another input is given.
    int add(std::string name, Operation operation, std::optional<int> input = {}, std::optional<int> shortcut = {}) {
        nodes.push_back({std::move(name), std::move(operation), input.value_or(last()), shortcut});
        return last();
    }

    void markLayer(std::string name) { layers.push_back({std::move(name), last(), patch}); }

    void addClassifier(const Convolution& linear) {
        add("classifier", linear);
        classes = linear.weight.size(0);
    }
};

} // namespace rootscope
