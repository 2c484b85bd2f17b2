#include "engine/analysis/stored_tensors.h"

namespace rootscope {

Weights::Map tensorsOf(const WeightFile& file) {
    constexpr std::array types{at::kHalf, at::kBFloat16, at::kFloat, at::kDouble};
    Weights::Map tensors;
    for (const auto& [name, stored] : file.tensors) {
        if (stored.bytes.empty())
            continue;
        at::Tensor bytes = at::from_blob(const_cast<char*>(stored.bytes.data()), {std::ssize(stored.bytes)}, at::kByte);
        if (reinterpret_cast<uintptr_t>(stored.bytes.data()) % elementSize(stored.type) != 0)
            bytes = bytes.clone();
        const at::Tensor values = bytes.view(types.at(static_cast<size_t>(stored.type)));
        tensors[name] =
            stored.strides.empty() ? values.view(stored.shape) : values.as_strided(stored.shape, stored.strides);
    }
    return tensors;
}

std::string encodeTensors(const Weights::Map& tensors, const std::map<std::string, std::string>& metadata) {
    WeightFile file{.metadata = metadata};
    for (const auto& [name, tensor] : tensors) {
        const auto plain = std::make_shared<at::Tensor>(tensor.detach().to(at::kCPU, at::kFloat).contiguous());
        file.owners.push_back(plain);
        file.tensors[name] = {.shape = plain->sizes().vec(),
                              .bytes = {static_cast<const char*>(plain->const_data_ptr()), plain->nbytes()}};
    }
    return encodeSafetensors(file);
}

} // namespace rootscope
