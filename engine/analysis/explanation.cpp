#include "engine/analysis/explanation.h"

#include "engine/core/tensor.h"
#include "engine/linalg/decomposition.h"
#include "engine/linalg/newton_schulz.h"
#include "engine/pooling/gains.h"
#include "engine/training/evidence.h"

namespace rootscope {
namespace {

at::Tensor rowFor(const at::Tensor& weight, const Request& request) {
    if (std::max(request.explained, request.against) >= weight.size(0))
        throw Error(Engine::tr("The classifier has only %1 classes."), {std::to_string(weight.size(0))});
    return request.against < 0 ? weight[request.explained] : weight[request.explained] - weight[request.against];
}

} // namespace

void classifyWithHead(Resources& resources, const Request& request, Provenance& provenance, const Progress& progress) {
    const auto head = resources.head(request.head);
    const at::Tensor features = resources.extractionForHead(request, progress)->features;
    provenance.predictions = topClasses(head->after.logits(head->afterPooler->describe(features)), head->classes);
    provenance.predictionsBefore =
        topClasses(head->before.logits(head->beforePooler->describe(features)), head->classes);
    provenance.trainedWith = head->setting.method;
    provenance.explainable = true;
}

Study evidenceStudy(Resources& resources, const Request& request, const Progress& progress) {
    Study study;
    const auto add = [&](const Extraction& seen, const at::Tensor& values) {
        study.matrices.push_back(toArray(values.view({seen.layer.height, seen.layer.width})));
        study.covered = seen.covered;
    };
    std::vector<std::string> names;
    if (request.head.empty()) {
        Request last = request;
        last.layer.clear();
        const auto seen = resources.extraction(last, progress);
        if (!seen->explainable)
            return study;
        const auto model = resources.modelFor(request, progress);
        const at::Tensor x = seen->features.flatten(1).to(at::kCPU, at::kFloat);
        add(*seen, rowFor(model->meanClassifier(), request).matmul(x) / x.size(1));
        names = model->classNames(model->meanClassifier().size(0));
    } else {
        const auto head = resources.head(request.head);
        const auto seen = resources.extractionForHead(request, progress);
        add(*seen, contributions(*head->beforePooler, seen->features, rowFor(head->before.weight, request)));
        add(*seen, contributions(*head->afterPooler, seen->features, rowFor(head->after.weight, request)));
        names = head->classes;
    }
    study.classes = {names[request.explained], request.against < 0 ? "" : names[request.against]};
    return study;
}

Study confidenceStudy(Resources& resources, const Request& request, const Progress& progress) {
    if (request.head.empty())
        return {};
    const auto head = resources.head(request.head);
    const at::Tensor features = resources.extractionForHead(request, progress)->features;
    MethodSettings method = head->setting.method;
    const FeatureMatrix input = prepare(features, method.preparation());
    const Decomposition decomposition = input.decomposition();
    const Spectrum& spectrum = decomposition.singularValues();
    const std::vector<Prediction> top =
        topClasses(head->after.logits(head->afterPooler->describe(features)), head->classes);
    Study study{.curves = std::vector<Curve>(std::min<size_t>(4, top.size()))};
    if (!method.method().iterates())
        method.name = "pseudo-root";
    for (method.iterations = 0; method.iterations <= mostIterations; ++method.iterations) {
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

} // namespace rootscope
