#include "engine/analysis/analyzer.h"
#include "engine/analysis/blame.h"
#include "engine/analysis/fallback.h"
#include "engine/core/tensor.h"
#include "engine/experiments/descriptor_table.h"
#include "engine/experiments/feature_pass.h"
#include "engine/experiments/layer_groups.h"
#include "engine/experiments/unseen_photos.h"
#include "engine/io/dataset_copies.h"

namespace rootscope {
namespace {

/// One seed of one contender.
struct Entry {
    size_t contender;
    Pooler pooler;
    at::Tensor table;
    c10::Device device;
};

MethodSettings normalizationOf(MethodSettings method) {
    method.pooling.reset();
    method.seed = 0;
    return method;
}

/// Apart from the pass, in which every thread's network competes with it for the device.
double timeDescribing(const Pooler& pooler, const Features& features) {
    return warmMilliseconds(3, [&] {
        std::ignore = pooler.describe(features);
        synchronize(features.map.device());
    });
}

/// Neighbours that differ only in how they pool share their normalisation.
void describeInto(const std::vector<Entry>& entries, int64_t row, const Features& features, const Progress& progress) {
    std::optional<MethodSettings> normalizedBy;
    Moments moments;
    for (const Entry& entry : entries) {
        progress.checkpoint();
        const MethodSettings& method = entry.pooler.settings();
        if (std::exchange(normalizedBy, normalizationOf(method)) != normalizationOf(method))
            moments = normalize(prepare(features.map, method.preparation()), method);
        entry.table[row].copy_(method.readsClassToken() ? entry.pooler.describe(features)
                                                        : entry.pooler.describe(moments));
    }
}

std::shared_ptr<const Model> modelOf(Analyzer& analyzer, const Setting& setting, const Dataset& dataset,
                                     const Progress& progress) {
    return dataset.ofFeatures ? nullptr : analyzer.resources().model(setting.model, progress);
}

class Comparison {
public:
    Comparison(Analyzer& analyzer, const std::vector<Setting>& settings, int seeds, const Dataset& dataset,
               const ExperimentWatcher& watcher)
        : analyzer_(analyzer), seeds_(seeds), dataset_(dataset), watcher_(watcher), samples_(dataset.train) {
        samples_.insert(samples_.end(), dataset.test.begin(), dataset.test.end());
        readable_.resize(samples_.size());
        std::iota(readable_.begin(), readable_.end(), 0);
        for (const Setting& setting : settings)
            contenders_.push_back({setting});
        for (const LayerGroup& group : groupByNetwork(settings)) {
            orOnTheCpu(group.network, watcher.progress,
                       [&](const Setting& settled) { blaming("", [&] { describe(group, settled); }); });
        }
    }

    std::vector<Contender> scored() && {
        const auto firstTest = std::ranges::lower_bound(readable_, std::ssize(dataset_.train));
        std::vector<int64_t> rows = distinctPhotos(samples_, {readable_.begin(), firstTest}, watcher_.leftOut);
        if (std::ranges::all_of(rows, [&](int64_t row) { return samples_[row].label == samples_[rows[0]].label; }))
            throw Error(Engine::tr("Training needs readable photos of at least two classes."));
        const int64_t training = std::ssize(rows);
        for (const int64_t row : rows)
            seen_.insert(samples_[row].identity);
        std::ranges::copy(rowsToScore(samples_, {firstTest, readable_.end()}, seen_, watcher_),
                          std::back_inserter(rows));
        for (size_t i = 0; i < entries_.size(); ++i) {
            watcher_.progress.report({Engine::tr("Fitting %1 classifiers"), {std::to_string(entries_.size())}},
                                     static_cast<double>(i) / static_cast<double>(entries_.size()));
            blaming("", [&] { score(entries_[i], rows, training); });
        }
        return std::move(contenders_);
    }

private:
    [[nodiscard]] int seedsOf(const Contender& contender) const {
        return drawsSketch(contender.setting.method) ? seeds_ : 1;
    }

