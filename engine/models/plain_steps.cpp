#include "engine/models/steps.h"

namespace rootscope {
namespace {

Step makePlain(const Convolution& layer, const at::TensorOptions& options) {
    const at::ScalarType wide = at::promote_types(options.dtype().toScalarType(), at::kFloat);
    const ChannelAffine folded = foldBatchNorm(layer, wide);
    return [weight = (layer.weight.to(wide) * folded.scale.view({-1, 1, 1, 1}))
                         .to(options)
                         .contiguous(at::MemoryFormat::ChannelsLast),
            bias = folded.shift.to(options), stride = layer.stride, padding = layer.padding, groups = layer.groups,
            activation = layer.activation](const at::Tensor& input, const at::Tensor& shortcut) {
        at::Tensor output = at::conv2d(input, weight, bias, stride, padding, 1, groups);
        if (shortcut.defined())
            output += shortcut;
        return activation == Activation::Relu ? output.relu_() : output;
    };
}

Step makePlain(const MaxPool& pool, const at::TensorOptions& /*options*/) {
    return [pool](const at::Tensor& input, const at::Tensor&) {
        return at::max_pool2d(input, pool.size, pool.stride, pool.padding);
    };
}

Step makePlain(const AveragePool& pool, const at::TensorOptions& /*options*/) {
    return [pool](const at::Tensor& input, const at::Tensor&) {
        return at::adaptive_avg_pool2d(input, {pool.size, pool.size});
    };
}

} // namespace

ChannelAffine foldBatchNorm(const Convolution& layer, at::ScalarType type) {
    const int64_t channels = layer.weight.size(0);
    const at::Tensor bias = layer.bias.defined() ? layer.bias.to(type, false, true) : at::zeros({channels}, type);
    if (!layer.norm)
        return {at::ones({channels}, type), bias};
    const BatchNorm& norm = *layer.norm;
    const at::Tensor scale = norm.weight.to(type) / (norm.variance.to(type) + norm.epsilon).sqrt();
    return {scale, (bias - norm.mean.to(type)) * scale + norm.bias.to(type)};
}

Step plainStep(const Operation& operation, const at::TensorOptions& options) {
    return std::visit([&](const auto& kind) { return makePlain(kind, options); }, operation);
}

} // namespace rootscope
