#pragma once

#include "engine/cuda/kernels.h"

#include <ATen/ATen.h>

namespace rootscope {

/// A count sketch: each entry of a vector is added, with its sign, to one of `size` bins. A GPU gathers each bin's
/// entries in a fixed order, where scattering them would round differently at every run.
class Bins {
public:
    /// A bin and a sign for each entry, on the device where it will be used.
    Bins(at::Tensor bins, at::Tensor signs, int64_t size);

    /// (..., entries) -> (..., size), with gradients.
    [[nodiscard]] at::Tensor sum(const at::Tensor& values) const;

    [[nodiscard]] GpuBins onGpu() const;
    /// What a graph of gradients must keep, to make the same again.
    [[nodiscard]] std::vector<at::Tensor> tensors() const { return {bins_, signs_, order_, starts_}; }
    explicit Bins(at::TensorList tensors);

private:
    at::Tensor bins_, signs_;
    at::Tensor order_, starts_; // On a GPU only.
    int64_t size_;
};

} // namespace rootscope
