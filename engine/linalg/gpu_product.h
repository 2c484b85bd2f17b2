#pragma once

#include <ATen/ATen.h>

namespace rootscope {

/// Whether the card has tf32 tensor cores at all.
bool hasTf32(c10::Device device);

/// Whether three tf32 products beat one in float32. They do on the A100, H100 and B200, where the tensor cores have
/// seven times the rate, and not on cards for graphics, where they have the same.
bool hasFastTf32(c10::Device device);

/// Whether `gpuProduct` can take these, and is the quicker way.
bool suitsGpuProduct(const at::Tensor& a, const at::Tensor& b);

/// As `product`. Either operand may be one matrix against a batch.
at::Tensor gpuProduct(const at::Tensor& a, const at::Tensor& b, double scale, double shift, bool symmetric);

} // namespace rootscope
