#include "engine/linalg/fast_root.h"

#include "engine/core/tensor.h"
#include "engine/linalg/gram.h"
#include "engine/linalg/roots.h"

#include <map>
#include <mutex>

namespace rootscope {
namespace {

/// A polynomial fitted to a wider interval would send large eigenvalues so near zero that rounding swamps them.
constexpr double narrowestFit = 0.01;
/// Room for rounding above 1, where the polynomials grow steeply.
constexpr double headroom = 1.01;
/// After these steps M is formed afresh from X. A float32 Gram matrix resolves 1e-7 of its largest eigenvalue, and
/// these steps raise the small ones 2,800-fold.
constexpr size_t stepsBeforeRestart = 2;
/// Float32 leaves an error of up to 5e-5 times the magnification. Input with mostly empty directions passes this.
constexpr double mostMagnification = 20;

at::Tensor pointsFrom(double low) {
    return at::logspace(std::log10(low), 0, 600, 10, at::kDouble);
}

/// m^(1/4) Uᵏ for k = 0 to 4: times the coefficients, the fourth root of what a step makes of the eigenvalue m.
at::Tensor basisAt(const at::Tensor& m) {
    return m.pow(0.25).unsqueeze(1) * at::vander(2 * m - 1, 5, true);
}

/// Remez exchange: the error is levelled on six points, which then move to its extremes.
at::Tensor minimaxQuartic(double low) {
    const at::Tensor nodes = low + (1 - low) * (1 - at::linspace(0, M_PI, 2001, at::kDouble).cos()) / 2;
    const at::Tensor basis = basisAt(nodes);
    const at::Tensor signs = at::tensor({1., -1., 1., -1., 1., -1.}).unsqueeze(1);
    std::vector<int64_t> reference{0, 400, 800, 1200, 1600, 2000};
    at::Tensor coefficients;
    for (int round = 0; round < 8; ++round) {
        const at::Tensor system = at::cat({basis.index_select(0, at::tensor(reference)), signs}, 1);
        coefficients = at::linalg_solve(system, at::ones({6}, at::kDouble)).slice(0, 0, 5);
        const std::vector<double> value = toVector(basis.mv(coefficients));
        for (size_t i = 1, found = 1; i + 1 < value.size() && found < 5; ++i) {
            if ((value[i] - value[i - 1]) * (value[i + 1] - value[i]) < 0)
                reference[found++] = static_cast<int64_t>(i);
        }
    }
    return coefficients;
}

std::vector<Quartic> fitSchedule(double tolerance) {
    std::vector<Quartic> schedule;
    // An eigenvalue λ adds λ^(1/4) to the result, and one left half converged is wrong by a fraction of that.
    double low = 100 * std::pow(tolerance, 4);
    for (bool last = false; !last;) {
        const at::Tensor fitted = minimaxQuartic(std::clamp(low, narrowestFit, 0.9));
        const auto [least, most] = at::aminmax(basisAt(pointsFrom(low)).mv(fitted));
        const double ratio = (least / most).item<double>();
        last = (1 - ratio) / (1 + ratio) < 0.3 * tolerance && schedule.size() >= stepsBeforeRestart;
        const at::Tensor scaled = last ? fitted * 2 / (least + most) : fitted / most / std::pow(headroom, 0.25);
        std::ranges::copy(toVector(scaled), schedule.emplace_back().begin());
        low = std::pow(ratio, 4) / headroom;
    }
    return schedule;
}

/// How many times the factor magnifies rounding in X, which lies in all directions alike, relative to the result.
double magnification(const at::Tensor& factor, const at::Tensor& x, const at::Tensor& result) {
    const auto norm = [](const at::Tensor& m) {
        return at::linalg_vector_norm(m.detach(), 2, at::IntArrayRef{-2, -1});
    };
    return (norm(factor) * norm(x) / norm(result)).nan_to_num(1e9).max().item<double>() / std::sqrt(factor.size(-1));
}

} // namespace

const std::vector<Quartic>& fastRootSchedule(double tolerance) {
    static std::mutex mutex;
    static std::map<double, std::vector<Quartic>> schedules;
    const std::lock_guard lock(mutex);
    std::vector<Quartic>& schedule = schedules[tolerance];
    if (schedule.empty())
        schedule = fitSchedule(tolerance);
    return schedule;
}

at::Tensor fastRoot(const at::Tensor& x, double tolerance) {
    const bool narrow = x.scalar_type() == at::kFloat;
    const auto widened = [&] { return fastRoot(x.to(at::kDouble), tolerance).to(at::kFloat); };
    if (narrow && tolerance < 1e-3)
        return widened();
    const std::span<const Quartic> schedule = fastRootSchedule(narrow ? tolerance : widenedTolerance(tolerance));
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
    return narrow && !(magnification(factor * alive, x, result) < mostMagnification * tolerance / 1e-3) ? widened()
                                                                                                        : result;
}

} // namespace rootscope
