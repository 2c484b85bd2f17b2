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
        return activation == Activation::Relu   ? output.relu_()
               : activation == Activation::Gelu ? at::gelu(output)
                                                : output;
    };
}

Step makePlain(const MaxPool& pool, const at::TensorOptions& /*options*/) {
    return [pool](const at::Tensor& input, const at::Tensor&) {
        return at::max_pool2d(input, pool.size, pool.stride, pool.padding);
    };
}

Step makePlain(Function function, const at::TensorOptions& options) {
    for (at::Tensor& parameter : function.parameters)
        parameter = parameter.to(options, false, true);
    return [function](const at::Tensor& input, const at::Tensor& shortcut) {
        return function.apply(input, shortcut, function.parameters);
    };
}

} // namespace

ChannelAffine foldBatchNorm(const Convolution& layer, at::ScalarType type) {
    const int64_t channels = layer.weight.size(0);
    const at::Tensor bias = layer.bias.defined() ? layer.bias.to(type, false, true)
                                                 : at::zeros({channels}, layer.weight.options().dtype(type));
    ChannelAffine folded{at::ones_like(bias), bias};
    if (const std::optional<BatchNorm>& norm = layer.norm) {
        folded.scale = norm->weight.to(type) / (norm->variance.to(type) + norm->epsilon).sqrt();
        folded.shift = (bias - norm->mean.to(type)) * folded.scale + norm->bias.to(type);
    }
    return layer.scale.defined()
               ? ChannelAffine{folded.scale * layer.scale.to(type), folded.shift * layer.scale.to(type)}
               : folded;
}

Function averagePool(int64_t size) {
    return {[size](const at::Tensor& map, const at::Tensor&, const Function::Tensors&) {
        return at::adaptive_avg_pool2d(map, {size, size});
    }};
}

Step plainStep(const Operation& operation, const at::TensorOptions& options) {
    return std::visit([&](const auto& kind) { return makePlain(kind, options); }, operation);
}

} // namespace rootscope
