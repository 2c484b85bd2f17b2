#include "engine/linalg/precision_study.h"

#include "engine/core/device.h"
#include "engine/core/tensor.h"
#include "engine/linalg/gram.h"
#include "engine/linalg/newton_schulz.h"

namespace rootscope {

std::vector<double> iterationErrors(const at::Tensor& x, const at::Tensor& exact, Precision precision,
                                    const Progress& progress) {
    const PrecisionScope scope(precision, x.device());
    const at::Tensor input = x.to(scalarType(precision));
    const double scale = exact.norm().item<double>();
    std::vector<double> errors(mostIterations + 1, std::nan(""));
    NewtonSchulz first(MatrixAlgebra{}, smallGram(input, gramEpsilon));
    for (int steps = 0; steps <= mostIterations; first.advance(1), ++steps) {
        // The cost of the second runs grows with the square of the count.
        progress.report({Engine::tr("Iterating in %1"), {nameOf(precision)}},
                        std::pow(static_cast<double>(steps) / mostIterations, 2));
        if (!isFinite(first.root()))
            break;
        NewtonSchulz second(MatrixAlgebra{}, first.root());
        for (int step = 0; step < steps; ++step) {
            progress.checkpoint();
            second.advance(1);
        }
        const double distance =
            at::dist(applyFactor(second.inverseRoot(), input).to(at::kDouble), exact).item<double>();
        if (std::isfinite(distance))
            errors[steps] = distance / (scale > 0 ? scale : 1);
    }
    return errors;
}

} // namespace rootscope
