#include "engine/linalg/roots.h"

#include "engine/core/replay.h"
#include "engine/core/tensor.h"
#include "engine/linalg/gram.h"
#include "engine/linalg/newton_schulz.h"

namespace rootscope {
namespace {

/// Rounding leaves a float32 Gram matrix with slightly negative eigenvalues, which every update multiplies by 2.25.
/// Up to this many updates the result stays within 1e-4; longer runs are made in float64.
constexpr int mostFloat32Steps = 6;
/// The same for float64 with half of each product mirrored.
constexpr int mostMirroredSteps = 10;

/// Nearly constant features are the exception: all their entries round alike, so the errors add up.
bool nearlyRankOne(const at::Tensor& gram) {
    const at::Tensor norm = at::linalg_vector_norm(gram.detach(), 2, at::IntArrayRef{-2, -1}, true);
    return (norm > 0.99 * traceOf(gram.detach())).any().item<bool>();
}

using Iteration = at::Tensor (*)(const MatrixAlgebra&, const at::Tensor& gram, int steps);

/// The iteration on the Gram matrix, and X in the type that it was run in.
template <class Gram>
std::pair<at::Tensor, at::Tensor> iterateSafely(const at::Tensor& x, int steps, const Gram& gramOf,
                                                Iteration iteration) {
    const auto iterate = [&](const at::Tensor& gram, bool mirrored) {
        return replayed(c10::str(reinterpret_cast<void*>(iteration), ' ', steps), gram,
                        [=](const at::Tensor& m) { return iteration(MatrixAlgebra{mirrored}, m, steps); });
    };
    if (x.scalar_type() == at::kFloat && steps <= mostFloat32Steps) {
        if (const at::Tensor gram = gramOf(x); !nearlyRankOne(gram))
            return {iterate(gram, true), x};
    }
    const at::Tensor wide = x.to(at::kDouble);
    return {iterate(gramOf(wide), steps <= mostMirroredSteps), wide};
}

/// (aᵖ - bᵖ) / (a - b) for every pair of eigenvalues, where those not `kept` have the power zero.
at::Tensor dividedDifferences(const at::Tensor& values, const at::Tensor& powers, const at::Tensor& kept, double p) {
    const at::Tensor safe = at::where(kept, values, 1.0);
    const at::Tensor logRatio = safe.log().unsqueeze(-1) - safe.log().unsqueeze(-2);
    // Written with expm1, the quotient tends smoothly to the derivative as two values meet.
    const at::Tensor quotient = at::where(logRatio == 0, p, (p * logRatio).expm1() / logRatio.expm1());
    const at::Tensor bothKept = quotient * (powers / safe).unsqueeze(-2);
    const at::Tensor oneKept = (powers / safe).unsqueeze(-1) + (powers / safe).unsqueeze(-2);
    return at::where(kept.unsqueeze(-1) & kept.unsqueeze(-2), bothKept, oneKept);
}

} // namespace

at::Tensor pseudoRoot(const at::Tensor& x, int steps) {
    return perItem(x, 2, [steps](const at::Tensor& one) {
        const auto [factor, input] = iterateSafely(
            one, steps, [](const at::Tensor& m) { return smallGram(m, gramEpsilon); }, newtonInverseFourthRoot);
        return applyFactor(factor, input).to(one.scalar_type());
    });
}

at::Tensor newtonMatrixRoot(const at::Tensor& x, int steps) {
    const auto gramOf = [](const at::Tensor& m) { return symmetricProduct(m, m.mT(), 1, gramEpsilon); };
    return iterateSafely(x, steps, gramOf, newtonRoot).first.to(x.scalar_type());
}

at::Tensor newtonPartner(const at::Tensor& x, int steps) {
    const int64_t channels = x.size(-2);
    const int64_t locations = x.size(-1);
    if (locations <= std::max(channels, mostPartnerLocations)) {
        const auto gramOf = [](const at::Tensor& m) { return symmetricProduct(m.mT(), m, 1, gramEpsilon); };
        const auto [factor, input] = iterateSafely(x, steps, gramOf, newtonInverseRoot);
        return product(input, factor).to(x.scalar_type());
    }
    // X p(B) = p(A) X. One more entry on A's diagonal gives it B's trace, and so the same polynomial.
    const auto gramOf = [&](const at::Tensor& m) {
        at::Tensor gram = at::constant_pad_nd(smallGram(m, gramEpsilon), {0, 1, 0, 1});
        gram.select(-1, channels).select(-1, channels).fill_(static_cast<double>(locations - channels) * gramEpsilon);
        return gram;
    };
    const auto [factor, input] = iterateSafely(x, steps, gramOf, newtonInverseRoot);
    return applyFactor(factor.narrow(-1, 0, channels).narrow(-2, 0, channels).contiguous(), input).to(x.scalar_type());
}

at::Tensor exactPower(const at::Tensor& x, double exponent, const at::Tensor& cutoff) {
    const at::Tensor wide = x.to(at::kDouble);
    const at::Tensor gram = smallGram(wide);
    const auto [values, vectors] = at::linalg_eigh(gram.detach());
    const double p = (exponent - 1) / 2;
    const at::Tensor kept = values > cutoff.square();
    const at::Tensor powers = at::where(kept, values.pow(p), 0.0);
    at::Tensor factor = product(vectors * powers.unsqueeze(-2), vectors.mT());
    if (gram.requires_grad()) {
        // A term that is zero, but whose derivative is the matrix function's (Daleckii-Krein). Unlike the derivative of
        // the eigenvectors (Gou et al., Eq. 18), it is finite at repeated and zero singular values.
        const at::Tensor change = vectors.mT().matmul(gram - gram.detach()).matmul(vectors);
        factor = factor + vectors.matmul(change * dividedDifferences(values, powers, kept, p)).matmul(vectors.mT());
    }
    return applyFactor(factor, wide).to(x.scalar_type());
}

} // namespace rootscope
