#include "engine/experiments/fine_tuning.h"

#include "engine/analysis/photo_stream.h"
#include "engine/analysis/stored_tensors.h"
#include "engine/core/tensor.h"
#include "engine/experiments/descriptor_table.h"
#include "engine/experiments/tuning_plan.h"
#include "engine/io/files.h"

#include <future>

namespace rootscope {
namespace {

constexpr std::chrono::seconds betweenCheckpoints{60};
const std::string bestPrefix = "optimizer.best.";

/// A ridge fit has its own training photos right with a loss near zero, which leaves no gradient but noise. Its logits
/// are scaled by this, which brings that loss to about that of unseen photos.
constexpr double softening = 0.3;

std::string signatureOf(const Head& head, const std::vector<Sample>& samples, const Schedule& schedule) {
    std::string text = c10::str(
        head.fingerprint, describeExtraction(head.setting), describeMethodSettings(head.setting.method), schedule.batch,
        '|', schedule.rate, '|', schedule.classifierRate, '|', schedule.weightDecay, '|', schedule.patience, '|',
        schedule.from, '|', schedule.heldOut, '|', schedule.optimizer == Optimizer::Adam ? schedule.epochs : 0);
    for (const Sample& sample : samples)
        text += c10::str(sample.identity, sample.bannerRows, ':', sample.label, '|');
    return textHash(text);
}

Weights::Map usedTensorsOf(const Model& model) {
    Weights::Map network = takeTensors(readWeights(model.files()));
    for (const std::string& name : model.summary().unused)
        network.erase(name);
    return network;
}

class TuningRun {
public:
    TuningRun(const Model& model, FeaturePass& pass, const Head& head, const std::vector<Sample>& samples,
              const Schedule& schedule, std::string statePath, const ExperimentWatcher& watcher)
        : pass_(pass), head_(head), samples_(samples), schedule_(schedule), statePath_(std::move(statePath)),
          watcher_(watcher), plan_(model.network(), head.setting.layer, schedule, samples, head.setting.method.seed),
          metadata_(model.hints().entries),
          tuner_(usedTensorsOf(model), model.hints(), plan_.part, head.afterPooler.value(),
                 startingClassifier(model.network()), pass.device(), largestGroup()) {
        metadata_["signature"] = signatureOf(head, samples, schedule);
        resume();
    }

    void train() try {
        std::future<Batch> next = fetch(stepsDone());
        for (judgeIfDue(); stepsDone() < plan_.steps(); judgeIfDue()) {
            watcher_.progress.report(
                {Engine::tr("Fine-tuning, epoch %1 of %2"),
                 {std::to_string(stepsDone() / plan_.stepsPerEpoch() + 1), std::to_string(schedule_.epochs)}},
                static_cast<double>(stepsDone()) / static_cast<double>(plan_.steps()));
            const Batch batch = next.get();
            next = fetch(stepsDone() + 1);
            const double loss = tuner_.differentiate(batch.photos, batch.labels, watcher_.progress);
            tuner_.step(schedule_, stepsDone() + 1, plan_.slowingAfter(losses_));
            losses_.push_back(static_cast<float>(loss)); // As the state file rounds it.
            watcher_.curve(
                {"loss", toVector(at::arange(1, stepsDone() + 1, at::kDouble) / plan_.stepsPerEpoch()), losses_});
            if (std::chrono::steady_clock::now() - saved_ > betweenCheckpoints)
                save();
        }
    } catch (const Cancelled&) {
        save();
        throw;
    }

    TunedNetwork finish(Head& head) try {
        TunedNetwork tuned{
            .report = {plan_.firstLayer, plan_.epochLosses(losses_), static_cast<int>(plan_.heldOut.size())}};
        for (size_t epoch = 0; epoch < heldOutLosses_.size(); ++epoch)
            tuned.report.heldOut.push_back({heldOutLosses_[epoch], heldOutAccuracies_[epoch]});
        tuned.report.keptEpoch = plan_.heldOut.empty() ? schedule_.epochs : bestEpoch();
        if (tuned.report.keptEpoch == 0)
            return tuned;
        const bool withMirrors = !plan_.heldOut.empty(); // Or no photo could judge the penalty.
        const std::vector<Head::Part> parts = head.parts();
        const std::vector<at::Tensor> tables = describeAll(tuner_.snapshot(best_), parts, views(withMirrors));
        for (size_t index = 0; index < parts.size(); ++index)
            head.*parts[index].classifier = fitToAll(tables[index], withMirrors).classifier;
        tuned.tensors = best_;
        tuned.tensors.insert(tuner_.state().begin(), tuner_.state().end());
        std::erase_if(tuned.tensors, [](const auto& entry) { return !entry.first.starts_with("network."); });
        return tuned;
    } catch (const Cancelled&) {
        save();
        throw;
    }

private:
    struct Batch {
        std::vector<Network::State> photos;
        std::vector<int64_t> labels;
    };

