#include "engine/analysis/studies.h"

#include "engine/core/device.h"
#include "engine/core/stopwatch.h"
#include "engine/core/tensor.h"
#include "engine/linalg/precision_study.h"
#include "engine/linalg/roots.h"
#include "engine/pooling/gains.h"
#include "engine/pooling/pooler.h"

#include <numeric>

namespace rootscope {
namespace {

Study precisionStudy(const FeatureMatrix& input, const Progress& progress) {
    const at::Tensor exact = exactPower(input.x.to(at::kDouble), 0.5, input.tolerance());
    Study study;
    for (const Precision precision :
         {Precision::Fp64, Precision::Fp32, Precision::Tf32, Precision::Bf16, Precision::Fp16}) {
        if (precision == Precision::Tf32 && !input.x.is_cuda())
            continue;
        Curve curve{nameOf(precision), {}, iterationErrors(input.x, exact, precision, progress)};
        curve.x.resize(curve.y.size());
        std::iota(curve.x.begin(), curve.x.end(), 0.0);
        study.curves.push_back(curve);
    }
    return study;
}

Study solverStudy(const FeatureMatrix& input, const Spectrum& spectrum, const Progress& progress) {
    constexpr double patience = 500; // Milliseconds: a solver that takes longer has lost already.
    constexpr std::array counts{1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 21, 25, 30};
    constexpr std::array tolerances{1e-1, 3e-2, 1e-2, 3e-3, 1e-3, 1e-4};
    Study study;
    for (const std::string name : comparedSolvers) {
        MethodSettings solver{.name = name};
        Curve& curve = study.curves.emplace_back(Curve{name});
        const size_t points = solver.method().iterates() ? counts.size() : tolerances.size();
        // The time would not be the published method's.
        if (solver.method().normalizer == Normalizer::NewtonPartner &&
            spectrum.locations > std::max(input.x.size(0), mostPartnerLocations))
            continue;
        for (size_t i = 0; i < points && (curve.x.empty() || curve.x.back() < patience); ++i) {
            progress.checkpoint();
            progress.report({Engine::tr("Timing %1"), {name}}, static_cast<double>(i) / static_cast<double>(points));
            solver.iterations = counts.at(i);
            solver.tolerance = tolerances.at(std::min(i, tolerances.size() - 1));
            curve.x.push_back(warmMilliseconds(curve.x.empty() || curve.x.back() < 50 ? 3 : 1, [&] {
                progress.checkpoint();
                normalize(input, solver, Route::Iteration);
                synchronize(input.x.device());
            }));
            curve.y.push_back(errorToExact(spectrum, gainsOf(spectrum, solver)));
        }
    }
    return study;
}

Study sketchStudy(const FeatureMatrix& input, const MethodSettings& settings, const Progress& progress) {
    constexpr int seeds = 16;
    const Moments moments = normalize(input, settings);
    const double squaredNorm = moments.multiplied().to(at::kDouble).square().sum().item<double>();
    Study study;
    for (const Pooling pooling : {Pooling::TensorSketch, Pooling::RandomMaclaurin, Pooling::ShiftedMaclaurin}) {
        Curve& curve = study.curves.emplace_back(Curve{nameOf(pooling)});
        for (int size = 64; size <= 16384; size *= 2) {
            progress.report({Engine::tr("Drawing sketches (%1)"), {curve.name}}, size / 32768.0);
            double squaredErrors = 0;
            for (int seed = 0; seed < seeds; ++seed) {
                progress.checkpoint();
                const Pooler pooler({.pooling = pooling, .dimension = size, .seed = settings.seed + seed},
                                    input.x.size(0));
                squaredErrors +=
                    std::pow(pooler.pool(moments).to(at::kDouble).square().sum().item<double>() / squaredNorm - 1, 2);
            }
            curve.x.push_back(size);
            curve.y.push_back(std::sqrt(squaredErrors / seeds));
        }
    }
    return study;
}

Study pooledStudy(const FeatureMatrix& input, const MethodSettings& settings) {
    const int64_t blocks = std::min<int64_t>(256, input.x.size(0));
    Study study;
    for (const Moments& moments : {Moments{input.x, input.x}, normalize(input, settings)})
        study.matrices.push_back(
            toArray(at::adaptive_avg_pool2d(moments.multiplied().square().unsqueeze(0), {blocks, blocks})[0].sqrt()));
    return study;
}

} // namespace

Study runStudy(StudyKind kind, const FeatureMatrix& input, const Spectrum& spectrum, const MethodSettings& settings,
               const Progress& progress) {
    switch (kind) {
    case StudyKind::Precision:
        return precisionStudy(input, progress);
    case StudyKind::Solvers:
        return solverStudy(input, spectrum, progress);
    case StudyKind::Sketch:
        return sketchStudy(input, settings, progress);
    case StudyKind::Pooled:
        return pooledStudy(input, settings);
    default:
        break;
    }
    return {};
}

} // namespace rootscope
