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

private:
    int64_t size_;
    /// To scatter, these are as given. To gather, they have a row for each bin that is used: its number, and the signs
    /// of its entries, filled up with zeros.
    at::Tensor bins_, signs_;
    at::Tensor entries_; ///< Only to gather: where each of those signs belongs.
};

} // namespace rootscope
