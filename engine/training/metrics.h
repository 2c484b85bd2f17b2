#pragma once

#include <span>
#include <utility>

namespace rootscope {

/// Wilson's 95% interval for a share.
std::pair<double, double> confidenceInterval(int successes, int trials);

/// The two-sided p-value of a paired t-test on each photo's score under two methods, by the normal approximation.
double pairedPValue(std::span<const double> first, std::span<const double> second);

} // namespace rootscope
