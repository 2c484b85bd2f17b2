#pragma once

#include <functional>
#include <optional>
#include <string>

namespace rootscope {

/// A card that suits, as far as its driver tells.
struct Gpu {
    std::string device;   ///< `cuda:N`
    std::string identity; ///< All that the outcome of the check depends on.
    /// Loads CUDA, or throws an Error that says what to do.
    std::function<void()> start;
    /// Runs a small seeded job there, and on the CPU in float64, and gives the largest relative distance between their
    /// results.
    std::function<double()> check;
};

/// For `auto`, `cuda` or `cuda:N`. It is empty for `auto` on a machine that has no NVIDIA card, and otherwise throws
/// if the card or its driver does not suit.
std::optional<Gpu> findGpu(const std::string& asked);

/// The check, for any device.
double distanceFromTheCpu(const std::string& device);

} // namespace rootscope
