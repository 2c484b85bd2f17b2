#pragma once

#include "engine/core/vectors.h"

#include <ATen/Parallel.h>

#include <atomic>
#include <vector>

namespace rootscope {

/// Those that a parallel loop would get here: one inside another has a single thread.
inline int64_t threadsAtHand() {
    return at::in_parallel_region() ? 1 : at::get_num_threads();
}

/// Runs task(0) ... task(count - 1) on LibTorch's threads. Each starts on a share of its own, so that it finds in its
/// cache what it wrote in the step before. Then it helps with the other shares, so that uneven tasks, or a core that is
/// busy painting the window, hold nobody up.
template <class Task>
void parallelTasks(int64_t count, const Task& task) {
    const int64_t threads = std::min(count, threadsAtHand());
    if (threads <= 1) {
        for (int64_t index = 0; index < count; ++index)
            task(index);
        return;
    }
    struct alignas(64) Share {
        std::atomic<int64_t> taken = 0;
    };
    std::vector<Share> shares(threads);
    std::atomic<bool> failed = false;
    const auto finish = [&](int64_t share) {
        const int64_t first = count * share / threads;
        const int64_t size = count * (share + 1) / threads - first;
        // Looking comes before taking, or every thread would write to every share's cache line on its way out.
        while (shares[share].taken < size && !failed) {
            if (const int64_t index = shares[share].taken++; index < size)
                task(first + index);
        }
    };
    at::parallel_for(0, threads, 1, [&](int64_t thread, int64_t) {
        try {
            for (int64_t turn = 0; turn < threads; ++turn)
                finish((thread + turn) % threads);
        } catch (...) {
            failed = true; // The other threads stop too.
            throw;
        }
    });
}

/// The size of each of as few equal parts as can be, in whole steps.
constexpr int64_t evenPart(int64_t whole, int64_t most, int64_t step) {
    return divideUp(divideUp(whole, divideUp(whole, most)), step) * step;
}

struct Extent {
    int64_t rows, columns;
};

/// A result cut into tiles, each one task.
struct Tiling {
    struct Part {
        int64_t top, left, rows, columns;
    };

    /// Tiles are multiples of `step`. They are as near `largest` as leaves each of so many threads a few.
    Tiling(Extent result, Extent largest, Extent step, int64_t threads)
        : whole(result), tile{evenPart(result.rows, largest.rows, step.rows),
                              evenPart(result.columns, largest.columns, step.columns)} {
        // The squarer a tile, the less it reads for its work.
        while (threads > 1 && tasks() < 2 * threads && (tile.rows > step.rows || tile.columns > step.columns)) {
            if (tile.columns > step.columns && (tile.columns > tile.rows || tile.rows == step.rows))
                tile.columns = evenPart(whole.columns, tile.columns - step.columns, step.columns);
            else
                tile.rows = evenPart(whole.rows, tile.rows - step.rows, step.rows);
        }
    }

    [[nodiscard]] int64_t across() const { return divideUp(whole.columns, tile.columns); }
    [[nodiscard]] int64_t tasks() const { return divideUp(whole.rows, tile.rows) * across(); }

    [[nodiscard]] Part operator[](int64_t task) const {
        const int64_t top = task / across() * tile.rows;
        const int64_t left = task % across() * tile.columns;
        return {top, left, std::min(tile.rows, whole.rows - top), std::min(tile.columns, whole.columns - left)};
    }

    Extent whole, tile;
};

} // namespace rootscope
