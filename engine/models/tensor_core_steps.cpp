#include "engine/core/cuda_module.h"
#include "engine/models/steps.h"

namespace rootscope {
namespace {

int narrow(int64_t count) {
    return static_cast<int>(count);
}

at::Tensor channelsLast(const at::Tensor& map) {
    return map.contiguous(at::MemoryFormat::ChannelsLast);
}

/// The layer is folded, with its weights channels last on the device.
at::Tensor convolve(const Convolution& layer, const at::Tensor& map, const at::Tensor& shortcut, bool tf32) {
    const int64_t window = layer.weight.size(2);
    TORCH_CHECK(std::min(map.size(2), map.size(3)) + 2 * layer.padding >= window,
                "The input is too small for this network.");
    const auto side = [&](int64_t size) { return (size + 2 * layer.padding - window) / layer.stride + 1; };
    const at::Tensor input = channelsLast(map);
    at::Tensor output = at::empty({map.size(0), layer.weight.size(0), side(map.size(2)), side(map.size(3))},
                                  map.options(), at::MemoryFormat::ChannelsLast);
    // The kernel works on raw memory, so weights that do not fit together must stop here.
    TORCH_CHECK(map.size(1) == layer.weight.size(1) && (!shortcut.defined() || shortcut.sizes() == output.sizes()),
                "Weights of shape ", layer.weight.sizes(), " do not fit an input of shape ", map.sizes(), ".");
    // Image by image: the kernel counts in 32 bits within each, which holds the largest input that is accepted.
    TORCH_CHECK(std::max(input[0].numel(), output[0].numel()) < std::numeric_limits<int>::max() / 16 * 15,
                "The feature map is too large for the GPU.");
    const at::Tensor added = shortcut.defined() ? channelsLast(shortcut) : shortcut;
    const int depth = narrow(layer.weight[0].numel());
    GpuProduct product{.a = {input.const_data_ptr<float>(), input[0].numel(), narrow(map.size(1)), 1},
                       .b = {layer.weight.const_data_ptr<float>(), 0, depth, 1},
                       .c = output.data_ptr<float>(),
                       .items = narrow(map.size(0)),
                       .rows = narrow(output.size(2) * output.size(3)),
                       .depth = depth,
                       .columns = narrow(output.size(1)),
                       .tf32 = tf32,
                       .bias = layer.bias.const_data_ptr<float>(),
                       .shortcut = added.defined() ? added.const_data_ptr<float>() : nullptr,
                       .relu = layer.activation == Activation::Relu,
                       .gelu = layer.activation == Activation::Gelu};
    if (window > 1 || layer.stride > 1 || layer.padding > 0)
        product.window = {.side = narrow(window),
                          .stride = narrow(layer.stride),
                          .padding = narrow(layer.padding),
                          .height = narrow(map.size(2)),
                          .width = narrow(map.size(3)),
                          .channels = narrow(map.size(1)),
                          .outputWidth = narrow(output.size(3))};
    cudaModule().launch(map.device(), product);
    return output;
}

} // namespace

Step tensorCoreStep(const Operation& operation, c10::Device device, bool tf32) {
    const auto* stored = std::get_if<Convolution>(&operation);
    if (stored == nullptr || !stored->isDense())
        return plainStep(operation, at::TensorOptions(device).dtype(at::kFloat));
    return [layer = foldedOn(*stored, at::TensorOptions(device).dtype(at::kFloat)),
            tf32](const at::Tensor& map, const at::Tensor& shortcut) { return convolve(layer, map, shortcut, tf32); };
}

} // namespace rootscope
