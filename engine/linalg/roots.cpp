#include "engine/linalg/roots.h"

#include "engine/core/replay.h"
#include "engine/core/tensor.h"
#include "engine/linalg/eigenvectors.h"
#include "engine/linalg/gram.h"
#include "engine/linalg/newton_run.h"
#include "engine/linalg/newton_schulz.h"
#include "engine/linalg/spectral_root.h"

namespace rootscope {
namespace {

/// Rounding leaves a float32 Gram matrix with slightly negative eigenvalues, which every update multiplies by 2.25.
/// Up to this many updates the result stays within 1e-4; longer runs are made in float64.
constexpr int mostFloat32Steps = 6;
/// The same for float64 with half of each product mirrored.
constexpr int mostMirroredSteps = 10;
/// From this count on, a CPU finds the eigenvectors sooner than it runs both passes of the pseudo root's iteration.
constexpr int leastSpectralSteps = 3;

/// Nearly constant features are the exception: all their entries round alike, so the errors add up.
at::Tensor nearlyRankOne(const at::Tensor& gram) {
    const at::Tensor norm = at::linalg_vector_norm(gram.detach(), 2, at::IntArrayRef{-2, -1}, true);
    return (norm > 0.99 * traceOf(gram.detach())).any();
}

/// A method that iterates on a Gram matrix of X.
struct Iteration {
    const char* name;
    int steps;
    at::Tensor (*gramOf)(const at::Tensor& x);
    std::function<at::Tensor(const at::Tensor& x, const at::Tensor& gram, bool mirrored)> resultOf;
};

/// Undefined where float32 is not enough.
at::Tensor iterateInFloat32(const Iteration& iteration, const at::Tensor& x) {
    if (x.scalar_type() != at::kFloat || iteration.steps > mostFloat32Steps)
        return {};
    if (x.is_cpu()) {
        const at::Tensor gram = iteration.gramOf(x);
        return isTrue(nearlyRankOne(gram)) ? at::Tensor() : iteration.resultOf(x, gram, true);
    }
    // A GPU is asked afterwards: waiting for its answer would cost more than the rare wasted run.
    const Replayer::Tensors results =
        replayed(c10::str(iteration.name, iteration.steps), {x}, [&](const Replayer::Tensors& inputs) {
            const at::Tensor gram = iteration.gramOf(inputs[0]);
            return std::vector{iteration.resultOf(inputs[0], gram, true), nearlyRankOne(gram)};
        });
    return isTrue(results[1]) ? at::Tensor() : results[0];
}

at::Tensor iterateSafely(const Iteration& iteration, const at::Tensor& batch, const OtherWay& otherWay) {
    return perItem(batch, 2, [&](const at::Tensor& x) {
        if (at::Tensor result = iterateInFloat32(iteration, x); result.defined())
            return result;
        if (otherWay)
            return otherWay(x);
        const at::Tensor wide = x.to(at::kDouble);
        return iteration.resultOf(wide, iteration.gramOf(wide), iteration.steps <= mostMirroredSteps)
            .to(x.scalar_type());
    });
}

/// With ε, in float32 where that is enough for so many steps.
at::Tensor gramForSteps(const at::Tensor& x, int steps) {
    if (x.scalar_type() == at::kFloat && steps <= mostFloat32Steps) {
        if (at::Tensor gram = smallGram(x, gramEpsilon); isFinite(gram) && !isTrue(nearlyRankOne(gram)))
            return gram;
    }
    return smallGram(x.to(at::kDouble), gramEpsilon);
}

at::Tensor partnerGram(const at::Tensor& x) {
    if (partnerTakesB(x.size(-2), x.size(-1)))
        return symmetricProduct(x.mT(), x, 1, gramEpsilon);
    // X p(B) = p(A) X. One more entry on A's diagonal gives it B's trace, and so the same polynomial.
    at::Tensor gram = at::constant_pad_nd(smallGram(x, gramEpsilon), {0, 1, 0, 1});
    gram.select(-1, -1).select(-1, -1).fill_(static_cast<double>(x.size(-1) - x.size(-2)) * gramEpsilon);
    return gram;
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

at::Tensor pseudoRoot(const at::Tensor& x, int steps, const OtherWay& otherWay) {
    if (x.is_cpu() && needsGradient(x) && steps >= leastSpectralSteps)
        return spectralPseudoRoot(x, steps, [steps](const at::Tensor& item) { return gramForSteps(item, steps); });
    const auto gramOf = [](const at::Tensor& m) { return smallGram(m, gramEpsilon); };
    const auto resultOf = [steps](const at::Tensor& m, const at::Tensor& gram, bool mirrored) {
        return applyFactor(NewtonRun{steps, true, mirrored}(NewtonRun{steps, false, mirrored}(gram)), m);
    };
    return iterateSafely({"pseudo root", steps, gramOf, resultOf}, x, otherWay);
}

at::Tensor newtonMatrixRoot(const at::Tensor& x, int steps, const OtherWay& otherWay) {
    const auto gramOf = [](const at::Tensor& m) { return symmetricProduct(m, m.mT(), 1, gramEpsilon); };
    const auto resultOf = [steps](const at::Tensor& /*m*/, const at::Tensor& gram, bool mirrored) {
        return NewtonRun{steps, false, mirrored}(gram);
    };
    return iterateSafely({"matrix root", steps, gramOf, resultOf}, x, otherWay);
}

at::Tensor newtonPartner(const at::Tensor& x, int steps, const OtherWay& otherWay) {
    const auto resultOf = [steps](const at::Tensor& m, const at::Tensor& gram, bool mirrored) {
        const at::Tensor factor = NewtonRun{steps, true, mirrored}(gram);
        return partnerTakesB(m.size(-2), m.size(-1))
                   ? product(m, factor)
                   : applyFactor(factor.slice(-1, 0, -1).slice(-2, 0, -1).contiguous(), m);
    };
    return iterateSafely({"partner", steps, partnerGram, resultOf}, x, otherWay);
}

at::Tensor polarFactor(const at::Tensor& x, const PolarSchedule& steps) {
    at::Tensor p = polarStart(x);
    for (const PolarStep& step : steps)
        p = polarStep(MatrixAlgebra{.mirrored = true}, p, step);
    return p;
}

at::Tensor exactPower(const at::Tensor& x, double exponent, const at::Tensor& cutoff) {
    const at::Tensor wide = x.to(at::kDouble);
    const at::Tensor gram = smallGram(wide);
    const Eigenvectors found = eigenvectorsOf(gram);
    const at::Tensor values = moveTo(x.device(), found.values);
    const at::Tensor rows = moveTo(x.device(), found.vectors);
    const double p = (exponent - 1) / 2;
    const at::Tensor kept = values > cutoff.square();
    const at::Tensor powers = at::where(kept, values.pow(p), 0.0);
    at::Tensor factor = symmetricProduct(rows.mT(), rows * powers.unsqueeze(-1));
    if (gram.requires_grad()) {
        // A term that is zero, but whose derivative is the matrix function's (Daleckii-Krein). Unlike the derivative of
        // the eigenvectors (Gou et al., Eq. 18), it is finite at repeated and zero singular values.
        const at::Tensor change = product(product(rows, gram - gram.detach()), rows.mT());
        factor = factor + product(rows.mT(), product(change * dividedDifferences(values, powers, kept, p), rows));
    }
    return applyFactor(factor, wide).to(x.scalar_type());
}

} // namespace rootscope
