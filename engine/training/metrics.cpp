#include "engine/training/metrics.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace rootscope {

std::pair<double, double> confidenceInterval(int successes, int trials) {
    constexpr double z = 1.959964;
    const double n = trials;
    const double middle = (successes + z * z / 2) / (n + z * z);
    const double reach = z / (n + z * z) * std::sqrt(successes * (n - successes) / n + z * z / 4);
    return {std::max(0.0, middle - reach), std::min(1.0, middle + reach)};
}

Estimate estimateMean(std::vector<double> values) {
    std::erase_if(values, [](double value) { return std::isnan(value); });
    const auto count = static_cast<double>(values.size());
    const double mean = std::reduce(values.begin(), values.end()) / count;
    const double squares = std::transform_reduce(values.begin(), values.end(), 0.0, std::plus(),
                                                 [&](double value) { return (value - mean) * (value - mean); });
    // Student's quantile. From five degrees of freedom on, its series in their inverse is good to a thousandth.
    constexpr std::array forFewValues{12.706, 4.303, 3.182, 2.776};
    const double inverse = 1 / (count - 1);
    const double quantile = count >= 2 && count <= 5
                                ? forFewValues.at(values.size() - 2)
                                : 1.959964 + inverse * (2.37227 + inverse * (2.8225 + inverse * 2.5558));
    const double reach = quantile * std::sqrt(squares * inverse / count);
    return {mean, mean - reach, mean + reach, static_cast<int>(values.size())};
}

double pairedPValue(std::span<const double> first, std::span<const double> second, int seeds) {
    std::vector<size_t> gaps;
    size_t firstAhead = 0;
    size_t secondAhead = 0;
    for (size_t photo = 0; photo < first.size(); ++photo) {
        const auto gap = static_cast<size_t>(std::lround(std::abs(first[photo] - second[photo]) * seeds));
        if (gap > 0)
            gaps.push_back(gap);
        if (first[photo] > second[photo])
            firstAhead += gap;
        else
            secondAhead += gap;
    }
    // If the methods are alike, each gap favours either by the toss of a coin. These are the chances of each total in
    // favour of the loser, up to the one that was seen.
    std::vector<double> chances(std::min(firstAhead, secondAhead) + 1);
    chances[0] = 1;
    for (const size_t gap : gaps) {
        for (size_t total = chances.size(); total-- > 0;)
            chances[total] = (chances[total] + (total >= gap ? chances[total - gap] : 0)) / 2;
    }
    return std::min(1.0, 2 * std::accumulate(chances.begin(), chances.end(), 0.0));
}

std::vector<double> holmCorrected(const std::vector<double>& pValues) {
    std::vector<size_t> ascending(pValues.size());
    std::iota(ascending.begin(), ascending.end(), 0);
    std::ranges::sort(ascending, {}, [&](size_t test) { return pValues[test]; });
    std::vector<double> corrected(pValues.size());
    double largest = 0;
    size_t remaining = pValues.size();
    for (const size_t test : ascending) {
        largest = std::max(largest, static_cast<double>(remaining--) * pValues[test]);
        corrected[test] = std::min(1.0, largest);
    }
    return corrected;
}

} // namespace rootscope
