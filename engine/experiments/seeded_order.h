#pragma once

#include <numeric>
#include <random>
#include <vector>

namespace rootscope {

/// The numbers below `count`, in a drawn order. Not by std::shuffle, whose draws differ between libraries.
inline std::vector<size_t> drawnOrder(size_t count, std::mt19937_64& random) {
    std::vector<size_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    for (size_t place = 1; place < count; ++place)
        std::swap(order[place], order[random() % (place + 1)]);
    return order;
}

} // namespace rootscope
