#pragma once

#include "engine/analysis/analysis.h"
#include "engine/core/progress.h"
#include "engine/io/datasets.h"
#include "engine/training/schedule.h"

#include <algorithm>

// Training, evaluating and comparing classifiers. The network runs once on each photo, and its features are kept on
// disk.
namespace rootscope {

class Analyzer;

/// Hears how the work goes, from any thread but from one at a time.
struct ExperimentWatcher {
    Progress progress;
    /// A photo that cannot be read is passed over.
    std::function<void(const Error&)> passedOver = [](const Error&) {};
    /// “fit”: leave-one-out accuracy against regularisation. “loss” and “held-out”: the loss of the training photos,
    /// and of the held-out ones, against epochs.
    std::function<void(const Curve&)> curve = [](const Curve&) {};
    /// A photo that can be read, but that would make a score false.
    std::function<void(const LeftOut&)> leftOut = [](const LeftOut&) {};
    /// What had to be chosen in reading a photo.
    std::function<void(const std::string& path, const Message&)> noted = [](const std::string&, const Message&) {};
};

/// Where fine-tuning keeps its state.
inline std::string resumePath(const std::string& headPath) {
    return headPath + ".resume";
}

/// How a state of the network does on the training photos that fine-tuning holds out.
struct HeldOutScore {
    double loss = 0, accuracy = 0;
};

struct TuningReport {
    std::string firstLayer; ///< That was trained; empty if the whole network was.
    std::vector<double> epochLosses;
    int heldOutPhotos = 0;
    std::vector<HeldOutScore> heldOut; ///< Of the frozen network, and then after each epoch. Empty if none is held out.
    int keptEpoch = 0;                 ///< Zero for the frozen network.
};

struct TrainingReport {
    int images = 0;
    int64_t descriptorSize = 0;
    double heldOutAccuracy = 0, heldOutAccuracyBefore = 0; ///< Leave-one-out, on the frozen network.
    MethodSettings probe;                                  ///< The standard probe of the same layer.
    double heldOutAccuracyOfProbe = 0;
    std::optional<TuningReport> tuning;
};

/// Fits a classifier to the setting's descriptors of the training photos, and two baselines: one without the
/// normalisation, and the standard probe. With a schedule it then trains the network too, resuming from `resumePath` if
/// that is of the same run.
TrainingReport train(Analyzer& analyzer, const Setting& setting, const Dataset& dataset,
                     const std::optional<Schedule>& schedule, const std::string& headPath,
                     const ExperimentWatcher& watcher);

struct Verdict {
    std::string path;
    int truth = 0, predicted = 0;
    double probability = 0; ///< Of the predicted class.
    bool inTopFive = false, rightBefore = false, rightByProbe = false;
};

struct Evaluation {
    std::vector<std::string> classes;
    std::vector<Verdict> verdicts;
    std::optional<MethodSettings> probe; ///< The head's standard probe, if it has one.

    template <class Test>
    [[nodiscard]] int count(Test test) const {
        return static_cast<int>(std::ranges::count_if(verdicts, test));
    }
    [[nodiscard]] int right() const {
        return count([](const Verdict& v) { return v.truth == v.predicted; });
    }
    template <class Test>
    [[nodiscard]] double share(Test test) const {
        return static_cast<double>(count(test)) / static_cast<double>(verdicts.size());
    }
    /// The mean of the classes' own accuracies, over those that have photos. No large class can hide a small one in it.
    [[nodiscard]] double meanPerClass() const;
    /// A row for each true class.
    [[nodiscard]] std::vector<std::vector<int>> confusion() const;
    /// The most confident first.
    [[nodiscard]] std::vector<Verdict> mistakes() const;
};

/// Scores the setting's head on the test photos, or on all where there is no split; never on one that it has seen, and
/// on each only once.
Evaluation evaluate(Analyzer& analyzer, const Setting& setting, const Dataset& dataset, bool flip,
                    const ExperimentWatcher& watcher);

/// Whether its dimension and seed have a say.
inline bool drawsSketch(const MethodSettings& method) {
    return method.chosenPooling() <= Pooling::ShiftedMaclaurin;
}

struct Contender {
    Setting setting; ///< With its layer spelt out.
    int64_t size = 0;
    double milliseconds = 0;        ///< From features to descriptor, for one photo, with nothing else running.
    std::vector<double> accuracies; ///< For each seed.
    double leaveOneOut = 0;         ///< The accuracy on the training photos, over all seeds: what to choose by.
    std::vector<double> scores;     ///< For each test photo, the share of seeds that got it right.
};

/// Trains and tests each setting on the same photos, with so many seeds from its own on if it draws a sketch. Each
/// network runs once, for all its layers. A test photo that is among the training photos is left out.
std::vector<Contender> compare(Analyzer& analyzer, const std::vector<Setting>& settings, int seeds,
                               const Dataset& dataset, const ExperimentWatcher& watcher);

/// Of the features that the setting gives for the data set.
bool hasClassToken(Analyzer& analyzer, const Setting& setting, const Dataset& dataset, const Progress& progress);

} // namespace rootscope
