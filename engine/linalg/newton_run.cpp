#include "engine/linalg/newton_run.h"

#include "engine/core/replay.h"
#include "engine/linalg/gram.h"
#include "engine/linalg/newton_schulz.h"

#include <torch/csrc/autograd/custom_function.h>

namespace rootscope {
namespace {

/// A matrix, and its derivative in one direction.
struct Dual {
    at::Tensor value, slope;

    Dual operator*(const at::Tensor& factor) const { return {value * factor, slope * factor}; }
    Dual operator/(const at::Tensor& divisor) const { return {value / divisor, slope / divisor}; }
};

/// Differentiates an iteration as it goes, with the trace held fixed.
struct DualAlgebra {
    using Value = Dual;
    using Scalar = at::Tensor;

    MatrixAlgebra matrices;

    static Dual affine(const Dual& a, double scale, double shift) {
        return {MatrixAlgebra::affine(a.value, scale, shift), a.slope * scale};
    }
    [[nodiscard]] Dual product(const Dual& a, const Dual& b, double scale, double shift) const {
        // Neither term of the slope is symmetric, but their sum is, so each may be mirrored.
        return {matrices.product(a.value, b.value, scale, shift),
                matrices.product(a.slope, b.value, scale, 0) + matrices.product(a.value, b.slope, scale, 0)};
    }
    static Scalar trace(const Dual& a) { return traceOf(a.value); }
};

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
/// derivative in the direction of the gradient that comes in. What the trace adds follows from Euler's theorem, as the
/// result is homogeneous in A, of degree ±1/2.
at::Tensor gradientOf(const NewtonRun& run, const at::Tensor& a, const at::Tensor& byResult) {
    const at::Tensor direction = (byResult + byResult.mT()).mul_(0.5);
    const auto [result, slope] = iterate(run, DualAlgebra{{run.mirrored}}, Dual{a, direction});
    const at::Tensor byTrace = at::addcmul(slope * a, direction, result, run.inverse ? 0.5 : -0.5).sum({-2, -1}, true);
    slope.diagonal(0, -2, -1).sub_((byTrace / traceOf(a)).squeeze(-1));
    return slope;
}

struct DifferentiableRun : torch::autograd::Function<DifferentiableRun> {
    static at::Tensor forward(torch::autograd::AutogradContext* context, const at::Tensor& a, NewtonRun run) {
        context->save_for_backward({a});
        context->saved_data["run"] = std::tuple(int64_t{run.steps}, run.inverse, run.mirrored);
        return resultOf(run, a);
    }

    static torch::autograd::variable_list backward(torch::autograd::AutogradContext* context,
                                                   const torch::autograd::variable_list& byResult) {
        const auto [steps, inverse, mirrored] = context->saved_data["run"].to<std::tuple<int64_t, bool, bool>>();
        const NewtonRun run{static_cast<int>(steps), inverse, mirrored};
        const auto work = [&](const Replayer::Tensors& inputs) {
            return std::vector{gradientOf(run, inputs[0], inputs[1])};
        };
        return {replayed(nameOf(run), {context->get_saved_variables()[0], byResult[0]}, work)[0], {}};
    }
};

} // namespace

at::Tensor NewtonRun::operator()(const at::Tensor& a) const {
    return a.requires_grad() ? DifferentiableRun::apply(a, *this) : resultOf(*this, a);
}

} // namespace rootscope
