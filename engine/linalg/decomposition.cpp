#include "engine/linalg/decomposition.h"

#include "engine/core/tensor.h"
#include "engine/linalg/gram.h"

namespace rootscope {

at::Tensor rankTolerance(const at::Tensor& x) {
    const at::Tensor norm = at::linalg_vector_norm(x.detach(), 2, at::IntArrayRef{-2, -1}, false, at::kDouble);
    return norm.unsqueeze(-1) * std::numeric_limits<float>::epsilon();
}

Decomposition::Decomposition(const at::Tensor& x, double tolerance)
    : x_(x.to(at::kDouble)), type_(x.scalar_type()), tolerance_(tolerance) {
    const auto [eigenvalues, eigenvectors] = at::linalg_eigh(smallGram(x_));
    values_ = at::threshold(eigenvalues, tolerance * tolerance, 0).sqrt().flip(0);
    vectors_ = eigenvectors.mT().flip(0);
}

Spectrum Decomposition::spectrum() const {
    at::Tensor coordinates =
        isWide(x_) ? vectors_.matmul(x_) * (values_ > 0).unsqueeze(1) : vectors_ * values_.unsqueeze(1);
    // The sign of a singular vector is arbitrary. This rule makes pictures repeat.
    coordinates = coordinates * coordinates.gather(1, coordinates.abs().argmax(1, true)).sign();
    const std::vector<double> values = toVector(values_);
    return {{values.data(), values.size()}, tolerance_, x_.size(0), x_.size(1), toArray(coordinates).values};
}

at::Tensor Decomposition::apply(const PerDirection& gains) const {
    const at::Tensor scale = moveTo(x_.device(), at::tensor(at::ArrayRef<double>(&gains[0], gains.size())));
    return applyFactor(product(vectors_.mT() * scale, vectors_), x_).to(type_);
}

} // namespace rootscope
