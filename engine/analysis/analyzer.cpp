#include "engine/analysis/analyzer.h"

#include "engine/analysis/blame.h"
#include "engine/analysis/explanation.h"
#include "engine/analysis/fallback.h"
#include "engine/analysis/studies.h"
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
std::pair<double, double> timeNetwork(const Model& model, const Request& request, const at::Tensor& input, int runs) {
    const Network& network = model.network();
    const auto time = [&](bool withLogits) {
        return millisecondsOf(
            [&] { std::ignore = network.run(input.unsqueeze(0), network.layer(request.layer), withLogits); });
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
auto answering(const Request& asked, const Progress& progress, const Work& work) {
    const CancellationScope scope(progress);
    return orOnTheCpu(asked, progress,
                      [&](const Request& request) { return blaming(request.input, [&] { return work(request); }); });
}

} // namespace

struct Analyzer::Caches : Resources {
    Cache<Stamped<Request>, CachedAnalysis> analyses{256, 192 * megabyte};
    Cache<Stamped<std::pair<Request, StudyKind>>, CachedStudy> studies{256, 16 * megabyte};
};

Analyzer::Analyzer() : caches_(std::make_unique<Caches>()) {}

Analyzer::~Analyzer() = default;

Resources& Analyzer::resources() {
    return *caches_;
}

std::shared_ptr<const Analysis> Analyzer::analyze(const Request& asked, const Progress& progress) {
    return caches_->analyses.get({asked.ofAnalysis(), Caches::stamp(asked)}, progress, [&] {
        return answering(asked, progress, [&](const Request& request) {
            const auto extraction = caches_->extraction(request, progress);
            progress.checkpoint();
            CachedAnalysis analysis{
                {*extraction, prepare(extraction->features, request.method.preparation()).decomposition().spectrum()},
                extraction->bytes()};
            if (!request.head.empty())
                classifyWithHead(*caches_, request, analysis, progress);
            return analysis;
        });
    });
}

std::shared_ptr<const Study> Analyzer::study(const Request& asked, StudyKind kind, const Progress& progress) {
    return caches_->studies.get({{requestOfStudy(asked, kind), kind}, Caches::stamp(asked)}, progress, [&] {
        return answering(asked, progress, [&](const Request& request) {
            if (kind == StudyKind::Evidence || kind == StudyKind::Confidence)
                return CachedStudy{
                    (kind == StudyKind::Evidence ? evidenceStudy : confidenceStudy)(*caches_, request, progress)};
            const FeatureMatrix input =
                prepare(caches_->extraction(request, progress)->features, request.method.preparation());
            return CachedStudy{runStudy(kind, input, analyze(request, progress)->spectrum, request.method, progress)};
        });
    });
}

std::map<std::string, Array> Analyzer::arrays(const Request& asked, const Progress& progress) {
    return answering(asked, progress, [&](const Request& request) {
        const auto extraction = caches_->extraction(request, progress);
        const LayerShape& shape = extraction->layer;
        const FeatureMatrix input = prepare(extraction->features, request.method.preparation());
        const Moments moments = normalize(input, request.method);
        const auto pooler = caches_->pooler(request.method, shape.channels);
        const at::Tensor normalized =
            moments.left.defined() && moments.left.is_same(moments.right)
                ? moments.left
                : input.decomposition().apply(gainsOf(analyze(request, progress)->spectrum, request.method));
        const at::Tensor descriptor = pooler->describe(moments);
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
        if (extraction->input.defined())
            arrays["input"] = toArray(extraction->input);
        if (!request.head.empty()) {
            const auto head = caches_->head(request.head);
            arrays["logits"] = toArray(head->after.logits(
                head->afterPooler->describe(caches_->extractionForHead(request, progress)->features)));
        } else if (extraction->logits.defined())
            arrays["logits"] = toArray(extraction->logits);
        return arrays;
    });
}

Request Analyzer::withFileDefaults(Request request, const Progress& progress) {
    if (!request.head.empty()) {
        const Request trained = caches_->head(request.head)->setting;
        request.model.name = trained.model.name;
        return request.asTrained(trained);
    }
    if (!namesHubModel(request.model.name)) {
        const ModelSummary summary = summarize(request.model, progress);
        request.framing = summary.framing.value_or(request.framing);
        request.method.center = request.method.center || summary.centered;
    }
    return request;
}

ModelSummary Analyzer::summarize(const ModelSettings& model, const Progress& progress) {
    return answering({.model = model}, progress,
                     [&](const Request& request) { return caches_->model(request.model, progress)->summary(); });
}

std::vector<LayerShape> Analyzer::layers(const Request& asked, const Progress& progress) {
    Request ofModel = asked;
    ofModel.input = asked.model.name; // For the blame.
    return answering(ofModel, progress, [&](const Request& request) {
        const auto model = caches_->modelFor(request, progress);
        const Network& network = model->network();
        std::vector<LayerShape> layers;
        for (const auto& shape :
             network.layerShapes(at::zeros({1, 3, request.framing.size.height, request.framing.size.width})))
            layers.push_back({network.layers()[layers.size()].name, shape[0], shape[1], shape[2]});
        return layers;
    });
}

Timings Analyzer::timeStages(const Request& asked, int runs, const Progress& progress) {
    return answering(asked, progress, [&](const Request& request) {
        Extraction work = *caches_->extraction(request, progress);
        Timings times;
        const auto time = [&, device = work.features.device()](const char* stage, const auto& task) {
            times.emplace_back(stage, warmMilliseconds(runs, [&] {
                                   task();
                                   synchronize(device);
                               }));
        };
        if (work.input.defined()) {
            const auto model = caches_->modelFor(request, progress);
            time("decode", [&] { decodeFor(*model, request, decodePhoto(request.input)); });
            const auto [backbone, classifier] = timeNetwork(*model, request, work.input, runs);
            times.insert(times.end(), {{"backbone", backbone}, {"classifier", classifier}});
        }
        const FeatureMatrix input = prepare(work.features, request.method.preparation());
        Spectrum spectrum;
        time("normalize", [&] { normalize(input, request.method); });
        time("exact", [&] {
            const Decomposition decomposition = input.decomposition();
            spectrum = decomposition.spectrum();
            std::ignore = decomposition.apply(powerGains(spectrum));
        });
        time("spectrum", [&] { std::ignore = spectrum.heatmap(gainsOf(spectrum, request.method)); });
        time("convergence", [&] { convergenceOf(spectrum, request.method); });
        return times;
    });
}

} // namespace rootscope
