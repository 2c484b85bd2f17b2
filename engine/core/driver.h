#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace rootscope {

struct Card {
    std::string name;
    int capability = 0; ///< 90 for compute capability 9.0.
    int64_t memory = 0;

    /// As in "9.0".
    [[nodiscard]] std::string capabilityText() const {
        return std::to_string(capability / 10) + '.' + std::to_string(capability % 10);
    }
};

/// What NVIDIA's driver says of itself.
struct Driver {
    bool present = false;
    int version = 0;     ///< Of the CUDA that it supports: 13000 for 13.0.
    std::string failure; ///< Why it did not start, in its own words.
    std::vector<Card> cards;

    /// As in "13.0".
    [[nodiscard]] std::string cudaVersion() const {
        return std::to_string(version / 1000) + '.' + std::to_string(version % 1000 / 10);
    }
};

/// Asked once, and directly, so that none of CUDA's gigabytes is loaded for a driver that cannot run them.
const Driver& nvidiaDriver();

} // namespace rootscope