    [[nodiscard]] int64_t stepsDone() const { return std::ssize(losses_); }
    [[nodiscard]] int bestEpoch() const {
        return static_cast<int>(std::ranges::min_element(heldOutLosses_) - heldOutLosses_.begin());
    }

    /// The weights are made ready once for each group, so a CPU takes as many photos as fit in a fixed budget.
    [[nodiscard]] size_t largestGroup() const {
        constexpr double budget = 2e9;
        constexpr double bytesPerPixel = 4000; // All of VGG's maps, with their gradients.
        const PixelSize size = head_.setting.framing.size;
        const double fitting = budget / (bytesPerPixel * size.width * size.height * plan_.shareOfLayers);
        return pass_.device().is_cpu() ? static_cast<size_t>(std::clamp<double>(fitting, 1, schedule_.batch))
                                       : schedule_.batch;
    }

    /// Each sample as it is; then, if asked for, the mirror image of each that is trained on. That of a held-out photo
    /// would give its answer away.
    [[nodiscard]] std::vector<TuningPlan::Turn> views(bool withMirrors) const {
        std::vector<TuningPlan::Turn> all;
        all.reserve(samples_.size() + plan_.trained.size());
        for (int64_t row = 0; row < std::ssize(samples_); ++row)
            all.push_back({row, false});
        for (const int64_t row : withMirrors ? plan_.trained : std::vector<int64_t>())
            all.push_back({row, true});
        return all;
    }

    /// A table of the views' descriptors for each part.
    std::vector<at::Tensor> describeAll(const Network& network, std::span<const Head::Part> parts,
                                        const std::vector<TuningPlan::Turn>& views) {
        std::vector<at::Tensor> tables;
        for (const Head::Part& part : parts)
            tables.push_back(descriptorTable(std::ssize(views), part.pooler.size()));
        streamPhotos(views.size(), head_.setting.framing, watcher_.progress,
                     [&](size_t view, const Progress& progress) {
                         progress.checkpoint();
                         const Network::State state =
                             pass_.frozenState(samples_[views[view].row], views[view].flipped, plan_.part.frozen);
                         const Features features = network.runOn(state, plan_.part.frozen, plan_.part.last).item(0);
                         for (size_t index = 0; index < parts.size(); ++index)
                             tables[index][static_cast<int64_t>(view)].copy_(parts[index].pooler.describe(features));
                         return [] {};
                     });
        return tables;
    }

    at::Tensor describeSamples(const Network& network) {
        return describeAll(network, std::array{head_.parts().front()}, views(false))[0];
    }

    /// Each held-out photo is scored by a network that never saw it, and a classifier fitted to all other photos.
    [[nodiscard]] RidgeFit fitToAll(const at::Tensor& table, bool withMirrors = false) const {
        std::vector<int64_t> rows;
        std::ranges::transform(views(withMirrors), std::back_inserter(rows), &TuningPlan::Turn::row);
        return fitRidge(table, labelsOf(samples_, rows), std::ssize(head_.classes), pass_.device(),
                        watcher_.progress.unreported(), {}, plan_.heldOut);
    }

    LinearClassifier startingClassifier(const Network& frozen) {
        watcher_.progress.report({Engine::tr("Preparing to fine-tune")}, -1);
        const at::Tensor table = describeSamples(frozen);
        const RidgeFit fit =
            fitRidge(table.index_select(0, at::tensor(plan_.trained)), labelsOf(samples_, plan_.trained),
                     std::ssize(head_.classes), pass_.device(), watcher_.progress.unreported());
        if (!plan_.heldOut.empty())
            record(fitToAll(table).chosen);
        return {fit.classifier.weight * softening, fit.classifier.bias * softening};
    }

