#pragma once

#include "engine/models/graph.h"

#include <map>

namespace rootscope {

/// A network's tensors by name.
class Weights {
public:
    using Map = std::map<std::string, at::Tensor>;

    explicit Weights(Map tensors) : tensors_(std::move(tensors)) {}

    [[nodiscard]] const Map& all() const { return tensors_; }
    [[nodiscard]] bool has(const std::string& name) const { return tensors_.contains(name); }
    /// Throws, naming the tensor, unless it is there with so many dimensions.
    [[nodiscard]] at::Tensor get(const std::string& name, int64_t dimensions) const;

    /// The convolution or linear layer `name`, and the batch norm `norm` if one is named, padded to keep the size.
    [[nodiscard]] Convolution convolution(const std::string& name, const std::string& norm, Activation activation,
                                          int64_t stride = 1) const;

private:
    Map tensors_;
};

} // namespace rootscope
