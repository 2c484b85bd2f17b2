#include "engine/pooling/bins.h"

#include "engine/core/cuda_module.h"

#include <torch/csrc/autograd/custom_function.h>

namespace rootscope {
namespace {

std::vector<int64_t> withLastSize(const at::Tensor& tensor, int64_t size) {
    std::vector<int64_t> shape = tensor.sizes().vec();
    shape.back() = size;
    return shape;
}

struct GatheredSum : torch::autograd::Function<GatheredSum> {
    static at::Tensor forward(torch::autograd::AutogradContext* context, const at::Tensor& values, GpuBins table,
                              const at::Tensor& bins, const at::Tensor& signs) {
        context->save_for_backward({bins, signs});
        const at::Tensor dense = values.contiguous();
        at::Tensor sums = at::empty(withLastSize(values, table.size), values.options());
        AT_DISPATCH_FLOATING_TYPES(values.scalar_type(), "GatheredSum", [&] {
            cudaModule().launch(values.device(),
                                GpuBinSum<scalar_t>{table, dense.const_data_ptr<scalar_t>(), sums.data_ptr<scalar_t>(),
                                                    sums.numel() / table.size});
        });
        return sums;
    }

    static torch::autograd::variable_list backward(torch::autograd::AutogradContext* context,
                                                   const torch::autograd::variable_list& bySums) {
        const auto saved = context->get_saved_variables();
        const at::Tensor bins = saved[0].expand(withLastSize(bySums[0], saved[0].size(0)));
        return {bySums[0].gather(-1, bins).mul_(saved[1]), {}, {}, {}};
    }
};

} // namespace

Bins::Bins(at::Tensor bins, at::Tensor signs, int64_t size)
    : bins_(std::move(bins)), signs_(std::move(signs)), size_(size) {
    if (bins_.is_cpu())
        return;
    const auto [sorted, order] = bins_.sort(std::optional(true), 0);
    order_ = at::where(signs_.index_select(0, order) < 0, order.bitwise_not(), order).to(at::kInt);
    starts_ = at::searchsorted(sorted, at::arange(size + 1, bins_.options()), true);
}

Bins::Bins(at::TensorList tensors)
    : bins_(tensors[0]), signs_(tensors[1]), order_(tensors[2]), starts_(tensors[3]), size_(starts_.size(0) - 1) {}

at::Tensor Bins::sum(const at::Tensor& values) const {
    TORCH_CHECK(values.size(-1) == bins_.size(0), "A sketch of ", bins_.size(0), " values was given ", values.size(-1));
    if (values.is_cuda())
        return GatheredSum::apply(values, onGpu(), bins_, signs_);
    return at::zeros(withLastSize(values, size_), values.options())
        .scatter_add_(-1, bins_.expand_as(values), values * signs_);
}

GpuBins Bins::onGpu() const {
    return {.bins = bins_.const_data_ptr<int64_t>(),
            .signs = signs_.const_data_ptr<float>(),
            .order = order_.const_data_ptr<int>(),
            .starts = starts_.const_data_ptr<int>(),
            .entries = static_cast<int>(bins_.size(0)),
            .size = static_cast<int>(size_)};
}

} // namespace rootscope
