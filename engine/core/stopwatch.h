#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <string>
#include <vector>

namespace rootscope {

/// Milliseconds, by name.
using Timings = std::vector<std::pair<std::string, double>>;

template <class Work>
double millisecondsOf(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// By nearest rank; `fraction` runs from 0 to 1.
template <class Number>
Number percentile(std::vector<Number> values, double fraction) {
    const auto chosen = values.begin() + std::lround(fraction * static_cast<double>(values.size() - 1));
    std::nth_element(values.begin(), chosen, values.end());
    return *chosen;
}

/// The median of `runs` timings, after one run to warm up.
template <class Work>
double warmMilliseconds(int runs, const Work& work) {
    work();
    std::vector<double> samples(runs);
    for (double& sample : samples)
        sample = millisecondsOf(work);
    return percentile(samples, 0.5);
}

} // namespace rootscope
