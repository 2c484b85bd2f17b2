#pragma once

#include "engine/core/progress.h"
#include "engine/linalg/products.h"

// X is (..., D, N), divided by sqrt N. All work on it goes through the smaller of its two Gram matrices.
namespace rootscope {

/// Case 1 of Xu et al. (N >= D) uses A = X Xᵀ; case 2 uses B = Xᵀ X.
inline bool isWide(const at::Tensor& x) {
    return x.size(-1) >= x.size(-2);
}

inline at::Tensor smallGram(const at::Tensor& x, double shift = 0) {
    return isWide(x) ? symmetricProduct(x, x.mT(), 1, shift) : symmetricProduct(x.mT(), x, 1, shift);
}

/// F X in case 1 and X F in case 2, for a function F of the small Gram matrix.
inline at::Tensor applyFactor(const at::Tensor& factor, const at::Tensor& x) {
    if (x.is_contiguous())
        return isWide(x) ? product(factor, x) : product(x, factor);
    // Features straight from a network lie location by location. The result keeps that order, and nothing is copied.
    return (isWide(x) ? product(x.mT(), factor.mT()) : product(factor.mT().contiguous(), x.mT())).mT();
}

/// Lets the iterations run on matrices.
struct MatrixAlgebra {
    using Value = at::Tensor;
    using Scalar = at::Tensor;

    /// Computes half of each product. Mirroring costs the iteration its stability, so it suits short runs only.
    bool mirrored = false;

    static Value affine(const Value& a, double scale, double shift) { return rootscope::affine(a, scale, shift); }
    [[nodiscard]] Value product(const Value& a, const Value& b, double scale, double shift) const {
        CancellationScope::checkpoint(); // Thirty steps on a large matrix take minutes.
        return mirrored ? symmetricProduct(a, b, scale, shift) : rootscope::product(a, b, scale, shift);
    }
    static Value plus(const Value& a, const Value& b, double scale) { return at::add(a, b, scale); }
    static Scalar trace(const Value& a) { return traceOf(a); }
};

} // namespace rootscope
