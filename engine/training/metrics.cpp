#include "engine/training/metrics.h"

#include <algorithm>
#include <cmath>

namespace rootscope {

std::pair<double, double> confidenceInterval(int successes, int trials) {
    constexpr double z = 1.959964;
    const double n = trials;
    const double middle = (successes + z * z / 2) / (n + z * z);
    const double reach = z / (n + z * z) * std::sqrt(successes * (n - successes) / n + z * z / 4);
    return {std::max(0.0, middle - reach), std::min(1.0, middle + reach)};
}

double pairedPValue(std::span<const double> first, std::span<const double> second) {
    const auto n = static_cast<double>(first.size());
    double sum = 0;
    double squares = 0;
    for (size_t i = 0; i < first.size(); ++i) {
        sum += first[i] - second[i];
        squares += std::pow(first[i] - second[i], 2);
    }
    if (sum == 0 || n < 2)
        return 1;
    const double variance = std::max(0.0, squares - sum * sum / n) / (n - 1);
    return std::erfc(std::abs(sum) / std::sqrt(2 * n * variance));
}

} // namespace rootscope
