#pragma once

#include <ATen/ATen.h>

// Every fast product on the CPU is made of one step: some rows of A times a panel of 16 columns of B, stored densely.
// oneDNN's kernel for that runs at the processor's peak on small matrices too, where a whole-matrix call does not.
namespace rootscope {

inline constexpr int64_t panelWidth = 16;

/// C (rows x 16) = A (rows x depth) times the panel (depth x 16), on the calling thread.
void multiplyPanel(int64_t rows, int64_t depth, const float* a, int64_t aStride, const float* panel, float* c,
                   int64_t cStride);

/// Copies `columns` (at most 16) columns of a matrix of any strides into a panel, filled up with zeros.
void packPanel(const float* b, int64_t depth, int64_t columns, int64_t rowStride, int64_t columnStride, float* panel);

/// All the panels of a (depth, columns) matrix, as (panels, depth, 16): for weights, which are used many times.
at::Tensor packPanels(const at::Tensor& b);

} // namespace rootscope
