#pragma once

#include <ATen/ATen.h>

namespace rootscope {

/// A count sketch: each entry of a vector is added, with its sign, to one of `size` bins.
class Bins {
public:
    enum class Way {
        Scatter,
        Gather, ///< Each bin's entries in a fixed order. A GPU that scatters them rounds differently at every run.
    };

    /// A bin and a sign for each entry, on the device where it will be used. That decides the way, unless one is given.
    Bins(const at::Tensor& bins, const at::Tensor& signs, int64_t size, std::optional<Way> way = {});

    /// (..., entries) -> (..., size), with gradients.
    [[nodiscard]] at::Tensor sum(const at::Tensor& values) const;
    /// Its adjoint, (..., size) -> (..., entries): each entry takes its bin's value, with its sign.
    [[nodiscard]] at::Tensor spread(const at::Tensor& sums) const;

private:
    int64_t size_;
    at::Tensor bins_, signs_;
    /// Only to gather, with a row for each bin that is used: its number, its entries, and their signs, filled up with
    /// zeros.
    at::Tensor usedBins_, entries_, entrySigns_;
};

} // namespace rootscope
