#include "engine/analysis/analyzer.h"
#include "engine/analysis/blame.h"
#include "engine/analysis/fallback.h"
#include "engine/experiments/descriptor_table.h"
#include "engine/experiments/fine_tuning.h"
#include "engine/experiments/tuning_plan.h"
#include "engine/experiments/unseen_photos.h"
#include "engine/io/dataset_copies.h"

namespace rootscope {
namespace {

/// Leaves out the classes that have no photo among these, so that nothing of the test photos is in the head.
at::Tensor renumber(const at::Tensor& labels, const Dataset& dataset, std::vector<std::string>& names) {
    const auto [present, renumbered] = at::_unique(labels, true, true);
    names.clear();
    for (int64_t i = 0; i < present.size(0); ++i)
        names.push_back(dataset.classes[present[i].item<int64_t>()]);
    if (names.size() < 2)
        throw Error(Engine::tr("Training needs readable photos of at least two classes."));
    return renumbered;
}

RidgeFit fitWatched(const at::Tensor& descriptors, const at::Tensor& labels, const Head& head, c10::Device device,
                    const ExperimentWatcher& watcher) {
    std::map<double, double> trials;
    return fitRidge(descriptors, labels, std::ssize(head.classes), device, watcher.progress,
                    [&](const RidgeTrial& trial) {
                        trials[trial.regularization] = trial.accuracy;
                        Curve curve{"fit"};
                        for (const auto& [regularization, accuracy] : trials) {
                            curve.x.push_back(regularization);
                            curve.y.push_back(accuracy);
                        }
                        watcher.curve(curve);
                    });
}

/// Fits each of the head's classifiers to the frozen network. The samples become those that were used, with the head's
/// own numbers for their classes.
TrainingReport fitFrozen(Head& head, FeaturePass& pass, std::vector<Sample>& samples, const Dataset& dataset,
                         const ExperimentWatcher& watcher) {
    const std::vector<Head::Part> parts = head.parts();
    const int64_t count = std::ssize(samples);
    std::vector<at::Tensor> tables = descriptorTable(2 * count, parts[0].pooler.size()).chunk(2);
    tables.push_back(descriptorTable(count, parts[2].pooler.size()));
    const std::vector<int64_t> read =
        pass.run(samples, false, [&](int64_t row, size_t /*layer*/, const Features& features) {
            for (size_t index = 0; index < parts.size(); ++index)
                tables[index][row].copy_(parts[index].pooler.describe(features));
        });
    // A copy that stays in would give away the answer for the photo that is left out.
    const std::vector<int64_t> rows = distinctPhotos(samples, read, watcher.leftOut);
    const at::Tensor labels = renumber(labelsOf(samples, rows), dataset, head.classes);
    std::vector<double> accuracies;
    for (size_t index = 0; index < parts.size(); ++index) {
        const RidgeFit fit = fitWatched(keepRows(tables[index], rows), labels, head, pass.device(),
                                        index == 0 ? watcher : ExperimentWatcher{watcher.progress});
        head.*parts[index].classifier = fit.classifier;
        accuracies.push_back(fit.chosen.accuracy);
    }
    std::vector<Sample> used;
    for (const int64_t row : rows) {
        samples[row].label = labels[std::ssize(used)].item<int>();
        used.push_back(samples[row]);
        head.trainedOn.identities.insert(samples[row].identity);
    }
    samples = used;
    return {.images = static_cast<int>(rows.size()),
            .descriptorSize = parts[0].pooler.size(),
            .heldOutAccuracy = accuracies[0],
            .heldOutAccuracyBefore = accuracies[1],
            .probe = parts[2].pooler.settings(),
            .heldOutAccuracyOfProbe = accuracies[2]};
}

TrainingReport trainOnDevice(Analyzer& analyzer, const Setting& setting, const Dataset& dataset,
                             const std::optional<Schedule>& schedule, const std::string& headPath,
                             const ExperimentWatcher& watcher) {
    const auto model = dataset.ofFeatures ? nullptr : analyzer.resources().model(setting.model, watcher.progress);
    return blaming("", [&] {
        if (schedule && !model)
            throw Error(Engine::tr("Feature files have no network to fine-tune."));
        if (schedule && model->isBlackBox())
            throw Error(Engine::tr("A TorchScript or ONNX model cannot be fine-tuned. Save it with torch.export."));
        if (schedule) // What cannot be planned is refused before the network has run on every photo.
            std::ignore = TuningPlan(model->network(), setting.layer, *schedule, dataset.train, setting.method.seed);
        FeaturePass pass(model, setting, dataset.train, watcher);
        Head head{.setting = setting,
                  .channels = pass.shape().channels,
                  .probeMethod = standardProbe(pass.shape().hasClassToken).name};
        if (model) {
            head.fingerprint = model->fingerprint();
            head.setting.model.mean = model->summary().mean;
            head.setting.model.deviation = model->summary().deviation;
            head.trainedOn = photosSeenBy(*model, analyzer.resources());
        }
        head.makePoolers();

        std::vector<Sample> samples = dataset.train;
        TrainingReport report = fitFrozen(head, pass, samples, dataset, watcher);
        if (!schedule) {
            writeHead(headPath, head);
            return report;
        }
        const TunedNetwork tuned = fineTune(*model, pass, head, samples, *schedule, resumePath(headPath), watcher);
        head.tuned = !tuned.tensors.empty();
        writeHead(headPath, head, tuned.tensors,
                  head.tuned ? model->hints().entries : std::map<std::string, std::string>());
        std::filesystem::remove(resumePath(headPath));
        report.tuning = tuned.report;
        return report;
    });
}

} // namespace

TrainingReport train(Analyzer& analyzer, const Setting& setting, const Dataset& dataset,
                     const std::optional<Schedule>& schedule, const std::string& headPath,
                     const ExperimentWatcher& watcher) {
    return orOnTheCpu(setting, watcher.progress, [&](const Setting& settled) {
        return trainOnDevice(analyzer, settled, dataset, schedule, headPath, watcher);
    });
}

} // namespace rootscope
