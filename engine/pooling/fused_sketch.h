#pragma once

#include "engine/pooling/bins.h"

namespace rootscope {

bool suitsFusedSketch(const at::Tensor& factor, int64_t size);

/// The Tensor Sketch of L Lᵀ from L, (..., D, N), by the GPU kernels that keep each location's transform on the chip.
at::Tensor fusedSketch(const at::Tensor& factor, const std::array<Bins, 2>& bins);

} // namespace rootscope
