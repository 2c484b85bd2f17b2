#pragma once

#include "engine/linalg/spectrum.h"

#include <ATen/ATen.h>

namespace rootscope {

/// One run of Newton-Schulz on symmetric matrices, (..., n, n).
struct NewtonRun {
    int steps;
    bool inverse;  ///< Gives the inverse root.
    bool mirrored; ///< See MatrixAlgebra.

    /// Its backward pass keeps none of the iterates, and takes three times the products.
    [[nodiscard]] at::Tensor operator()(const at::Tensor& a) const;

    /// What it makes of a matrix's eigenvalues, and how that changes with them.
    struct Response {
        PerDirection results;
        PerDirection slopes;  ///< Of each result by its own eigenvalue, at a fixed trace.
        PerDirection byTrace; ///< Of each result.

        [[nodiscard]] PerDirection gradient(const PerDirection& byResults) const {
            return byResults * slopes + (byResults * byTrace).sum();
        }
    };
    [[nodiscard]] Response responseTo(const PerDirection& eigenvalues) const;
};

} // namespace rootscope
