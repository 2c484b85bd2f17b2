#include "engine/linalg/spectrum.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numeric>

namespace rootscope {
namespace {

/// For each location, the sum over directions of weight times term(coordinate).
template <class Term>
std::vector<double> weightedSum(const Spectrum& spectrum, const PerDirection& weights, const Term& term) {
    std::vector<double> sums(spectrum.locations);
    constexpr size_t together = 4; // Directions in each pass over the sums.
    for (size_t first = 0; first < weights.size(); first += together) {
        std::array<double, together> weight{};
        std::array<const float*, together> row{};
        for (size_t i = 0; i < together; ++i) {
            const size_t k = std::min(first + i, weights.size() - 1);
            weight[i] = k == first + i ? weights[k] : 0;
            row[i] = spectrum.coordinates.data() + k * spectrum.locations;
        }
        for (size_t n = 0; n < sums.size(); ++n)
            sums[n] += weight[0] * term(double{row[0][n]}) + weight[1] * term(double{row[1][n]}) +
                       (weight[2] * term(double{row[2][n]}) + weight[3] * term(double{row[3][n]}));
    }
    return sums;
}

std::vector<double> squaredNorms(const Spectrum& spectrum, const PerDirection& gains) {
    return weightedSum(spectrum, gains * gains, [](double coordinate) { return coordinate * coordinate; });
}

double ratioOrZero(double part, double whole) {
    return whole > 0 ? part / whole : 0;
}

} // namespace

int Spectrum::rank() const {
    return static_cast<int>(std::count_if(std::begin(values), std::end(values), [](double v) { return v > 0; }));
}

std::vector<float> Spectrum::heatmap(const PerDirection& gains) const {
    std::vector<float> norms(locations);
    std::ranges::transform(squaredNorms(*this, gains), norms.begin(), [](double sum) { return std::sqrt(sum); });
    return norms;
}

std::vector<float> Spectrum::bandShare(const PerDirection& gains, int first, int last) const {
    PerDirection inside = gains;
    for (int k = 0; k < static_cast<int>(inside.size()); ++k)
        inside[k] = k >= first && k <= last ? gains[k] : 0;
    std::vector<float> shares(locations);
    std::ranges::transform(squaredNorms(*this, inside), squaredNorms(*this, gains), shares.begin(), ratioOrZero);
    return shares;
}

std::vector<float> Spectrum::direction(const PerDirection& gains, int index) const {
    std::vector<float> row(locations);
    for (int64_t n = 0; n < locations; ++n)
        row[n] = static_cast<float>(gains[index] * coordinates.at(index * locations + n));
    return row;
}

PerDirection Spectrum::energy(const PerDirection& gains, int64_t location) const {
    const PerDirection squares = std::pow(column(gains, location), 2.0);
    return squares * ratioOrZero(1, squares.sum());
}

PerDirection Spectrum::column(const PerDirection& gains, int64_t location) const {
    PerDirection entries = gains;
    for (size_t k = 0; k < entries.size(); ++k)
        entries[k] *= coordinates.at(k * locations + location);
    return entries;
}

std::vector<float> Spectrum::similarity(const PerDirection& gains, const PerDirection& within, double length) const {
    const auto dots = weightedSum(*this, gains * within, [](double c) { return c; });
    const auto squares = squaredNorms(*this, gains);
    std::vector<float> cosines(locations);
    for (int64_t n = 0; n < locations; ++n)
        cosines[n] = static_cast<float>(ratioOrZero(dots[n], std::sqrt(squares[n]) * length));
    return cosines;
}

double effectiveRank(const PerDirection& values) {
    const double total = values.sum();
    double entropy = 0;
    for (const double value : values)
        entropy -= value > 0 ? value / total * std::log(value / total) : 0;
    return total > 0 ? std::exp(entropy) : 0;
}

double spectralDecay(const PerDirection& values) {
    PerDirection positive = values[values > 0.0];
    std::sort(std::begin(positive), std::end(positive), std::greater());
    constexpr size_t first = 10;
    const size_t last = std::min<size_t>(100, positive.size() * 4 / 5);
    if (last < first + 2)
        return std::numeric_limits<double>::quiet_NaN();
    PerDirection logIndices(last - first + 1);
    std::iota(std::begin(logIndices), std::end(logIndices), first);
    logIndices = std::log(logIndices);
    logIndices -= logIndices.sum() / static_cast<double>(logIndices.size());
    const PerDirection inRange = positive[std::slice(first - 1, logIndices.size(), 1)];
    return 2 * (logIndices * std::log(inRange)).sum() / (logIndices * logIndices).sum();
}

double conditionNumber(const PerDirection& values) {
    const PerDirection positive = values[values > 0.0];
    return positive.size() > 0 ? positive.max() / positive.min() : 0;
}

double relativeDistance(const PerDirection& actual, const PerDirection& expected) {
    const double scale = std::sqrt((expected * expected).sum());
    return std::sqrt(((actual - expected) * (actual - expected)).sum()) / (scale > 0 ? scale : 1);
}

} // namespace rootscope
