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
    /// “fit”: held-out accuracy against regularisation. “loss”: the training loss against epochs.
    std::function<void(const Curve&)> curve = [](const Curve&) {};
};

struct TrainingReport {
    int images = 0;
    int64_t descriptorSize = 0;
    double heldOutAccuracy = 0, heldOutAccuracyBefore = 0; ///< Leave-one-out, on the frozen network.
    std::vector<double> epochLosses;
};

/// Fits a classifier to the setting's descriptors of the training photos, and its twin to the unnormalised ones. With
/// a schedule it then trains the network too, resuming from `<headPath>.resume` if that is of the same run.
TrainingReport train(Analyzer& analyzer, const Request& setting, const Dataset& dataset,
                     const std::optional<Schedule>& schedule, const std::string& headPath,
                     const ExperimentWatcher& watcher);

struct Verdict {
    std::string path;
    int truth = 0, predicted = 0;
    double probability = 0; ///< Of the predicted class.
    bool inTopFive = false, rightBefore = false;
};

struct Evaluation {
    std::vector<std::string> classes;
    std::vector<Verdict> verdicts;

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
    /// A row for each true class.
    [[nodiscard]] std::vector<std::vector<int>> confusion() const;
    /// The most confident first.
    [[nodiscard]] std::vector<Verdict> mistakes() const;
};

/// Scores the setting's head on the test photos; or, where there is no split, on all that it was not trained on.
Evaluation evaluate(Analyzer& analyzer, const Request& setting, const Dataset& dataset, bool flip,
                    const ExperimentWatcher& watcher);

struct Contender {
    MethodSettings method;
    int64_t size = 0;
    double milliseconds = 0;        ///< From features to descriptor, for one photo on one thread.
    std::vector<double> accuracies; ///< For each seed.
    std::vector<double> scores;     ///< For each test photo, the share of seeds that got it right.
};

/// Trains and tests each method, with so many seeds from its own on if it draws a sketch.
std::vector<Contender> compare(Analyzer& analyzer, const Request& setting, const std::vector<MethodSettings>& methods,
                               int seeds, const Dataset& dataset, const ExperimentWatcher& watcher);

} // namespace rootscope
