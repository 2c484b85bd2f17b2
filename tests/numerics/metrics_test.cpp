#include "engine/training/metrics.h"
#include "tests/numerics/check.h"

namespace rootscope::testing {
namespace {

const Test wilsonInterval("training: Wilson's interval", [](c10::Device /*device*/) {
    const auto [low, high] = confidenceInterval(81, 263); // Newcombe's worked example.
    expectBelow(std::abs(low - 0.2553) + std::abs(high - 0.3662), 1e-4, "the ends");
});

const Test exactMcNemar("training: with one seed the paired test is McNemar's", [](c10::Device /*device*/) {
    std::vector<double> first(100, 1);
    std::vector<double> second = first;
    expect(pairedPValue(first, second, 1) == 1, "no difference");
    std::fill_n(second.begin(), 9, 0);
    first.back() = 0;
    expectBelow(std::abs(pairedPValue(first, second, 1) - 22.0 / 1024), 1e-15, "nine photos against one");
    expect(pairedPValue(second, first, 1) == pairedPValue(first, second, 1), "either way round");
});

const Test everySwap("training: the paired test counts every way to swap scores", [](c10::Device /*device*/) {
    const std::vector<int> gaps{3, 1, -1, 2, 2, 0, 3, -2, 1, 1, 3, 1}; // In thirds.
    std::vector<double> first;
    std::vector<double> second;
    for (const int gap : gaps) {
        first.push_back(std::max(gap, 0) / 3.0);
        second.push_back(std::max(-gap, 0) / 3.0);
    }
    const int ways = 1 << gaps.size();
    int asExtreme = 0;
    for (int swapped = 0; swapped < ways; ++swapped) {
        int total = 0;
        for (size_t photo = 0; photo < gaps.size(); ++photo)
            total += (swapped >> photo) % 2 == 1 ? -gaps[photo] : gaps[photo];
        asExtreme += std::abs(total) >= std::reduce(gaps.begin(), gaps.end()) ? 1 : 0;
    }
    expectBelow(std::abs(pairedPValue(first, second, 3) - static_cast<double>(asExtreme) / ways), 1e-15, "the share");
});

const Test holmSteps("training: Holm's correction", [](c10::Device /*device*/) {
    expectClose(at::tensor(holmCorrected({0.04, 0.01, 0.03, 0.005, 0.9})), at::tensor({0.09, 0.04, 0.09, 0.025, 0.9}),
                1e-12, "five tests");
    expect(holmCorrected({0.6, 0.7}) == std::vector{1.0, 1.0}, "never above 1");
});

} // namespace
} // namespace rootscope::testing
