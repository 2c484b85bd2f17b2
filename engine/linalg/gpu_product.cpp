#include "engine/linalg/gpu_product.h"

#include "engine/core/cuda_module.h"
#include "engine/core/device.h"

namespace rootscope {
namespace {

/// (items, lines, depth), dense along one of the last two.
at::Tensor asBatch(const at::Tensor& m) {
    const at::Tensor batch = m.reshape({-1, m.size(-2), m.size(-1)});
    return batch.stride(1) == 1 || batch.stride(2) == 1 ? batch : batch.clone(at::MemoryFormat::Contiguous);
}

GpuOperand operandOf(const at::Tensor& batch) {
    return {batch.const_data_ptr<float>(), batch.size(0) > 1 ? batch.stride(0) : 0, static_cast<int>(batch.stride(1)),
            static_cast<int>(batch.stride(2))};
}

} // namespace

bool hasTf32(c10::Device device) {
    return device.is_cuda() && cardOf(device).capability >= 80;
}

bool hasFastTf32(c10::Device device) {
    return hasTf32(device) && std::ranges::count(std::array{80, 90, 100, 103}, cardOf(device).capability) > 0;
}

bool suitsGpuProduct(const at::Tensor& a, const at::Tensor& b) {
    constexpr int64_t largest = 1 << 30; // The kernel counts in 32 bits within a matrix,
    constexpr int64_t mostItems = 65535; // and has a row of blocks for each.
    const auto fits = [](const at::Tensor& m) {
        return m.scalar_type() == at::kFloat && m.size(-2) * m.stride(-2) + m.size(-1) * m.stride(-1) < largest &&
               m.numel() / (m.size(-2) * m.size(-1)) <= mostItems;
    };
    return hasFastTf32(a.device()) && a.device() == b.device() && fits(a) && fits(b) &&
           a.size(-2) * b.size(-1) < largest;
}

at::Tensor gpuProduct(const at::Tensor& a, const at::Tensor& b, double scale, double shift, bool symmetric) {
    const at::Tensor left = asBatch(a);
    const at::Tensor right = asBatch(b.mT());
    std::vector<int64_t> shape = (a.dim() >= b.dim() ? a : b).sizes().vec();
    shape.end()[-2] = a.size(-2);
    shape.back() = b.size(-1);
    at::Tensor result = at::empty(shape, a.options());
    cudaModule().launch(a.device(), GpuProduct{.a = operandOf(left),
                                               .b = operandOf(right),
                                               .c = result.data_ptr<float>(),
                                               .items = static_cast<int>(std::max(left.size(0), right.size(0))),
                                               .rows = static_cast<int>(a.size(-2)),
                                               .depth = static_cast<int>(a.size(-1)),
                                               .columns = static_cast<int>(b.size(-1)),
                                               .scale = static_cast<float>(scale),
                                               .shift = static_cast<float>(shift),
                                               .symmetric = symmetric});
    return result;
}

} // namespace rootscope
