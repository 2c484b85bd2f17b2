#include "engine/pooling/fused_sketch.h"

#include "engine/core/cuda_module.h"
#include "engine/core/device.h"

#include <torch/csrc/autograd/custom_function.h>

namespace rootscope {
namespace {

/// Of dense columns, (items, N, D).
GpuSketchInput inputOf(const at::Tensor& columns, const Bins& first, const Bins& second) {
    const int64_t items = columns.size(0);
    const int64_t blocks = std::clamp<int64_t>(cardOf(columns.device()).processors / items, 1, columns.size(1));
    return {.columns = columns.const_data_ptr<float>(),
            .first = first.onGpu(),
            .second = second.onGpu(),
            .items = static_cast<int>(items),
            .locations = static_cast<int>(columns.size(1)),
            .blocks = static_cast<int>(blocks)};
}

struct FusedSketch : torch::autograd::Function<FusedSketch> {
    static at::Tensor forward(torch::autograd::AutogradContext* context, const at::Tensor& columns,
                              const std::array<Bins, 2>& bins) {
        context->save_for_backward({columns});
        context->saved_data["first"] = bins[0].tensors();
        context->saved_data["second"] = bins[1].tensors();
        const GpuSketchInput input = inputOf(columns, bins[0], bins[1]);
        const at::Tensor shares = at::empty({input.items, input.blocks, fusedSketchSize, 2}, columns.options());
        cudaModule().launch(columns.device(), GpuSketchShares{input, shares.data_ptr<float>()});
        const at::Tensor transforms = shares.sum(1);
        at::Tensor sketches = at::empty({input.items, fusedSketchSize}, columns.options());
        cudaModule().launch(columns.device(), GpuSketchInverse{transforms.const_data_ptr<float>(),
                                                               sketches.data_ptr<float>(), input.items});
        return sketches;
    }

    static torch::autograd::variable_list backward(torch::autograd::AutogradContext* context,
                                                   const torch::autograd::variable_list& bySketches) {
        const at::Tensor columns = context->get_saved_variables()[0];
        const Bins first(context->saved_data["first"].toTensorVector());
        const Bins second(context->saved_data["second"].toTensorVector());
        const at::Tensor dense = bySketches[0].contiguous();
        const at::Tensor byColumns = at::empty(columns.sizes(), columns.options());
        cudaModule().launch(columns.device(),
                            GpuSketchGradient{inputOf(columns, first, second), dense.const_data_ptr<float>(),
                                              byColumns.data_ptr<float>()});
        return {byColumns, {}};
    }
};

} // namespace

bool suitsFusedSketch(const at::Tensor& factor, int64_t size) {
    constexpr int64_t mostItems = 65535; // The kernels have a row of blocks for each.
    return factor.is_cuda() && factor.scalar_type() == at::kFloat && size == fusedSketchSize &&
           factor.numel() <= mostItems * factor.size(-2) * factor.size(-1);
}

at::Tensor fusedSketch(const at::Tensor& factor, const std::array<Bins, 2>& bins) {
    TORCH_CHECK(factor.size(-2) == bins[0].onGpu().entries, "The sketch was drawn for another number of channels.");
    std::vector<int64_t> shape = factor.sizes().slice(0, factor.dim() - 2).vec();
    shape.push_back(fusedSketchSize);
    const at::Tensor columns = factor.mT().reshape({-1, factor.size(-1), factor.size(-2)}).contiguous();
    return FusedSketch::apply(columns, bins).view(shape);
}

} // namespace rootscope
