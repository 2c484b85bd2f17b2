#include "engine/pooling/bins.h"

namespace rootscope {

Bins::Bins(const at::Tensor& bins, const at::Tensor& signs, int64_t size, std::optional<Way> way)
    : size_(size), bins_(bins), signs_(signs) {
    if (way.value_or(bins.is_cpu() ? Way::Scatter : Way::Gather) == Way::Scatter)
        return;
    const auto [sorted, order] = bins.sort(std::optional(true), 0);
    at::Tensor counts;
    std::tie(usedBins_, std::ignore, counts) = at::unique_consecutive(sorted, false, true);
    const at::Tensor rank = at::arange(counts.max().item<int64_t>(), bins.options());
    const at::Tensor places = (counts.cumsum(0) - counts).unsqueeze(1) + rank;
    entries_ = order.take(places.clamp_max(order.size(0) - 1));
    entrySigns_ = signs.take(entries_) * (rank < counts.unsqueeze(1));
}

at::Tensor Bins::sum(const at::Tensor& values) const {
    std::vector<int64_t> shape = values.sizes().vec();
    shape.back() = size_;
    const at::Tensor sums = at::zeros(shape, values.options());
    if (!entries_.defined())
        return sums.scatter_add_(-1, bins_.expand_as(values), values * signs_);
    // The gradient of this is scattered, but each entry gets one term and zeros, whose order cannot matter.
    const at::Tensor gathered = values.index_select(-1, entries_.flatten()).unflatten(-1, entries_.sizes());
    return sums.index_copy_(-1, usedBins_, (gathered * entrySigns_).sum(-1));
}

at::Tensor Bins::spread(const at::Tensor& sums) const {
    return sums.index_select(-1, bins_).mul_(signs_);
}

} // namespace rootscope
