#include "engine/analysis/analyzer.h"

#include "engine/analysis/blame.h"
#include "engine/analysis/fallback.h"
#include "engine/analysis/map_measures.h"
#include "engine/analysis/predictions.h"
#include "engine/analysis/resources.h"
#include "engine/core/device.h"
#include "engine/core/tensor.h"
#include "engine/linalg/decomposition.h"
#include "engine/pooling/gains.h"
#include "engine/pooling/pooler.h"

namespace rootscope {
namespace {

struct CachedAnalysis : Analysis {
    size_t size = 0;
    [[nodiscard]] size_t bytes() const { return size + spectrum.coordinates.size() * sizeof(float); }
};

struct CachedStudy : Study {
    [[nodiscard]] size_t bytes() const {
        return 4096 + (matrices.empty() ? 0 : matrices.size() * matrices[0].values.size() * sizeof(float));
    }
};

/// Up to the layer, and what the classifier adds to that. Runs with and without it take turns, as a machine's speed
/// drifts.
std::pair<double, double> timeNetwork(const Model& model, const std::string& layer, const at::Tensor& input, int runs) {
    const Network& network = model.network();
    const auto time = [&](bool withLogits) {
        return millisecondsOf([&] { std::ignore = network.run(input.unsqueeze(0), network.layer(layer), withLogits); });
    };
    for (const bool withLogits : {true, false, true, false}) // A GPU records each the second time.
        time(withLogits);
    std::vector<double> without;
    std::vector<double> added;
    for (int run = 0; run < runs; ++run) {
        without.push_back(time(false));
        added.push_back(time(true) - without.back());
    }
    return {percentile(without, 0.5), std::max(0.0, percentile(added, 0.5))};
}

template <class Work>
auto answering(const FeatureKey& asked, const Progress& progress, const Work& work) {
    const CancellationScope scope(progress);
    return orOnTheCpu(asked, progress, [&](const FeatureKey& key) {
        return blaming(key.source == Source() ? key.model.name : key.source.path, [&] { return work(key); });
    });
}

void classify(Resources& resources, const FeatureKey& key, const std::string& classFile, Provenance& provenance,
              const Progress& progress) {
    if (key.head.empty()) {
        if (key.source.needsNetwork()) {
            const auto extraction = resources.extraction(key, progress);
            const bool named = !classFile.empty() && extraction->logits.defined();
            addOwnPredictions(provenance, *resources.model(key.model, progress), *extraction,
                              named ? resources.classNames(key, classFile, extraction->logits.size(0), progress)
                                    : std::vector<std::string>());
        }
        return;
    }
    const auto head = resources.head(key.head);
    const Features features = resources.extractionForHead(key, progress)->withToken();
    provenance.predictions = topClasses(head->after.logits(head->afterPooler->describe(features)), head->classes);
    provenance.predictionsBefore =
        topClasses(head->before.logits(head->beforePooler->describe(features)), head->classes);
    provenance.trainedWith = head->setting.method;
    provenance.explainable = !head->setting.method.readsClassToken();
}

} // namespace

struct Analyzer::Caches : Resources {
    Cache<Stamped<AnalysisKey>, CachedAnalysis> analyses{256, 192 * megabyte};
    Cache<Stamped<StudyKey>, CachedStudy> studies{256, 64 * megabyte};
};

Analyzer::Analyzer() : caches_(std::make_unique<Caches>()) {}

Analyzer::~Analyzer() = default;

Resources& Analyzer::resources() {
    return *caches_;
}

std::shared_ptr<const Analysis> Analyzer::analyze(const AnalysisKey& asked, const Progress& progress) {
    return caches_->analyses.get({asked, Caches::stamp(asked)}, progress, [&] {
        return answering(asked.features, progress, [&](const FeatureKey& key) {
            const auto extraction = caches_->extraction(key, progress);
            progress.checkpoint();
            CachedAnalysis analysis{
                {*extraction, prepare(extraction->features, asked.preparation).decomposition().spectrum()},
                extraction->bytes()};
            classify(*caches_, key, asked.classes, analysis, progress);
            return analysis;
        });
    });
}

std::shared_ptr<const Study> Analyzer::study(const StudyKey& asked, const Progress& progress) {
    std::string stamps;
    for (const AnalysisKey& input : asked.inputs)
        stamps += Caches::stamp(input);
    return caches_->studies.get({asked, stamps}, progress, [&] {
        return answering(asked.inputs.at(0).features, progress, [&](const FeatureKey& first) {
            StudyKey settled = asked;
            for (AnalysisKey& input : settled.inputs)
                input.features.model = first.model;
            return CachedStudy{settled.run(*this, settled, progress)};
        });
    });
}

std::map<std::string, Array> Analyzer::arrays(const Request& request, const Progress& progress) {
    const MethodSettings& method = request.setting.method;
    return answering(FeatureKey::of(request.source, request.setting), progress, [&](const FeatureKey& key) {
        const auto extraction = caches_->extraction(key, progress);
        const LayerShape& shape = extraction->layer;
        const FeatureMatrix input = prepare(extraction->features, method.preparation());
        const Moments moments = normalize(input, method);
        const auto pooler = caches_->pooler(method, shape.channels);
        const at::Tensor normalized =
            moments.left.defined() && moments.left.is_same(moments.right)
                ? moments.left
                : input.decomposition().apply(gainsOf(analyze(request, progress)->spectrum, method));
        const at::Tensor descriptor =
            method.readsClassToken() ? pooler->describe(extraction->withToken()) : pooler->describe(moments);
        if (!isFinite(normalized) || !isFinite(descriptor))
            throw Error(Engine::tr("The features are too large for float32. Choose the precision fp64."));
        const auto heatmap = [&](const at::Tensor& m) {
            return toArray(m.to(at::kDouble).norm(2, 0).view({shape.height, shape.width}));
        };
        std::map<std::string, Array> arrays{
            {"features", toArray(extraction->features)},
            {"normalized", toArray(normalized.unflatten(1, {shape.height, shape.width}))},
            {"heatmap_before", heatmap(input.x)},
            {"heatmap_after", heatmap(normalized)},
            {"descriptor", toArray(descriptor)}};
        arrays["heatmap_control"] = {arrays["heatmap_after"].shape, rankMatchedControl(arrays["heatmap_before"].values,
                                                                                       arrays["heatmap_after"].values)};
        if (extraction->input.defined())
            arrays["input"] = toArray(extraction->input);
        if (!key.head.empty()) {
            const auto head = caches_->head(key.head);
            arrays["logits"] = toArray(head->after.logits(
                head->afterPooler->describe(caches_->extractionForHead(key, progress)->withToken())));
        } else if (extraction->logits.defined())
            arrays["logits"] = toArray(extraction->logits);
        return arrays;
    });
}

Setting Analyzer::withFileDefaults(Setting setting, const Progress& progress) {
    if (!setting.head.empty()) {
        const Setting trained = caches_->head(setting.head)->setting;
        setting.model.name = trained.model.name;
        return setting.asTrained(trained);
    }
    if (!namesHubModel(setting.model.name)) {
        const ModelSummary summary = summarize(setting, progress);
        setting.framing = summary.framing.value_or(setting.framing);
        setting.method.center = setting.method.center || summary.centered;
    }
    return setting;
}

ModelSummary Analyzer::summarize(const Setting& setting, const Progress& progress) {
    return answering({.model = setting.model}, progress, [&](const FeatureKey& key) {
        ModelSummary summary = caches_->model(key.model, progress)->summary();
        if (!setting.classes.empty() && summary.classes > 0)
            summary.classesNamed = !caches_->classNames(key, setting.classes, summary.classes, progress).empty();
        return summary;
    });
}

std::vector<LayerShape> Analyzer::layers(const Setting& setting, const Progress& progress) {
    return answering(FeatureKey::of({}, setting), progress, [&](const FeatureKey& key) {
        const auto model = caches_->modelFor(key.model, key.head, progress);
        std::vector<LayerShape> layers;
        for (const auto& [name, shape] :
             model->network().layerShapes(at::zeros({1, 3, key.framing.size.height, key.framing.size.width})))
            layers.push_back({name, shape[0], shape[1], shape[2]});
        return layers;
    });
}

Timings Analyzer::timeStages(const Request& request, int runs, const Progress& progress) {
    const MethodSettings& method = request.setting.method;
    return answering(FeatureKey::of(request.source, request.setting), progress, [&](const FeatureKey& key) {
        Extraction work = *caches_->extraction(key, progress);
        Timings times;
        const auto time = [&, device = work.features.device()](const char* stage, const auto& task) {
            times.emplace_back(stage, warmMilliseconds(runs, [&] {
                                   task();
                                   synchronize(device);
                               }));
        };
        if (work.input.defined()) {
            const auto model = caches_->modelFor(key.model, key.head, progress);
            time("decode", [&] { decodeFor(*model, key, decodePhoto(key.source.path)); });
            const auto [backbone, classifier] = timeNetwork(*model, key.layer, work.input, runs);
            times.insert(times.end(), {{"backbone", backbone}, {"classifier", classifier}});
        }
        const FeatureMatrix input = prepare(work.features, method.preparation());
        Spectrum spectrum;
        time("normalize", [&] { normalize(input, method); });
        time("exact", [&] {
            const Decomposition decomposition = input.decomposition();
            spectrum = decomposition.spectrum();
            std::ignore = decomposition.apply(powerGains(spectrum));
        });
        time("spectrum", [&] { std::ignore = spectrum.heatmap(gainsOf(spectrum, method)); });
        time("convergence", [&] { convergenceOf(spectrum, method); });
        return times;
    });
}

} // namespace rootscope
