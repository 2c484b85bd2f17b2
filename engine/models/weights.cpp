#include "engine/models/weights.h"

#include "engine/core/error.h"

namespace rootscope {

at::Tensor Weights::get(const std::string& name, int64_t dimensions) const {
    const auto found = tensors_.find(name);
    if (found == tensors_.end())
        throw Error(Engine::tr("The model lacks the tensor %1."), {name});
    if (found->second.dim() != dimensions || found->second.numel() == 0)
        throw Error(Engine::tr("The model's tensor %1 has an unexpected shape, %2."),
                    {name, c10::str(found->second.sizes())});
    return found->second;
}

Convolution Weights::convolution(const std::string& name, const std::string& norm, Activation activation,
                                 int64_t stride) const {
    const std::string key = name + ".weight";
    const bool linear = has(key) && tensors_.at(key).dim() == 2;
    Convolution layer{.weight = linear ? get(key, 2).unsqueeze(-1).unsqueeze(-1) : get(key, 4),
                      .stride = stride,
                      .activation = activation};
    layer.padding = (layer.weight.size(2) - 1) / 2;
    const auto perChannel = [&](const std::string& vector) {
        at::Tensor values = get(vector, 1);
        if (values.size(0) != layer.weight.size(0))
            throw Error(Engine::tr("The model's tensor %1 has an unexpected shape, %2."),
                        {vector, c10::str(values.sizes())});
        return values;
    };
    if (has(name + ".bias"))
        layer.bias = perChannel(name + ".bias");
    if (!norm.empty())
        layer.norm = {perChannel(norm + ".weight"), perChannel(norm + ".bias"), perChannel(norm + ".running_mean"),
                      perChannel(norm + ".running_var")};
    return layer;
}

} // namespace rootscope
