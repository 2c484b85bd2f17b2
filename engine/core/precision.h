#pragma once

#include <array>
#include <cstddef>

namespace rootscope {

enum class Precision { Fp32, Fp64, Tf32, Bf16, Fp16 };
inline constexpr std::array precisionNames{"fp32", "fp64", "tf32", "bf16", "fp16"};

constexpr const char* nameOf(Precision precision) {
    return precisionNames.at(static_cast<size_t>(precision));
}

} // namespace rootscope
