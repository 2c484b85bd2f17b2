#include "engine/analysis/analyzer.h"
#include "engine/analysis/blame.h"
#include "engine/analysis/fallback.h"
#include "engine/experiments/feature_pass.h"
#include "engine/experiments/unseen_photos.h"

#include <numeric>

namespace rootscope {
namespace {

/// With the head's own numbers for the classes.
std::vector<Sample> photosToScore(const Dataset& dataset, const Head& head) {
    std::vector<Sample> samples = dataset.test;
    if (!dataset.ownSplit)
        samples.insert(samples.end(), dataset.train.begin(), dataset.train.end());
    std::vector<std::string> keys;
    std::ranges::transform(head.classes, std::back_inserter(keys), classKey);
    std::vector<ptrdiff_t> numbers;
    for (const std::string& name : dataset.classes) {
        const auto spelt = std::ranges::find(head.classes, name);
        numbers.push_back(spelt != head.classes.end() ? spelt - head.classes.begin()
                                                      : std::ranges::find(keys, classKey(name)) - keys.begin());
    }
    for (Sample& sample : samples) {
        if (numbers[sample.label] == std::ssize(head.classes))
            throw Error(Engine::tr("The data set has the class “%1”, which the head was not trained on."),
                        {dataset.classes[sample.label]});
        sample.label = static_cast<int>(numbers[sample.label]);
    }
    return samples;
}

Evaluation evaluateOnDevice(Analyzer& analyzer, const Setting& setting, const Dataset& dataset, bool flip,
                            const ExperimentWatcher& watcher) {
    const auto head = analyzer.resources().head(setting.head);
    const Setting trained = setting.asTrained(head->setting);
    // Features would not show which photos they were made from, so those that it has seen could be scored.
    if (dataset.ofFeatures && !head->isOfFeatureFiles())
        throw Error(Engine::tr("This head was trained on photos, so it is scored on photos only."));
    if (dataset.ofFeatures && flip)
        throw Error(Engine::tr("Feature files have no mirror images. Leave out --flip."));
    std::vector<Sample> samples = photosToScore(dataset, *head);
    if (samples.empty())
        throw Error(Engine::tr("There are no readable test photos."));
    FeaturePass pass(dataset.ofFeatures ? nullptr
                                        : analyzer.resources().modelFor(trained.model, trained.head, watcher.progress),
                     trained, samples, watcher);
    pass.expectChannels(head->channels);
    return blaming("", [&] {
        const std::set<std::string> seen = identitiesOf(head->trainedOn, dataset, watcher.progress);
        const std::vector<Head::Part> parts = head->parts();
        const at::Tensor sums =
            at::zeros({std::ssize(samples), std::ssize(parts), std::ssize(head->classes)}, at::kDouble);
        std::vector<LinearClassifier> classifiers;
        classifiers.reserve(parts.size());
        for (const Head::Part& part : parts)
            classifiers.push_back((*head.*part.classifier).on(pass.device()));
        const auto add = [&](int64_t i, size_t /*layer*/, const Features& features) {
            std::vector<at::Tensor> logits(parts.size());
            for (size_t part = 0; part < parts.size(); ++part)
                logits[part] = classifiers[part].logits(parts[part].pooler.describe(features));
            sums[i].add_(at::stack(logits).to(at::kCPU, at::kDouble).softmax(1), flip ? 0.5 : 1);
        };
        const std::vector<int64_t> rows = rowsToScore(samples, pass.run(samples, false, add, seen), seen, watcher);
        if (flip)
            pass.run(samples, true, add, seen);

        Evaluation evaluation{head->classes};
        if (head->probePooler)
            evaluation.probe = head->probePooler->settings();
        for (const int64_t row : rows) {
            const int truth = samples[row].label;
            const at::Tensor after = sums[row][0];
            const auto isRightBy = [&](int64_t part) {
                return part < std::ssize(parts) && sums[row][part].argmax().item<int>() == truth;
            };
            evaluation.verdicts.push_back({samples[row].path, truth, after.argmax().item<int>(),
                                           after.max().item<double>(), (after > after[truth]).sum().item<int>() < 5,
                                           isRightBy(1), isRightBy(2)});
        }
        return evaluation;
    });
}

} // namespace

double Evaluation::meanPerClass() const {
    const std::vector<std::vector<int>> counts = confusion();
    double sum = 0;
    int present = 0;
    for (size_t label = 0; label < counts.size(); ++label) {
        if (const int photos = std::reduce(counts[label].begin(), counts[label].end()); photos > 0) {
            sum += static_cast<double>(counts[label][label]) / photos;
            ++present;
        }
    }
    return sum / present;
}

std::vector<std::vector<int>> Evaluation::confusion() const {
    std::vector<std::vector<int>> counts(classes.size(), std::vector<int>(classes.size()));
    for (const Verdict& verdict : verdicts)
        ++counts[verdict.truth][verdict.predicted];
    return counts;
}

std::vector<Verdict> Evaluation::mistakes() const {
    std::vector<Verdict> wrong = verdicts;
    std::erase_if(wrong, [](const Verdict& verdict) { return verdict.truth == verdict.predicted; });
    std::ranges::stable_sort(wrong, std::greater(), &Verdict::probability);
    return wrong;
}

Evaluation evaluate(Analyzer& analyzer, const Setting& setting, const Dataset& dataset, bool flip,
                    const ExperimentWatcher& watcher) {
    return orOnTheCpu(setting, watcher.progress, [&](const Setting& settled) {
        return evaluateOnDevice(analyzer, settled, dataset, flip, watcher);
    });
}

} // namespace rootscope
