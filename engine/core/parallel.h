#pragma once

#include <ATen/Parallel.h>

#include <atomic>
#include <cstring>
#include <vector>

namespace rootscope {

/// Runs task(0) ... task(count - 1) on LibTorch's threads. Tasks are handed out one at a time, so that uneven ones, or
/// a core that is busy painting the window, hold nobody up.
template <class Task>
void parallelTasks(int64_t count, const Task& task) {
    std::atomic<int64_t> next = 0;
    at::parallel_for(0, std::min<int64_t>(count, at::get_num_threads()), 1, [&](int64_t, int64_t) {
        try {
            for (int64_t index = next++; index < count; index = next++)
                task(index);
        } catch (...) {
            next = count; // The other threads stop too.
            throw;
        }
    });
}

constexpr int64_t divideUp(int64_t value, int64_t divisor) {
    return (value + divisor - 1) / divisor;
}

inline constexpr int64_t lanes = 8;

/// Eight floats, at any address, that arithmetic treats as one.
using Lanes = float __attribute__((vector_size(lanes * sizeof(float)), aligned(sizeof(float)), may_alias));

/// Working memory that only grows, aligned to a cache line. Declare it thread_local.
class Scratch {
public:
    float* reserve(int64_t count) {
        lines_.resize(std::max<size_t>(lines_.size(), divideUp(count, 16)));
        return reinterpret_cast<float*>(lines_.data());
    }

private:
    struct alignas(64) Line {
        std::array<float, 16> values;
    };
    std::vector<Line> lines_;
};

} // namespace rootscope

/// Compiles a loop twice, and picks the wide version at start-up where the processor has it.
#define ROOTSCOPE_VECTORIZED __attribute__((target_clones("fma", "default")))
