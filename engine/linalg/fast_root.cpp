#include "engine/linalg/fast_root.h"

#include "engine/core/replay.h"
#include "engine/core/tensor.h"
#include "engine/linalg/gram.h"
#include "engine/linalg/roots.h"

namespace rootscope {
namespace {

/// Float32 leaves an error of up to 5e-5 times the magnification. Input with mostly empty directions passes this.
constexpr double mostMagnification = 20;

/// How many times the factor magnifies rounding in X, which lies in all directions alike, relative to the result.
at::Tensor magnification(const at::Tensor& factor, const at::Tensor& x, const at::Tensor& result) {
    const auto norm = [](const at::Tensor& m) {
        return at::linalg_vector_norm(m.detach(), 2, at::IntArrayRef{-2, -1});
    };
    return (norm(factor) * norm(x) / norm(result)).nan_to_num(1e9).max() / std::sqrt(factor.size(-1));
}

/// The root in X's type, and its magnification.
Replayer::Tensors rootBySchedule(const at::Tensor& x, std::span<const Quartic> schedule) {
    const bool narrow = x.scalar_type() == at::kFloat;
    const MatrixAlgebra algebra{.mirrored = true};
    const at::Tensor gram = smallGram(x);
    const at::Tensor norm = at::linalg_vector_norm(gram, 2, at::IntArrayRef{-2, -1}, true, at::kDouble);
    const at::Tensor bound = at::where(norm > 0, norm, 1.0).to(x.scalar_type());

    const at::Tensor first = fastRootSteps(algebra, gram / bound, schedule.first(stepsBeforeRestart));
    const at::Tensor squared = symmetricProduct(first, first);
    // The shift keeps rounding from making an eigenvalue negative, which no step could recover from.
    const at::Tensor fresh = smallGram(applyFactor(squared / bound.sqrt(), x), narrow ? 3e-7 : 1e-15);
    const at::Tensor second = fastRootSteps(algebra, fresh, schedule.subspan(stepsBeforeRestart));
    // The two factors commute only up to rounding; the second must act last.
    const at::Tensor factor = (isWide(x) ? product(second, first) : product(first, second)) / bound.pow(0.25);
    const at::Tensor result = applyFactor(factor, x);
    // A channel or location that is exactly zero has no rounding to magnify.
    const at::Tensor alive = gram.diagonal(0, -2, -1).unsqueeze(-1) > 0;
    return {result, magnification(factor * alive, x, result)};
}

} // namespace

at::Tensor fastRoot(const at::Tensor& x, double tolerance, const OtherWay& otherWay) {
    if (x.scalar_type() == at::kFloat && tolerance >= 1e-3) {
        const std::span<const Quartic> schedule = fastRootSchedule(tolerance);
        const Replayer::Tensors results =
            replayed(c10::str("fast root ", schedule.data()), {x},
                     [&](const Replayer::Tensors& inputs) { return rootBySchedule(inputs[0], schedule); });
        if (isTrue(results[1] < mostMagnification * tolerance / 1e-3))
            return results[0];
    }
    if (otherWay)
        return otherWay(x);
    return rootBySchedule(x.to(at::kDouble), fastRootSchedule(widenedTolerance(tolerance)))[0].to(x.scalar_type());
}

} // namespace rootscope
