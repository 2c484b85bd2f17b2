#pragma once

#include <span>
#include <utility>
#include <vector>

namespace rootscope {

/// Wilson's 95% interval for a share.
std::pair<double, double> confidenceInterval(int successes, int trials);

struct Estimate {
    double mean, low, high; ///< NaN without values; the last two also with only one.
    int count;
};

/// The mean of those values that are not NaN, with Student's 95% interval.
Estimate estimateMean(std::vector<double> values);

/// The two-sided p-value of the exact paired permutation test on each photo's score under two methods. Scores are
/// multiples of 1 / `seeds`; where they are 0 or 1, this is McNemar's exact test.
double pairedPValue(std::span<const double> first, std::span<const double> second, int seeds);

/// Holm's step-down correction for making all of these tests at once.
std::vector<double> holmCorrected(const std::vector<double>& pValues);

} // namespace rootscope
