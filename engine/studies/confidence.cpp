#include "engine/analysis/analyzer.h"
#include "engine/analysis/predictions.h"
#include "engine/analysis/resources.h"
#include "engine/core/tensor.h"
#include "engine/pooling/gains.h"

namespace rootscope {
namespace {

Study classifyAtEachCount(Analyzer& analyzer, const StudyKey& key, const Progress& progress) {
    const FeatureKey& seen = key.inputs[0].features;
    if (seen.head.empty())
        return {};
    const auto head = analyzer.resources().head(seen.head);
    if (head->setting.method.readsClassToken())
        return {};
    const at::Tensor features = analyzer.resources().extractionForHead(seen, progress)->features;
    MethodSettings method = head->setting.method;
    const FeatureMatrix input = prepare(features, method.preparation());
    const Decomposition decomposition = input.decomposition();
    const Spectrum& spectrum = decomposition.singularValues();
    const std::vector<Prediction> top =
        topClasses(head->after.logits(head->afterPooler->describe(features)), head->classes);
    Study study{.curves = std::vector<Curve>(std::min<size_t>(4, top.size()))};
    if (!method.method().iterates())
        method.name = "pseudo-root";
    for (const ConvergencePoint& point : convergenceOf(spectrum, method)) {
        method.iterations = point.iterations;
        progress.checkpoint();
        const at::Tensor factor = decomposition.apply(gainsOf(spectrum, method));
        const at::Tensor descriptor = head->afterPooler->describe(Moments{factor, factor});
        const std::vector<double> probabilities = toVector(head->after.logits(descriptor).softmax(0));
        for (size_t rank = 0; rank < study.curves.size(); ++rank) {
            study.curves[rank].name = top[rank].label;
            study.curves[rank].x.push_back(method.iterations);
            study.curves[rank].y.push_back(probabilities[top[rank].index]);
        }
    }
    return study;
}

} // namespace

StudyKey confidenceStudy(const Request& request) {
    const FeatureKey features{.source = request.source, .model = request.setting.model, .head = request.setting.head};
    return {.run = classifyAtEachCount, .inputs = {{features}}, .slow = true};
}

} // namespace rootscope
