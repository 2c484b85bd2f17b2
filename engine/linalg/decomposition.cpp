#include "engine/linalg/decomposition.h"

#include "engine/core/tensor.h"
#include "engine/linalg/eigenvectors.h"
#include "engine/linalg/gram.h"

namespace rootscope {
namespace {

/// The sign of a singular vector is arbitrary. Making its largest entry positive lets pictures repeat.
void storeCoordinates(const double* row, int64_t length, double scale, float* to) {
    double least = 0;
    double most = 0;
#pragma omp simd reduction(min : least) reduction(max : most)
    for (int64_t i = 0; i < length; ++i) {
        least = row[i] < least ? row[i] : least;
        most = row[i] > most ? row[i] : most;
    }
    const double signedScale = most >= -least ? scale : -scale;
    for (int64_t i = 0; i < length; ++i)
        to[i] = static_cast<float>(row[i] * signedScale);
}

Spectrum spectrumOfGram(const at::Tensor& eigenvalues, const at::Tensor& x, double tolerance) {
    const std::vector<double> values = toVector(at::threshold(eigenvalues, tolerance * tolerance, 0).sqrt());
    return {{values.data(), values.size()}, tolerance, x.size(0), x.size(1)};
}

} // namespace

Spectrum singularValuesOf(const at::Tensor& x, double tolerance) {
    return spectrumOfGram(eigenvaluesOf(smallGram(x.detach().to(at::kDouble))), x, tolerance);
}

at::Tensor rankTolerance(const at::Tensor& x) {
    const at::Tensor norm = at::linalg_vector_norm(x.detach(), 2, at::IntArrayRef{-2, -1}, false, at::kDouble);
    return norm.unsqueeze(-1) * std::numeric_limits<float>::epsilon();
}

Decomposition::Decomposition(const at::Tensor& x, double tolerance) : x_(x.to(at::kDouble)), type_(x.scalar_type()) {
    const Eigenvectors found = eigenvectorsOf(smallGram(x_.detach()));
    singularValues_ = spectrumOfGram(found.values, x, tolerance);
    vectors_ = found.vectors;
}

Spectrum Decomposition::spectrum() const {
    Spectrum spectrum = singularValues_;
    const bool wide = isWide(x_);
    const at::Tensor rows = moveTo(at::kCPU, wide ? product(moveTo(x_.device(), vectors_), x_) : vectors_).contiguous();
    spectrum.coordinates.resize(rows.numel());
    const int64_t length = spectrum.locations;
    at::parallel_for(0, rows.size(0), divideUp(1 << 16, length), [&](int64_t first, int64_t end) {
        for (int64_t k = first; k < end; ++k) {
            const double value = spectrum.values[k];
            storeCoordinates(rows.const_data_ptr<double>() + k * length, length, wide && value > 0 ? 1 : value,
                             spectrum.coordinates.data() + k * length);
        }
    });
    return spectrum;
}

at::Tensor Decomposition::apply(const PerDirection& gains) const {
    const at::Tensor scale = moveTo(x_.device(), toTensor(gains));
    const at::Tensor rows = moveTo(x_.device(), vectors_);
    return applyFactor(symmetricProduct(rows.mT(), rows * scale.unsqueeze(1)), x_).to(type_);
}

at::Tensor Decomposition::apply(const PerDirection& gains, const PerDirection& slopes, const at::Tensor& shared) const {
    const auto pairs = [](const at::Tensor& values, int sign) { return values.unsqueeze(1) + sign * values; };
    const at::Tensor eigenvalues = toTensor(singularValues_.values).square();
    const at::Tensor gaps = pairs(eigenvalues, -1);
    const at::Tensor differences = at::where(gaps.abs() > 1e-6 * pairs(eigenvalues, 1),
                                             pairs(toTensor(gains), -1) / gaps, pairs(toTensor(slopes), 1) / 2);
    // As in exactPower, a term that is zero but has the matrix function's derivative.
    const at::Tensor rows = moveTo(x_.device(), vectors_);
    const at::Tensor gram = smallGram(x_);
    const at::Tensor change = product(product(rows, gram - gram.detach()), rows.mT());
    const at::Tensor diagonal =
        moveTo(x_.device(), toTensor(gains)) + moveTo(x_.device(), shared).mv(change.diagonal());
    const at::Tensor inner = change * moveTo(x_.device(), differences) + at::diag(diagonal);
    return applyFactor(product(rows.mT(), product(inner, rows)), x_).to(type_);
}

} // namespace rootscope
