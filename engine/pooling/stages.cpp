#include "engine/pooling/stages.h"

#include "engine/core/tensor.h"
#include "engine/linalg/products.h"
#include "engine/linalg/roots.h"
#include "engine/pooling/eigenvalue_route.h"

namespace rootscope {

FeatureMatrix prepare(const at::Tensor& features, Preparation preparation) {
    const at::ScalarType type = at::promote_types(features.scalar_type(), at::kFloat);
    at::Tensor x = features.flatten(-2).to(type);
    const double scale = 1 / std::sqrt(static_cast<double>(x.size(-1)));
    const at::Tensor uncentred = x;
    // In float64, so that the centred matrix loses exactly one rank and a constant one becomes exactly zero.
    if (preparation.center)
        x = (x - x.mean(-1, true, at::kDouble)).to(type);
    if (preparation.homogeneous)
        x = at::cat({at::ones_like(x.narrow(-2, 0, 1)), signedRoot(x)}, -2);
    return {x * scale, preparation.homogeneous ? x : uncentred};
}

at::Tensor FeatureMatrix::tolerance() const {
    return rankTolerance(rounded) / std::sqrt(static_cast<double>(x.size(-1)));
}

at::Tensor Moments::multiplied() const {
    if (matrix.defined())
        return matrix;
    return left.is_same(right) ? symmetricProduct(left, left.mT()) : product(left, right.mT());
}

Moments normalize(const FeatureMatrix& input, const MethodSettings& settings, Route route) {
    const auto squared = [](const at::Tensor& factor) { return Moments{factor, factor}; };
    const at::Tensor& x = input.x;
    OtherWay otherWay;
    if (route == Route::Quickest && !needsGradient(x))
        otherWay = [&](const at::Tensor& part) { return resultByEigenvalues(part, settings); };
    const auto quickest = [&](const auto& iteration, auto parameter) {
        return otherWay && quickerByEigenvalues(x, settings) ? otherWay(x) : iteration(x, parameter, otherWay);
    };
    switch (settings.method().normalizer) {
    case Normalizer::None:
        break;
    case Normalizer::PseudoRoot:
        return squared(quickest(pseudoRoot, settings.iterations));
    case Normalizer::FastRoot:
        return squared(quickest(fastRoot, settings.tolerance));
    case Normalizer::Power:
        return squared(exactPower(x, settings.exponent, input.tolerance()));
    case Normalizer::ExactRoot:
        return squared(exactPower(x, 0.5, input.tolerance()));
    case Normalizer::SubmatrixRoot: // Eq. 9 rotated by V, which no pooling can tell apart, and which keeps locations.
        return squared(exactPower(x, 0.5, input.tolerance().clamp_min(submatrixCutoff)));
    case Normalizer::NewtonRoot:
        return {.matrix = quickest(newtonMatrixRoot, settings.iterations)};
    case Normalizer::NewtonPartner:
        return {x, quickest(newtonPartner, settings.iterations)};
    }
    return squared(x);
}

at::Tensor signedRoot(const at::Tensor& values) {
    return values.sign() * at::where(values == 0, 1.0, values.abs()).sqrt();
}

at::Tensor finish(const at::Tensor& pooled) {
    const at::Tensor roots = signedRoot(pooled);
    const at::Tensor length = at::linalg_vector_norm(roots, 2, -1, true, at::kDouble).to(roots.scalar_type());
    return roots / at::where(length > 0, length, 1.0);
}

} // namespace rootscope
