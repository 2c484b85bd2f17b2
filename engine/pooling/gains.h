#pragma once

#include "engine/linalg/spectrum.h"
#include "engine/pooling/methods.h"

// The normalisations on eigenvalues: instant, and equal to the matrix computations of pooling/stages.h.
namespace rootscope {

/// What the method multiplies each singular direction of X by. Where it normalises A instead of X, these give the L
/// for which L Lᵀ is its result.
PerDirection gainsOf(const Spectrum& spectrum, const MethodSettings& settings);

/// One run of Newton-Schulz on A as L Lᵀ + shift * I, which keeps the part of the ε on A's diagonal that X does not
/// span.
struct ShiftedGains {
    PerDirection gains;
    double shift;
};
ShiftedGains matrixRootGains(const Spectrum& spectrum, int iterations);

/// The gains of Q Σ^exponent Vᵀ.
PerDirection powerGains(const Spectrum& spectrum, double exponent = 0.5);

/// The relative Frobenius distance from the exact pseudo square root.
double errorToExact(const Spectrum& spectrum, const PerDirection& gains);

struct ConvergencePoint {
    int iterations = 0;
    int products = 0; ///< Of square matrices.
    double error = 0;
    /// ‖Y² - A‖ / ‖A‖ of each run of Newton-Schulz, for that run's own input A.
    std::vector<double> residuals;
};

/// The method's solver at each count from 0 to 30, or at each of fast-root's steps. For a method that does not
/// iterate, the pseudo square root's.
std::vector<ConvergencePoint> convergenceOf(const Spectrum& spectrum, const MethodSettings& settings);

} // namespace rootscope
