#pragma once

#include <array>

namespace rootscope {

enum class Precision { Fp32, Fp64, Tf32, Bf16, Fp16 };
inline constexpr std::array precisionNames{"fp32", "fp64", "tf32", "bf16", "fp16"};

} // namespace rootscope
