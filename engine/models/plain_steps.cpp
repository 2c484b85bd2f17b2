#include "engine/models/steps.h"

namespace rootscope {
namespace {

/// A window of one cell is a matrix product, which the libraries take with no reordering of the weights.
at::Tensor convolve(const Convolution& layer, const at::Tensor& map) {
    if (layer.weight.size(2) * layer.weight.size(3) > 1 || layer.stride > 1 || layer.groups > 1)
        return at::conv2d(map, layer.weight, layer.bias, layer.stride, layer.padding, 1, layer.groups);
    return at::linear(map.permute({0, 2, 3, 1}), layer.weight.flatten(1), layer.bias).permute({0, 3, 1, 2});
}

Step makePlain(const Convolution& stored, const at::TensorOptions& options) {
    return [layer = foldedOn(stored, options), activation = stored.activation](const at::Tensor& input,
                                                                               const at::Tensor& shortcut) {
        at::Tensor output = convolve(layer, input);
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
    ChannelAffine affine{at::ones_like(bias), bias};
    if (const std::optional<BatchNorm>& norm = layer.norm) {
        affine.scale = norm->weight.to(type) / (norm->variance.to(type) + norm->epsilon).sqrt();
        affine.shift = (bias - norm->mean.to(type)) * affine.scale + norm->bias.to(type);
    }
    return layer.scale.defined()
               ? ChannelAffine{affine.scale * layer.scale.to(type), affine.shift * layer.scale.to(type)}
               : affine;
}

Convolution folded(Convolution layer, at::ScalarType type) {
    const at::ScalarType wide = at::promote_types(type, at::kFloat);
    const ChannelAffine affine = foldBatchNorm(layer, wide);
    layer.weight = (layer.weight.to(wide) * affine.scale.view({-1, 1, 1, 1})).to(type);
    layer.bias = affine.shift.to(type);
    layer.norm.reset();
    layer.scale.reset();
    return layer;
}

Convolution foldedOn(const Convolution& layer, const at::TensorOptions& options) {
    Convolution result = folded(layer, options.dtype().toScalarType());
    result.weight = result.weight.to(options.device()).contiguous(at::MemoryFormat::ChannelsLast);
    result.bias = result.bias.to(options.device());
    return result;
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
