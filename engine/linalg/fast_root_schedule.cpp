#include "engine/core/tensor.h"
#include "engine/linalg/fast_root.h"

#include <map>
#include <mutex>

namespace rootscope {
namespace {

/// A polynomial fitted to a wider interval would send large eigenvalues so near zero that rounding swamps them.
constexpr double narrowestFit = 0.01;
/// Room for rounding above 1, where the polynomials grow steeply.
constexpr double headroom = 1.01;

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

} // namespace

const std::vector<Quartic>& fastRootSchedule(double tolerance) {
    static std::mutex mutex; // Held for a look-up, except once for each tolerance.
    static std::map<double, std::vector<Quartic>> schedules;
    const std::lock_guard lock(mutex);
    std::vector<Quartic>& schedule = schedules[tolerance];
    if (schedule.empty())
        schedule = fitSchedule(tolerance);
    return schedule;
}

} // namespace rootscope
