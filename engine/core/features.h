#pragma once

#include <ATen/core/Tensor.h>

namespace rootscope {

/// What a layer gives, for one image or for a batch.
struct Features {
    at::Tensor map;        ///< (..., D, H, W)
    at::Tensor classToken; ///< (..., D); undefined where the layer has none.

    [[nodiscard]] Features item(int64_t index) const {
        return {map[index], classToken.defined() ? classToken[index] : at::Tensor()};
    }
};

} // namespace rootscope
