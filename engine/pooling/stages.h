#pragma once

#include "engine/pooling/methods.h"

#include <ATen/ATen.h>

// The stages before and after pooling. All take batches, run on any device, and carry gradients.
namespace rootscope {

struct FeatureMatrix {
    at::Tensor x;         ///< (..., D, N), divided by sqrt N.
    at::Tensor tolerance; ///< (..., 1): singular values up to this may be only rounding.
};

/// From feature maps, (..., D, H, W). Half types are widened to float32.
FeatureMatrix prepare(const at::Tensor& features, Preparation preparation);

/// The normalised second-order matrix, kept as the factors of left rightᵀ where the method has them.
struct Moments {
    at::Tensor left, right; ///< (..., D, N)
    at::Tensor matrix;      ///< (..., D, D); defined only if the factors are not.

    [[nodiscard]] at::Tensor multiplied() const;
};

Moments normalize(const FeatureMatrix& input, const MethodSettings& settings);

/// sign(v) sqrt|v|, with the gradient 0 at 0.
at::Tensor signedRoot(const at::Tensor& values);

/// The signed root, then unit length along the last dimension. Zero stays zero.
at::Tensor finish(const at::Tensor& pooled);

} // namespace rootscope
