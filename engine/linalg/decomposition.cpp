#include "engine/linalg/decomposition.h"

#include "engine/core/tensor.h"
#include "engine/linalg/eigenvectors.h"
#include "engine/linalg/gram.h"

namespace rootscope {
namespace {

/// The sign of a singular vector is arbitrary. Making its largest entry positive lets pictures repeat.
void scaleCoordinates(float* row, int64_t length, double scale) {
    float least = 0;
    float most = 0;
#pragma omp simd reduction(min : least) reduction(max : most)
    for (int64_t i = 0; i < length; ++i) {
        least = row[i] < least ? row[i] : least;
        most = row[i] > most ? row[i] : most;
    }
    const double signedScale = most >= -least ? scale : -scale;
    for (int64_t i = 0; i < length; ++i)
        row[i] = static_cast<float>(row[i] * signedScale);
}

/// How many columns of a wide X are taken to float64 at a time. Early layers have so many that a whole copy would cost
/// as much as its product.
int64_t columnsAtOnce(const at::Tensor& x) {
    return x.is_cpu() && x.size(0) <= 512 ? 1024 : x.size(1);
}

at::Tensor gramInFloat64(const at::Tensor& x) {
    if (!isWide(x))
        return smallGram(x.detach().to(at::kDouble));
    at::Tensor sum;
    for (const at::Tensor& columns : x.detach().split(columnsAtOnce(x), 1)) {
        const at::Tensor block = columns.to(at::kDouble);
        const at::Tensor part = symmetricProduct(block, block.mT());
        sum = sum.defined() ? sum.add_(part) : part;
    }
    return sum;
}

Spectrum spectrumOfGram(const at::Tensor& eigenvalues, const at::Tensor& x, double tolerance) {
    const std::vector<double> values = toVector(at::threshold(eigenvalues, tolerance * tolerance, 0).sqrt());
    return {{values.data(), values.size()}, tolerance, x.size(0), x.size(1)};
}

} // namespace

Spectrum singularValuesOf(const at::Tensor& x, double tolerance) {
    return spectrumOfGram(eigenvaluesOf(gramInFloat64(x)), x, tolerance);
}

at::Tensor rankTolerance(const at::Tensor& x) {
    const at::Tensor norm = at::linalg_vector_norm(x.detach(), 2, at::IntArrayRef{-2, -1}, false, at::kDouble);
    return norm.unsqueeze(-1) * std::numeric_limits<float>::epsilon();
}

Decomposition::Decomposition(const at::Tensor& x, double tolerance) : x_(x) {
    const Eigenvectors found = eigenvectorsOf(gramInFloat64(x));
    singularValues_ = spectrumOfGram(found.values, x, tolerance);
    vectors_ = found.vectors;
}

Spectrum Decomposition::spectrum() const {
    Spectrum spectrum = singularValues_;
    const bool wide = isWide(x_);
    const int64_t length = spectrum.locations;
    spectrum.coordinates.resize(vectors_.size(0) * length);
    const at::Tensor rows = at::from_blob(spectrum.coordinates.data(), {vectors_.size(0), length}, at::kFloat);
    if (wide) {
        const at::Tensor vectors = moveTo(x_.device(), vectors_);
        for (int64_t first = 0, count = columnsAtOnce(x_); first < length; first += count) {
            const at::Tensor block = x_.detach().slice(1, first, first + count).to(at::kDouble);
            rows.slice(1, first, first + count).copy_(moveTo(at::kCPU, product(vectors, block)));
        }
    } else {
        rows.copy_(moveTo(at::kCPU, vectors_));
    }
    at::parallel_for(0, rows.size(0), divideUp(1 << 16, length), [&](int64_t first, int64_t end) {
        for (int64_t k = first; k < end; ++k) {
            const double value = spectrum.values[k];
            scaleCoordinates(spectrum.coordinates.data() + k * length, length, wide && value > 0 ? 1 : value);
        }
    });
    return spectrum;
}

at::Tensor Decomposition::apply(const PerDirection& gains) const {
    const at::Tensor scale = moveTo(x_.device(), toTensor(gains));
    const at::Tensor rows = moveTo(x_.device(), vectors_);
    return applyFactor(symmetricProduct(rows.mT(), rows * scale.unsqueeze(1)), x_.to(at::kDouble)).to(x_.scalar_type());
}

at::Tensor Decomposition::apply(const PerDirection& gains, const PerDirection& slopes, const at::Tensor& shared) const {
    const auto pairs = [](const at::Tensor& values, int sign) { return values.unsqueeze(1) + sign * values; };
    const at::Tensor eigenvalues = toTensor(singularValues_.values).square();
    const at::Tensor gaps = pairs(eigenvalues, -1);
    const at::Tensor differences = at::where(gaps.abs() > 1e-6 * pairs(eigenvalues, 1),
                                             pairs(toTensor(gains), -1) / gaps, pairs(toTensor(slopes), 1) / 2);
    // As in exactPower, a term that is zero but has the matrix function's derivative.
    const at::Tensor rows = moveTo(x_.device(), vectors_);
    const at::Tensor x = x_.to(at::kDouble);
    const at::Tensor gram = smallGram(x);
    const at::Tensor change = product(product(rows, gram - gram.detach()), rows.mT());
    const at::Tensor diagonal =
        moveTo(x_.device(), toTensor(gains)) + moveTo(x_.device(), shared).mv(change.diagonal());
    const at::Tensor inner = change * moveTo(x_.device(), differences) + at::diag(diagonal);
    return applyFactor(product(rows.mT(), product(inner, rows)), x).to(x_.scalar_type());
}

} // namespace rootscope
