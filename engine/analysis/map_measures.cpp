#include "engine/analysis/map_measures.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace rootscope {
namespace {

template <class Key>
std::vector<size_t> cellsInOrder(size_t count, const Key& key) {
    std::vector<size_t> cells(count);
    std::iota(cells.begin(), cells.end(), 0);
    std::ranges::sort(cells, {}, key);
    return cells;
}

/// Less their mean.
std::vector<double> ranksOf(const std::vector<float>& values) {
    const std::vector<size_t> order = cellsInOrder(values.size(), [&](size_t cell) { return values[cell]; });
    std::vector<double> ranks(values.size());
    for (size_t first = 0, end = 0; first < order.size(); first = end) {
        for (end = first + 1; end < order.size() && values[order[end]] == values[order[first]];)
            ++end;
        for (size_t place = first; place < end; ++place)
            ranks[order[place]] = (static_cast<double>(first + end) - static_cast<double>(order.size())) / 2;
    }
    return ranks;
}

double dotOf(const std::vector<double>& a, const std::vector<double>& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

} // namespace

std::optional<double> rankCorrelation(const std::vector<float>& a, const std::vector<float>& b) {
    const std::vector<double> first = ranksOf(a);
    const std::vector<double> second = ranksOf(b);
    const double sizes = std::sqrt(dotOf(first, first) * dotOf(second, second));
    return sizes > 0 ? std::optional(dotOf(first, second) / sizes) : std::nullopt;
}

std::vector<float> rankMatchedControl(const std::vector<float>& before, const std::vector<float>& after) {
    std::vector<float> sorted = after;
    std::ranges::sort(sorted);
    std::vector<float> control(after.size());
    // Cells that were tied keep the order that they have after, so that no tie counts as a move.
    auto value = sorted.begin();
    for (const size_t cell :
         cellsInOrder(after.size(), [&](size_t each) { return std::pair(before[each], after[each]); }))
        control[cell] = *value++;
    return control;
}

double contrastOf(const std::vector<float>& map) {
    const auto count = static_cast<double>(map.size());
    const double mean = std::reduce(map.begin(), map.end(), 0.0) / count;
    const double squares = std::transform_reduce(map.begin(), map.end(), 0.0, std::plus(),
                                                 [&](double value) { return (value - mean) * (value - mean); });
    return mean > 0 ? std::sqrt(squares / count) / mean : 0;
}

Localization localizationOf(const std::vector<float>& map, int64_t width, const Region& covered,
                            const Annotation& annotation) {
    constexpr double unknown = std::numeric_limits<double>::quiet_NaN();
    Localization result{unknown, unknown, unknown};
    const auto [least, most] = std::ranges::minmax(map);
    if (least == most)
        return result;
    const int64_t height = std::ssize(map) / width;
    const auto isInBox = [&](int64_t cell) {
        const int64_t row = cell / width;
        const double x =
            covered.x + covered.width * (static_cast<double>(cell % width) + 0.5) / static_cast<double>(width);
        const double y = covered.y + covered.height * (static_cast<double>(row) + 0.5) / static_cast<double>(height);
        return std::ranges::any_of(annotation.boxes, [&](const Annotation::Box& box) {
            return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
        });
    };
    if (!annotation.boxes.empty()) {
        double inside = 0;
        for (int64_t cell = 0; cell < std::ssize(map); ++cell)
            inside += isInBox(cell) ? map[cell] : 0;
        result.pointing = isInBox(std::ranges::max_element(map) - map.begin()) ? 1 : 0;
        result.boxShare = inside / std::reduce(map.begin(), map.end(), 0.0);
    }
    // The first value at or above the percentile, were that interpolated between two.
    std::vector<float> sorted = map;
    const auto threshold = sorted.begin() + (4 * (std::ssize(map) - 1) + 4) / 5;
    std::ranges::nth_element(sorted, threshold);
    const auto cellAlong = [](double fraction, int64_t cells) {
        return std::min(static_cast<int64_t>(fraction * static_cast<double>(cells)), cells - 1);
    };
    double seen = 0;
    double found = 0;
    for (const Annotation::Point& part : annotation.parts) {
        const double x = (part.x - covered.x) / covered.width;
        const double y = (part.y - covered.y) / covered.height;
        if (x >= 0 && x <= 1 && y >= 0 && y <= 1) {
            ++seen;
            found += map[cellAlong(y, height) * width + cellAlong(x, width)] >= *threshold ? 1 : 0;
        }
    }
    result.parts = seen > 0 ? found / seen : unknown;
    return result;
}

} // namespace rootscope
