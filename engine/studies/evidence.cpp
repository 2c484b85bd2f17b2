#include "engine/training/evidence.h"

#include "engine/analysis/analyzer.h"
#include "engine/analysis/resources.h"
#include "engine/core/tensor.h"

namespace rootscope {
namespace {

at::Tensor rowFor(const at::Tensor& weight, const std::vector<int>& classes) {
    if (std::ranges::max(classes) >= weight.size(0))
        throw Error(Engine::tr("The classifier has only %1 classes."), {std::to_string(weight.size(0))});
    return classes.size() == 1 ? weight[classes[0]] : weight[classes[0]] - weight[classes[1]];
}

Study traceLogit(Analyzer& analyzer, const StudyKey& key, const Progress& progress) {
    Resources& resources = analyzer.resources();
    const FeatureKey& features = key.inputs[0].features;
    Study study;
    const auto add = [&](const Extraction& seen, const at::Tensor& values) {
        study.matrices.push_back(toArray(values.view({seen.layer.height, seen.layer.width})));
        study.covered = seen.covered;
    };
    std::vector<std::string> names;
    if (features.head.empty()) {
        const auto seen = resources.extraction(features, progress);
        if (!seen->explainable)
            throw Error(Engine::tr("Evidence needs a head, or a classifier that is linear in the last feature map."));
        const auto model = resources.model(features.model, progress);
        const at::Tensor x = seen->features.flatten(1).to(at::kCPU, at::kFloat);
        add(*seen, rowFor(model->meanClassifier(), key.choices).matmul(x) / x.size(1));
        names = resources.classNames(features, key.inputs[0].classes, model->meanClassifier().size(0), progress);
    } else {
        const auto head = resources.head(features.head);
        if (head->setting.method.readsClassToken())
            throw Error(Engine::tr("This head reads the class token alone, so its evidence lies at no location."));
        const auto seen = resources.extractionForHead(features, progress);
        add(*seen, contributions(*head->beforePooler, seen->features, rowFor(head->before.weight, key.choices)));
        add(*seen, contributions(*head->afterPooler, seen->features, rowFor(head->after.weight, key.choices)));
        names = head->classes;
    }
    for (const int index : key.choices)
        study.classes.push_back(names[index]);
    return study;
}

} // namespace

StudyKey evidenceStudy(const Request& request, int explained, std::optional<int> against) {
    const Setting& setting = request.setting;
    // A model's classifier reads the last layer, and a head the one that it was trained on.
    const FeatureKey features{
        .source = request.source, .model = setting.model, .framing = setting.framing, .head = setting.head};
    return {.run = traceLogit,
            .inputs = {{.features = features, .classes = setting.classes}},
            .choices = against ? std::vector{explained, *against} : std::vector{explained}};
}

} // namespace rootscope
