#include "engine/linalg/newton_run.h"

#include "engine/core/replay.h"
#include "engine/linalg/analytic_gradient.h"
#include "engine/linalg/gram.h"
#include "engine/linalg/newton_schulz.h"

namespace rootscope {
namespace {

/// Differentiates an iteration in one direction as it goes, with the trace held fixed.
template <class Algebra>
struct DualAlgebra {
    using Scalar = typename Algebra::Scalar;
    struct Value {
        typename Algebra::Value value, slope;

        Value operator*(const Scalar& factor) const { return {value * factor, slope * factor}; }
        Value operator/(const Scalar& divisor) const { return {value / divisor, slope / divisor}; }
    };

    Algebra plain;

    static Value affine(const Value& a, double scale, double shift) {
        return {Algebra::affine(a.value, scale, shift), a.slope * scale};
    }
    [[nodiscard]] Value product(const Value& a, const Value& b, double scale, double shift) const {
        // Neither term of the slope is symmetric, but their sum is, so each may be mirrored.
        return {plain.product(a.value, b.value, scale, shift),
                plain.product(a.slope, b.value, scale, 0) + plain.product(a.value, b.slope, scale, 0)};
    }
    static Scalar trace(const Value& a) { return Algebra::trace(a.value); }
};

/// The result is homogeneous in A. By Euler's theorem, that tells how it changes with the trace.
double degreeOf(const NewtonRun& run) {
    return run.inverse ? -0.5 : 0.5;
}

template <class Algebra, class Value>
Value iterate(const NewtonRun& run, const Algebra& algebra, const Value& a) {
    return run.inverse ? newtonInverseRoot(algebra, a, run.steps) : newtonRoot(algebra, a, run.steps);
}

std::string nameOf(const NewtonRun& run) {
    return c10::str("Newton ", run.steps, run.inverse, run.mirrored);
}

at::Tensor resultOf(const NewtonRun& run, const at::Tensor& a) {
    return replayed(nameOf(run), {a}, [&](const Replayer::Tensors& inputs) {
        return std::vector{iterate(run, MatrixAlgebra{run.mirrored}, inputs[0])};
    })[0];
}

/// At a fixed trace the result is a polynomial in A, whose derivative is its own adjoint: the gradient is the
/// derivative in the direction of the gradient that comes in. Then the trace adds its share.
at::Tensor gradientOf(const NewtonRun& run, const at::Tensor& a, const at::Tensor& byResult) {
    const at::Tensor direction = (byResult + byResult.mT()).mul_(0.5);
    using Duals = DualAlgebra<MatrixAlgebra>;
    const auto [result, slope] = iterate(run, Duals{{run.mirrored}}, Duals::Value{a, direction});
    const at::Tensor byTrace = at::addcmul(slope * a, direction, result, -degreeOf(run)).sum({-2, -1}, true);
    slope.diagonal(0, -2, -1).sub_((byTrace / traceOf(a)).squeeze(-1));
    return slope;
}

} // namespace

at::Tensor NewtonRun::operator()(const at::Tensor& a) const {
    const at::Tensor result = resultOf(*this, a.detach());
    const auto gradient = [run = *this](const std::vector<at::Tensor>& saved, const at::Tensor& byResult) {
        return replayed(nameOf(run), {saved[0], byResult}, [&](const Replayer::Tensors& inputs) {
            return std::vector{gradientOf(run, inputs[0], inputs[1])};
        });
    };
    return needsGradient(a) ? withGradient(result, {a}, {}, gradient) : result;
}

NewtonRun::Response NewtonRun::responseTo(const PerDirection& eigenvalues) const {
    using Duals = DualAlgebra<EigenvalueAlgebra>;
    const auto [results, slopes] =
        iterate(*this, Duals(), Duals::Value{eigenvalues, PerDirection(1, eigenvalues.size())});
    return {results, slopes, (degreeOf(*this) * results - eigenvalues * slopes) / eigenvalues.sum()};
}

} // namespace rootscope
