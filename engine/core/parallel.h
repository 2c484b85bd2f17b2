#pragma once

#include <ATen/Parallel.h>

#include <atomic>
#include <cstring>
#include <vector>

namespace rootscope {

/// Runs task(0) ... task(count - 1) on LibTorch's threads. Each starts on a share of its own, so that it finds in its
/// cache what it wrote in the step before. Then it helps with the other shares, so that uneven tasks, or a core that is
/// busy painting the window, hold nobody up.
template <class Task>
void parallelTasks(int64_t count, const Task& task) {
    struct alignas(64) Share {
        std::atomic<int64_t> taken = 0;
    };
    const int64_t threads = std::min<int64_t>(count, at::in_parallel_region() ? 1 : at::get_num_threads());
    std::vector<Share> shares(threads);
    std::atomic<bool> failed = false;
    const auto finish = [&](int64_t share) {
        const auto next = [&] { return count * share / threads + shares[share].taken++; };
        for (int64_t index = next(); index < count * (share + 1) / threads && !failed; index = next())
            task(index);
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

constexpr int64_t divideUp(int64_t value, int64_t divisor) {
    return (value + divisor - 1) / divisor;
}

/// The size of each of as few equal parts as can be, in whole steps.
constexpr int64_t evenPart(int64_t whole, int64_t most, int64_t step) {
    return divideUp(divideUp(whole, divideUp(whole, most)), step) * step;
}

/// In a cache line.
inline constexpr int64_t lineFloats = 16;

/// For short runs of whole lines, where a call would cost more than the copy.
[[gnu::always_inline]] inline void copyLines(const float* from, int64_t count, float* to) {
    for (int64_t i = 0; i < count; i += lineFloats)
        std::memcpy(to + i, from + i, lineFloats * sizeof(float));
}

/// Working memory that only grows, aligned to a cache line. Declare it thread_local.
class Scratch {
public:
    float* reserve(int64_t count) {
        lines_.resize(std::max<size_t>(lines_.size(), divideUp(count, lineFloats)));
        return reinterpret_cast<float*>(lines_.data());
    }

private:
    struct alignas(64) Line {
        std::array<float, lineFloats> values;
    };
    std::vector<Line> lines_;
};

} // namespace rootscope

// VECTORIZED compiles a function for each width of vector, and picks the processor's at start-up.
// INDEPENDENT marks a loop whose turns share no memory, and whose local arrays `omp simd` would not keep in registers.
#ifdef __clang__
#define ROOTSCOPE_VECTORIZED __attribute__((target_clones("avx512bw", "avx2", "default")))
#define ROOTSCOPE_INDEPENDENT _Pragma("clang loop vectorize(assume_safety)")
#else
#define ROOTSCOPE_VECTORIZED __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#define ROOTSCOPE_INDEPENDENT _Pragma("GCC ivdep")
#endif
