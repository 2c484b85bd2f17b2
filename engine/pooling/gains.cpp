#include "engine/pooling/gains.h"

#include "engine/linalg/fast_root.h"
#include "engine/linalg/newton_schulz.h"

namespace rootscope {
namespace {

constexpr EigenvalueAlgebra onEigenvalues;

/// The eigenvalues of a Gram matrix with so many rows: those of the small one, then zeros, all plus ε.
PerDirection eigenvalues(const Spectrum& spectrum, size_t size) {
    PerDirection values(gramEpsilon, size);
    values[std::slice(0, spectrum.values.size(), 1)] += spectrum.values * spectrum.values;
    return values;
}

/// The Gram matrix that a method iterates on.
PerDirection iterationInput(const Spectrum& spectrum, Normalizer normalizer) {
    if (normalizer == Normalizer::NewtonRoot)
        return eigenvalues(spectrum, spectrum.channels);
    return eigenvalues(spectrum, normalizer == Normalizer::NewtonPartner ? spectrum.locations : spectrum.values.size());
}

PerDirection fastGains(const Spectrum& spectrum, std::span<const Quartic> steps) {
    const PerDirection gram = spectrum.values * spectrum.values;
    const double bound = gram[0] > 0 ? std::sqrt((gram * gram).sum()) : 1;
    return fastRootSteps(onEigenvalues, PerDirection(gram / bound), steps) / std::pow(bound, 0.25);
}

std::span<const Quartic> scheduleFor(const Spectrum& spectrum, double tolerance) {
    const bool enough = errorToExact(spectrum, fastGains(spectrum, fastRootSchedule(tolerance))) <= tolerance;
    return fastRootSchedule(enough ? tolerance : widenedTolerance(tolerance));
}

} // namespace

PerDirection powerGains(const Spectrum& spectrum, double exponent) {
    PerDirection gains = std::pow(spectrum.values, exponent - 1);
    gains[spectrum.values == 0.0] = 0;
    return gains;
}

PerDirection gainsOf(const Spectrum& spectrum, const MethodSettings& settings) {
    const Normalizer normalizer = settings.method().normalizer;
    const PerDirection input = iterationInput(spectrum, normalizer);
    const std::slice directions(0, spectrum.values.size(), 1);
    switch (normalizer) {
    case Normalizer::None:
        break;
    case Normalizer::PseudoRoot:
        return newtonInverseFourthRoot(onEigenvalues, input, settings.iterations);
    case Normalizer::FastRoot:
        return fastGains(spectrum, scheduleFor(spectrum, settings.tolerance));
    case Normalizer::Power:
        return powerGains(spectrum, settings.exponent);
    case Normalizer::ExactRoot:
        return powerGains(spectrum);
    case Normalizer::SubmatrixRoot: {
        PerDirection gains = powerGains(spectrum);
        gains[spectrum.values <= submatrixCutoff] = 0;
        return gains;
    }
    case Normalizer::NewtonRoot: // Y = A Z, so both pool to X Z Xᵀ.
    case Normalizer::NewtonPartner:
        return std::sqrt(PerDirection(newtonInverseRoot(onEigenvalues, input, settings.iterations)[directions]));
    }
    return powerGains(spectrum, 1);
}

ShiftedGains matrixRootGains(const Spectrum& spectrum, int iterations) {
    const size_t directions = spectrum.values.size();
    const PerDirection roots = newtonRoot(onEigenvalues, eigenvalues(spectrum, spectrum.channels), iterations);
    ShiftedGains result{PerDirection(directions), roots[roots.size() - 1]}; // The least, so that no gain is imaginary.
    for (size_t k = 0; k < directions && spectrum.values[k] > 0; ++k)
        result.gains[k] = std::sqrt(std::max(0.0, roots[k] - result.shift)) / spectrum.values[k];
    return result;
}

double errorToExact(const Spectrum& spectrum, const PerDirection& gains) {
    return relativeDistance(spectrum.values * gains, std::sqrt(spectrum.values));
}

std::vector<ConvergencePoint> convergenceOf(const Spectrum& spectrum, const MethodSettings& settings) {
    std::vector<ConvergencePoint> points;
    if (settings.method().normalizer == Normalizer::FastRoot) {
        const std::span<const Quartic> schedule = scheduleFor(spectrum, settings.tolerance);
        for (int steps = 1; steps <= static_cast<int>(schedule.size()); ++steps)
            points.push_back(
                {steps, fastRootProducts(steps), errorToExact(spectrum, fastGains(spectrum, schedule.first(steps)))});
        return points;
    }
    MethodSettings solver = settings.method().iterates() ? settings : MethodSettings{};
    const Normalizer normalizer = solver.method().normalizer;
    const int runs = normalizer == Normalizer::PseudoRoot ? 2 : 1;
    for (solver.iterations = 0; solver.iterations <= mostIterations; ++solver.iterations) {
        ConvergencePoint& point = points.emplace_back();
        point = {solver.iterations, runs * std::max(0, 3 * solver.iterations - 3),
                 errorToExact(spectrum, gainsOf(spectrum, solver))};
        PerDirection input = iterationInput(spectrum, normalizer);
        for (int run = 0; run < runs; ++run) {
            const PerDirection root = newtonRoot(onEigenvalues, input, solver.iterations);
            point.residuals.push_back(relativeDistance(root * root, input));
            input = root;
        }
    }
    return points;
}

} // namespace rootscope
