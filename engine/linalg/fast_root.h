#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

// The inverse fourth root in one stage. Starting from G = I and M = the Gram matrix, scaled to eigenvalues of at most
// 1, each step is W = p(M), G <- G W, M <- M W⁴. That keeps M = G⁴ Gram while M is driven to I.
namespace rootscope {

/// The coefficients of p in powers of U = 2M - I, which cancel far less than those in powers of M.
using Quartic = std::array<double, 5>;

/// After these steps M is formed afresh from X. A float32 Gram matrix resolves 1e-7 of its largest eigenvalue, and
/// these steps raise the small ones 2,800-fold.
inline constexpr size_t stepsBeforeRestart = 2;

/// One minimax polynomial for each step, fitted to the interval that the earlier steps leave the eigenvalues in.
/// There are as many as it takes to bring the pseudo square root within `tolerance`.
const std::vector<Quartic>& fastRootSchedule(double tolerance);

/// What the schedule is fitted to for input with many nearly empty directions, each of which adds to the error.
inline double widenedTolerance(double tolerance) {
    return std::max(tolerance / 10, 1e-4);
}

/// G after the given steps, of which there is at least one.
template <class Algebra, class Value>
Value fastRootSteps(const Algebra& algebra, Value m, std::span<const Quartic> steps) {
    Value g;
    for (size_t i = 0; i < steps.size(); ++i) {
        const Quartic& c = steps[i];
        const Value u = algebra.affine(m, 2, -1);
        const Value square = algebra.product(u, u, 1, 0);
        const Value upper = algebra.plus(algebra.affine(u, c[3] / c[4], c[2] / c[4]), square, 1);
        const Value w = algebra.plus(algebra.product(square, upper, c[4], c[0]), u, c[1]);
        g = i == 0 ? w : algebra.product(g, w, 1, 0);
        if (i + 1 < steps.size()) {
            const Value w2 = algebra.product(w, w, 1, 0);
            m = algebra.product(m, algebra.product(w2, w2, 1, 0), 1, 0);
        }
    }
    return g;
}

/// The matrix products that so many steps take.
constexpr int fastRootProducts(int steps) {
    return 6 * steps - 4;
}

} // namespace rootscope