    void describe(const LayerGroup& group, const Setting& settled) {
        const auto model = modelOf(analyzer_, settled, dataset_, watcher_.progress);
        FeaturePass pass(model, settled, samples_, watcher_, group.layers);
        std::vector<std::vector<Entry>> entries(group.layers.size());
        for (size_t layer = 0; layer < entries.size(); ++layer) {
            for (const size_t index : group.settingsOfLayer[layer]) {
                Contender& contender = contenders_[index];
                contender.setting.layer = pass.shape(layer).name;
                MethodSettings method = contender.setting.method;
                for (int i = 0; i < seedsOf(contender); ++i, ++method.seed) {
                    const Pooler pooler(method, pass.shape(layer).channels);
                    entries[layer].push_back(
                        {index, pooler, spilledTable(std::ssize(samples_), pooler.size()), pass.device()});
                    contender.size = pooler.size();
                }
            }
        }
        std::vector<std::once_flag> kept(entries.size());
        std::vector<Features> examples(entries.size());
        const auto use = [&](int64_t row, size_t layer, const Features& features) {
            std::call_once(kept[layer], [&] { examples[layer] = {features.map.clone(), features.classToken}; });
            describeInto(entries[layer], row, features, watcher_.progress);
        };
        const std::vector<int64_t> read = pass.run(samples_, false, use);
        std::erase_if(readable_, [&](int64_t row) { return !std::ranges::binary_search(read, row); });
        if (model)
            seen_.merge(identitiesOf(photosSeenBy(*model, analyzer_.resources()), dataset_, watcher_.progress));
        for (size_t layer = 0; layer < entries.size() && !read.empty(); ++layer) {
            for (const Entry& entry : entries[layer]) {
                if (Contender& contender = contenders_[entry.contender];
                    entry.pooler.settings() == contender.setting.method)
                    contender.milliseconds = timeDescribing(entry.pooler, examples[layer]);
                entries_.push_back(entry);
            }
        }
    }

    /// The first so many rows are for training.
    void score(Entry& entry, const std::vector<int64_t>& rows, int64_t training) {
        const at::Tensor labels = labelsOf(samples_, rows);
        const at::Tensor table = keepRows(std::exchange(entry.table, {}), rows);
        const RidgeFit fit = fitRidge(table.slice(0, 0, training), labels.slice(0, 0, training),
                                      std::ssize(dataset_.classes), entry.device, watcher_.progress.unreported());
        const at::Tensor right =
            (fit.classifier.logits(table.slice(0, training)).argmax(1) == labels.slice(0, training)).to(at::kDouble);
        Contender& contender = contenders_[entry.contender];
        const at::Tensor share = right / seedsOf(contender);
        contender.accuracies.push_back(right.mean().item<double>());
        contender.leaveOneOut += fit.chosen.accuracy / seedsOf(contender);
        contender.scores = toVector(contender.scores.empty() ? share : share + at::tensor(contender.scores));
    }

    Analyzer& analyzer_;
    int seeds_;
    const Dataset& dataset_;
    const ExperimentWatcher& watcher_;
    std::vector<Sample> samples_;
    std::vector<int64_t> readable_; ///< By every network.
    std::set<std::string> seen_;    ///< By any.
    std::vector<Contender> contenders_;
    std::vector<Entry> entries_;
};

} // namespace

std::vector<Contender> compare(Analyzer& analyzer, const std::vector<Setting>& settings, int seeds,
                               const Dataset& dataset, const ExperimentWatcher& watcher) {
    return Comparison(analyzer, settings, seeds, dataset, watcher).scored();
}

bool hasClassToken(Analyzer& analyzer, const Setting& setting, const Dataset& dataset, const Progress& progress) {
    return orOnTheCpu(setting, progress, [&](const Setting& settled) {
        const ExperimentWatcher watcher{progress};
        return FeaturePass(modelOf(analyzer, settled, dataset, progress), settled, dataset.train, watcher)
            .shape()
            .hasClassToken;
    });
}

} // namespace rootscope
