#pragma once

#include <cstdint>
#include <vector>

namespace rootscope {

/// Numbers in row-major order: how tensors leave and enter the engine.
struct Array {
    std::vector<int64_t> shape;
    std::vector<float> values;

    bool operator==(const Array&) const = default;
};

} // namespace rootscope
