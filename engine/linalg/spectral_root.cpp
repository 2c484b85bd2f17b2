#include "engine/linalg/spectral_root.h"

#include "engine/linalg/analytic_gradient.h"
#include "engine/linalg/eigenvectors.h"
#include "engine/linalg/gram.h"
#include "engine/linalg/newton_run.h"
#include "engine/linalg/newton_schulz.h"

namespace rootscope {
namespace {

/// With the vectors in the Gram matrix's type. NaN passes through, as it would through the iteration.
Eigenvectors eigenvectorsOfGram(const at::Tensor& gram) {
    if (!isFinite(gram))
        return {at::full({gram.size(0)}, std::numeric_limits<double>::quiet_NaN(), at::kDouble), gram};
    const Eigenvectors found = eigenvectorsOf(gram.to(at::kDouble));
    return {found.values.clamp_min(gramEpsilon), found.vectors.to(gram.scalar_type())};
}

PerDirection perDirection(const at::Tensor& values) {
    const std::vector<double> plain = toVector(values);
    return {plain.data(), plain.size()};
}

at::Tensor factorWith(const at::Tensor& rows, const PerDirection& gains) {
    return symmetricProduct(rows.mT(), rows * toTensor(gains).to(rows.scalar_type()).unsqueeze(1));
}

/// Multiplies each entry by the divided difference of its row's and its column's gains (Daleckii-Krein).
template <class Value>
void scaleByDifferences(Value* matrix, const PerDirection& values, const PerDirection& gains,
                        const PerDirection& slopes) {
    const size_t size = values.size();
    for (size_t i = 0; i < size; ++i, matrix += size) {
#pragma omp simd
        for (size_t j = 0; j < size; ++j) {
            const double rise = gains[i] - gains[j];
            const double quotient = rise / (values[i] - values[j]);
            const double meanSlope = (slopes[i] + slopes[j]) / 2; // Where the rise is mostly rounding.
            matrix[j] *= static_cast<Value>(std::abs(rise) > 1e-6 * gains[i] ? quotient : meanSlope);
        }
    }
}

/// Of one item. L = F X changes with X, and with F, a function of the Gram matrix.
at::Tensor gradientOfRoot(const at::Tensor& x, const at::Tensor& byRoot, const Eigenvectors& found, int steps) {
    const at::Tensor& rows = found.vectors;
    const PerDirection values = perDirection(found.values);
    const NewtonRun::Response first = NewtonRun{steps, false}.responseTo(values);
    const NewtonRun::Response second = NewtonRun{steps, true}.responseTo(first.results);

    at::Tensor byFactor = isWide(x) ? product(byRoot, x.mT()) : product(x.mT(), byRoot);
    byFactor = byFactor + byFactor.mT(); // The Gram matrix has X on both sides.
    at::Tensor rotated = symmetricProduct(product(rows, byFactor), rows.mT()).contiguous();
    const PerDirection byValues = first.gradient(second.gradient(perDirection(rotated.diagonal())));
    const PerDirection slopes = first.slopes * second.slopes;
    if (rotated.scalar_type() == at::kFloat)
        scaleByDifferences(rotated.data_ptr<float>(), values, second.results, slopes);
    else
        scaleByDifferences(rotated.data_ptr<double>(), values, second.results, slopes);
    rotated.diagonal().copy_(toTensor(byValues));

    at::Tensor gradient = applyFactor(symmetricProduct(rows.mT(), product(rotated, rows)), x);
    return gradient.add_(applyFactor(factorWith(rows, second.results), byRoot));
}

} // namespace

at::Tensor spectralPseudoRoot(const at::Tensor& x, int steps,
                              const std::function<at::Tensor(const at::Tensor& item)>& gramOf) {
    const at::Tensor items = asItems(x);
    std::vector<at::Tensor> kept(2 * items.size(0));
    const at::Tensor roots = stackedItems(items.size(0), [&](int64_t i) {
        const auto [values, rows] = eigenvectorsOfGram(gramOf(items[i]));
        kept[2 * i] = values;
        kept[2 * i + 1] = rows;
        const PerDirection gains = newtonInverseFourthRoot(EigenvalueAlgebra(), perDirection(values), steps);
        return applyFactor(factorWith(rows, gains), items[i].to(rows.scalar_type())).to(x.scalar_type());
    });
    const auto gradient = [steps](const std::vector<at::Tensor>& saved, const at::Tensor& byResult) {
        const at::Tensor inputs = asItems(saved[0]);
        const at::Tensor byRoots = asItems(byResult);
        const at::Tensor byInputs = stackedItems(inputs.size(0), [&](int64_t i) {
            const Eigenvectors found{saved[1 + 2 * i], saved[2 + 2 * i]};
            const at::ScalarType type = found.vectors.scalar_type();
            return gradientOfRoot(inputs[i].to(type), byRoots[i].to(type), found, steps).to(inputs.scalar_type());
        });
        return std::vector{byInputs.reshape_as(saved[0])};
    };
    return withGradient(roots.reshape_as(x), {x}, kept, gradient);
}

} // namespace rootscope
