#pragma once

#include "engine/core/array.h"

#include <optional>
#include <string>

namespace rootscope {

inline constexpr int64_t mostArrayValues = int64_t{1} << 29;

bool isNpy(std::string_view bytes);

std::vector<int64_t> npyShape(std::string_view bytes);

/// Reads floats of 16, 32 or 64 bits, in either byte order and either memory order.
Array decodeNpy(std::string_view bytes);

struct DoubleArray {
    std::vector<int64_t> shape;
    std::vector<double> values;
};

/// The same with every digit kept; nothing unless the file holds float64.
std::optional<DoubleArray> decodeDoubleNpy(std::string_view bytes);

std::string encodeNpy(const Array& array);

} // namespace rootscope
