#pragma once

#include <ATen/ATen.h>

namespace rootscope {

/// Linear centred kernel alignment between several descriptions of the same photos, in memory that does not grow with
/// them. It sums the unbiased estimate of HSIC over batches (Nguyen, Raghu and Kornblith), so each batch should be a
/// random draw.
class KernelAlignment {
public:
    /// A table for each description, with a row for each photo. A batch of fewer than four says nothing.
    void addBatch(const std::vector<at::Tensor>& tables);
    /// Between each two descriptions, in float64. Undefined until a batch has counted.
    [[nodiscard]] at::Tensor matrix() const;

private:
    at::Tensor sums_;
};

} // namespace rootscope
