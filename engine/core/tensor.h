#pragma once

#include "engine/core/array.h"
#include "engine/core/precision.h"

#include <ATen/ATen.h>
#include <c10/core/GradMode.h>

namespace rootscope {

inline Array toArray(const at::Tensor& tensor) {
    const at::Tensor plain = tensor.to(at::kCPU, at::kFloat).contiguous();
    const float* first = plain.const_data_ptr<float>();
    return {plain.sizes().vec(), {first, first + plain.numel()}};
}

inline at::Tensor toTensor(const Array& array) {
    return at::from_blob(const_cast<float*>(array.values.data()), array.shape, at::kFloat).clone();
}

inline std::vector<double> toVector(const at::Tensor& tensor) {
    const at::Tensor plain = tensor.to(at::kCPU, at::kDouble).contiguous();
    const double* first = plain.const_data_ptr<double>();
    return {first, first + plain.numel()};
}

inline at::ScalarType scalarType(Precision precision) {
    constexpr std::array types{at::kFloat, at::kDouble, at::kFloat, at::kBFloat16, at::kHalf};
    return types.at(static_cast<size_t>(precision));
}

/// Needs no temporary of the tensor's size: the extremes carry any NaN or infinity.
inline bool isFinite(const at::Tensor& tensor) {
    const auto [low, high] = at::aminmax(tensor);
    return std::isfinite(low.item<double>()) && std::isfinite(high.item<double>());
}

/// Whether the hand-blocked CPU kernels apply. They record no gradients.
inline bool suitsCpuKernels(const at::Tensor& tensor) {
    return tensor.is_cpu() && tensor.scalar_type() == at::kFloat &&
           !(tensor.requires_grad() && c10::GradMode::is_enabled());
}

} // namespace rootscope
