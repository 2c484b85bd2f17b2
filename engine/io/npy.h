#pragma once

#include "engine/core/array.h"

#include <string>

namespace rootscope {

inline constexpr int64_t mostArrayValues = int64_t{1} << 29;

bool isNpy(std::string_view bytes);

/// Reads floats of 16, 32 or 64 bits, in either byte order and either memory order.
Array decodeNpy(std::string_view bytes);

std::string encodeNpy(const Array& array);

} // namespace rootscope
