#pragma once

#include "engine/linalg/spectrum.h"

#include <ATen/ATen.h>

namespace rootscope {

/// The size up to which a singular value of X may be nothing but the float32 rounding of its entries: 2⁻²³ ‖X‖_F.
/// Shaped (..., 1). Take it before centring, which removes signal but not rounding.
at::Tensor rankTolerance(const at::Tensor& x);

/// What `Decomposition::singularValues` gives, with no eigenvectors found.
Spectrum singularValuesOf(const at::Tensor& x, double tolerance);

/// The eigendecomposition of the small Gram matrix of one X, (D, N). It is always float64: forming the Gram matrix
/// squares the condition number, and float32 then loses every direction under 3e-4 of the largest.
class Decomposition {
public:
    Decomposition(const at::Tensor& x, double tolerance);

    /// Without the coordinates, which gains do not need.
    [[nodiscard]] const Spectrum& singularValues() const { return singularValues_; }
    [[nodiscard]] Spectrum spectrum() const;
    /// Q diag(gains) Qᵀ X, in X's type.
    [[nodiscard]] at::Tensor apply(const PerDirection& gains) const;
    /// The same with a gradient, for gains that are a function of the Gram matrix's eigenvalues. `slopes` are those of
    /// each gain by its own eigenvalue; `shared`, (n, n), has what each adds through norms of the whole spectrum.
    [[nodiscard]] at::Tensor apply(const PerDirection& gains, const PerDirection& slopes,
                                   const at::Tensor& shared) const;

private:
    at::Tensor x_;
    Spectrum singularValues_;
    at::Tensor vectors_; // A row for each, on whichever device found them.
};

} // namespace rootscope
