#include "engine/analysis/resources.h"

#include "engine/analysis/blame.h"
#include "engine/core/device.h"
#include "engine/io/file_kinds.h"
#include "engine/io/files.h"

namespace rootscope {
namespace {

/// For failures that no other photo would escape.
template <class Work>
auto blamingModel(const std::string& subject, const Work& work) {
    try {
        return blaming(subject, work);
    } catch (Error& error) {
        error.ofModel = true;
        throw;
    }
}

} // namespace

std::string Resources::stamp(const ModelFiles& files) {
    std::string stamps;
    for (const auto& paths : {files.weights, files.configs}) {
        for (const std::string& path : paths)
            stamps += fileStamp(path);
    }
    return stamps;
}

std::string Resources::stamp(const Request& request) {
    const std::string common = fileStamp(request.input) + fileStamp(request.head);
    if (isFeatureFile(request.input))
        return common + fileStamp(photoBeside(request.input));
    return common + fileStamp(request.model.classes) +
           blamingModel(request.model.name, [&] { return stamp(presentModelFiles(request.model.name)); });
}

std::shared_ptr<const Model> Resources::model(const ModelSettings& settings, const Progress& progress) {
    return blamingModel(settings.name, [&] {
        // The hub is asked once only, or each photo would wait for an absent network again.
        const ModelFiles files = locations_
                                     .get({settings.name, stamp(presentModelFiles(settings.name))}, progress,
                                          [&] { return Location{locateModel(settings.name, progress)}; })
                                     ->files;
        return models_.get({settings, stamp(files) + fileStamp(settings.classes)}, progress,
                           [&] { return Model(settings, files, progress); });
    });
}

std::shared_ptr<const Head> Resources::head(const std::string& path) {
    selectDevice("cpu"); // This may be the first use of LibTorch.
    return blamingModel(path, [&] { return heads_.get(fileStamp(path), {}, [&] { return readHead(path); }); });
}

std::shared_ptr<const Model> Resources::modelFor(const Request& request, const Progress& progress) {
    if (request.head.empty())
        return model(request.model, progress);
    const auto trained = head(request.head);
    ModelSettings settings = request.model;
    // A tuned head brings its own network, so the one that it started from need not even be at hand.
    const bool vouched = trained->tuned && settings.name == trained->setting.model.name;
    if (!vouched && model(settings, progress)->fingerprint() != trained->fingerprint) {
        blamingModel(request.head, [&] {
            throw Error(
                Engine::tr(
                    "This head belongs to the model %1. The weights of %2 are not the ones that it was trained on."),
                {trained->setting.model.name, settings.name});
        });
    }
    if (trained->tuned)
        settings.name = request.head;
    return model(settings, progress);
}

std::shared_ptr<const Pooler> Resources::pooler(const MethodSettings& method, int64_t channels) {
    return poolers_.get({method, channels}, {}, [&] { return Pooler(method, channels); });
}

std::shared_ptr<const Extraction> Resources::extraction(Request request, const Progress& progress) {
    request = request.ofAnalysis();
    request.method = {};
    return extractions_.get({request, stamp(request)}, progress, [&] {
        if (isFeatureFile(request.input))
            return readFeatureFile(request);
        const Bitmap photo = decodePhoto(request.input); // First, so that a bad file starts no download.
        const auto network = modelFor(request, progress);
        Extraction result = decodeFor(*network, request, photo);
        blaming(request.model.name, [&] { runNetwork(*network, request, result, progress); });
        if (request.model.precision != Precision::Fp32 && request.model.precision != Precision::Fp64)
            result.precisionError = precisionError(request, result, progress);
        return result;
    });
}

double Resources::precisionError(const Request& request, const Extraction& seen, const Progress& progress) {
    Request setting = request;
    setting.input.clear();
    setting.crop = {};
    const auto measure = [&] {
        Request full = request;
        full.model.precision = Precision::Fp32;
        Extraction reference = seen;
        runNetwork(*modelFor(full, progress), full, reference, progress);
        const double size = reference.features.norm().item<double>();
        return Measure{at::dist(seen.features.to(at::kFloat), reference.features).item<double>() /
                       (size > 0 ? size : 1)};
    };
    return precisionErrors_.get(setting, progress, measure)->value;
}

std::shared_ptr<const Extraction> Resources::extractionForHead(const Request& request, const Progress& progress) {
    const auto trained = head(request.head);
    auto seen = extraction(request.asTrained(trained->setting), progress);
    if (seen->layer.channels != trained->channels)
        throw Error(Engine::tr("The head takes features of %1 channels, but these have %2."),
                    {std::to_string(trained->channels), std::to_string(seen->layer.channels)});
    return seen;
}

} // namespace rootscope
