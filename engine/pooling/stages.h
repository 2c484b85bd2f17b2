#pragma once

#include "engine/linalg/decomposition.h"
#include "engine/pooling/methods.h"

#include <ATen/ATen.h>

// The stages before and after pooling. All take batches, run on any device, and carry gradients.
namespace rootscope {

struct FeatureMatrix {
    at::Tensor x;       ///< (..., D, N), divided by sqrt N.
    at::Tensor rounded; ///< What X has its rounding from: itself before centring and dividing.

    /// (..., 1): singular values up to this may be only rounding.
    [[nodiscard]] at::Tensor tolerance() const;
    /// Of a single matrix.
    [[nodiscard]] Decomposition decomposition() const { return {x, tolerance().item<double>()}; }
};

/// From feature maps, (..., D, H, W). Half types are widened to float32.
FeatureMatrix prepare(const at::Tensor& features, Preparation preparation);

/// The normalised second-order matrix, kept as the factors of left rightᵀ where the method has them.
struct Moments {
    at::Tensor left, right; ///< (..., D, N)
    at::Tensor matrix;      ///< (..., D, D); defined only if the factors are not.

    [[nodiscard]] at::Tensor multiplied() const;
};

/// How an iterative method gets to its result.
enum class Route {
    Quickest,  ///< Through the eigenvalues, where no gradient is wanted and that costs less.
    Iteration, ///< On the matrices, as published.
};

Moments normalize(const FeatureMatrix& input, const MethodSettings& settings, Route route = Route::Quickest);

/// sign(v) sqrt|v|, with the gradient 0 at 0.
at::Tensor signedRoot(const at::Tensor& values);

/// The signed root, then unit length along the last dimension. Zero stays zero.
at::Tensor finish(const at::Tensor& pooled);

} // namespace rootscope
