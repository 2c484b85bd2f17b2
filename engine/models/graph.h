#pragma once

#include <ATen/ATen.h>

#include <optional>
#include <string>
#include <variant>
#include <vector>

// An architecture is described once, as a list of operations over its stored weights. Executors are derived from it.
// Every value is a feature map, (batch, channels, height, width); a vector is a map of one cell.
namespace rootscope {

struct BatchNorm {
    at::Tensor weight, bias, mean, variance;
    double epsilon = 1e-5;
};

enum class Activation { None, Relu };

/// Convolution, batch norm, the node's shortcut, activation: in that order. A linear layer is one of size 1 x 1.
struct Convolution {
    at::Tensor weight;
    at::Tensor bias; ///< May be undefined.
    std::optional<BatchNorm> norm;
    int64_t stride = 1;
    int64_t padding = 0;
    int64_t groups = 1;
    Activation activation = Activation::None;
};

struct MaxPool {
    int64_t size, stride, padding;
};

/// Averages down to size x size cells.
struct AveragePool {
    int64_t size = 1;
};

using Operation = std::variant<Convolution, MaxPool, AveragePool>;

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
};

struct Graph {
    std::string architecture;
    std::vector<Node> nodes;
    std::vector<Layer> layers; ///< The last is the default.
    int64_t classes = 0;       ///< If there are any, the last node gives their logits.

    [[nodiscard]] int last() const { return static_cast<int>(nodes.size()) - 1; }

    /// Appends an operation on the latest node's result, unless another input is given.
    int add(std::string name, Operation operation, std::optional<int> input = {}, std::optional<int> shortcut = {}) {
        nodes.push_back({std::move(name), std::move(operation), input.value_or(last()), shortcut});
        return last();
    }

    void markLayer(std::string name) { layers.push_back({std::move(name), last()}); }
};

} // namespace rootscope