    void record(const RidgeTrial& score) {
        heldOutLosses_.push_back(static_cast<float>(score.loss));
        heldOutAccuracies_.push_back(static_cast<float>(score.accuracy));
        watcher_.curve({"held-out", toVector(at::arange(std::ssize(heldOutLosses_))), heldOutLosses_});
    }

    void judgeIfDue() {
        const int64_t epochsDone = stepsDone() / plan_.stepsPerEpoch();
        if (plan_.heldOut.empty() || std::ssize(heldOutLosses_) > epochsDone)
            return;
        record(fitToAll(describeSamples(tuner_.snapshot())).chosen);
        if (bestEpoch() == epochsDone)
            best_ = tuner_.changedTensors();
    }

    /// While a GPU works on one batch, the idle processor fetches the next.
    std::future<Batch> fetch(int64_t step) {
        const bool ahead = pass_.device().is_cuda() && step < plan_.steps();
        return std::async(ahead ? std::launch::async : std::launch::deferred, [this, step] {
            const std::vector<TuningPlan::Turn> turns = plan_.batchOf(step);
            Batch batch{std::vector<Network::State>(turns.size()), std::vector<int64_t>(turns.size())};
            parallelTasks(std::ssize(turns), [&](int64_t i) {
                batch.photos[i] = pass_.frozenState(samples_[turns[i].row], turns[i].flipped, plan_.part.frozen);
                batch.labels[i] = samples_[turns[i].row].label;
            });
            return batch;
        });
    }

    auto histories() {
        return std::array{std::pair("optimizer.losses", &losses_),
                          std::pair("optimizer.held_out_losses", &heldOutLosses_),
                          std::pair("optimizer.held_out_accuracies", &heldOutAccuracies_)};
    }

    void save() {
        if (losses_.empty())
            return;
        Weights::Map state = tuner_.state();
        for (const auto& [name, tensor] : best_)
            state[bestPrefix + name] = tensor;
        for (const auto& [name, history] : histories()) {
            if (!history->empty())
                state[name] = at::tensor(*history);
        }
        writeAtomically(statePath_, encodeTensors(state, metadata_));
        saved_ = std::chrono::steady_clock::now();
    }

    /// Only from a sound state of this very run.
    void resume() try {
        WeightFile file = readWeights({{statePath_}});
        Weights::Map state = tensorsOf(file);
        const auto losses = state.find("optimizer.losses");
        if (file.metadata["signature"] != metadata_["signature"] || losses == state.end() ||
            losses->second.numel() > plan_.steps())
            return;
        for (const auto& [name, history] : histories()) {
            if (const auto stored = state.extract(name))
                *history = toVector(stored.mapped());
        }
        for (const auto& [name, tensor] : state) {
            if (name.starts_with(bestPrefix))
                best_[name.substr(bestPrefix.size())] = tensor.clone();
        }
        std::erase_if(state, [](const auto& entry) { return entry.first.starts_with(bestPrefix); });
        tuner_.restore(state);
    } catch (const Error&) {
        // There is none, so it starts afresh.
    }

    FeaturePass& pass_;
    const Head& head_;
    const std::vector<Sample>& samples_;
    const Schedule& schedule_;
    std::string statePath_;
    const ExperimentWatcher& watcher_;
    TuningPlan plan_;
    std::map<std::string, std::string> metadata_;
    std::vector<double> losses_;                            ///< Of each step.
    std::vector<double> heldOutLosses_, heldOutAccuracies_; ///< Of the frozen network, and after each epoch.
    Weights::Map best_;
    std::chrono::steady_clock::time_point saved_ = std::chrono::steady_clock::now();
    FineTuner tuner_; // Last, as its classifier is made with the others' help.
};

} // namespace

TunedNetwork fineTune(const Model& model, FeaturePass& pass, Head& head, const std::vector<Sample>& samples,
                      const Schedule& schedule, const std::string& statePath, const ExperimentWatcher& watcher) {
    TuningRun run(model, pass, head, samples, schedule, statePath, watcher);
    run.train();
    return run.finish(head);
}

} // namespace rootscope
