#pragma once

#include "engine/io/datasets.h"
#include "engine/training/fine_tuner.h"

namespace rootscope {

/// Which layers fine-tuning trains, and in which order it meets which photos. All follows from the arguments alone, so
/// a run that is stopped and resumed ends as one that is not.
class TuningPlan {
public:
    struct Turn {
        int64_t row;
        bool flipped;
    };

    /// Throws if the schedule names no layer up to the `last`, or leaves no photo to hold out or to train on.
    TuningPlan(const Network& network, const std::string& last, const Schedule& schedule,
               const std::vector<Sample>& samples, int seed);

    TunedPart part;
    std::string firstLayer; ///< Empty for the whole network.
    double shareOfLayers = 1;
    std::vector<int64_t> trained, heldOut; ///< Rows, in order.

    [[nodiscard]] int64_t stepsPerEpoch() const;
    [[nodiscard]] int64_t steps() const { return stepsPerEpoch() * schedule_.epochs; }
    [[nodiscard]] std::vector<Turn> batchOf(int64_t step) const;
    /// From the losses of the steps so far: the means of whole epochs, and what the next step's rates are multiplied
    /// by.
    [[nodiscard]] std::vector<double> epochLosses(const std::vector<double>& losses) const;
    [[nodiscard]] double slowingAfter(const std::vector<double>& losses) const;

private:
    void chooseLayers(const Network& network, const std::string& last);
    void holdOut(const std::vector<Sample>& samples);

    Schedule schedule_;
    uint64_t seed_;
};

} // namespace rootscope
