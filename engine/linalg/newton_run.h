#pragma once

#include <ATen/ATen.h>

namespace rootscope {

/// One run of Newton-Schulz on symmetric matrices, (..., n, n).
struct NewtonRun {
    int steps;
    bool inverse;  ///< Gives the inverse root.
    bool mirrored; ///< See MatrixAlgebra.

    /// Its backward pass keeps none of the iterates, and takes three times the products.
    [[nodiscard]] at::Tensor operator()(const at::Tensor& a) const;
};

} // namespace rootscope
