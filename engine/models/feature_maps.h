#pragma once

#include "engine/core/arrangement.h"
#include "engine/core/error.h"

#include <ATen/core/Tensor.h>

namespace rootscope {

struct FeatureMaps {
    at::Tensor maps; ///< (batch, D, H, W)
    std::vector<Message> assumptions;
    at::Tensor classTokens; ///< (batch, D): the first of any tokens that come before the grid.
};

/// Reads an array of which only the shape is known: a map with its channels first or last, or tokens, alone or in a
/// batch. `images` is the shape of the batch that it was made from, if that is known. Asks where the shape cannot tell.
FeatureMaps asFeatureMaps(const at::Tensor& array, const Arrangement& arrangement, at::IntArrayRef images = {});

/// Whether a program's output could be a feature map of those images in any layout.
bool mayBeFeatureMaps(at::IntArrayRef shape, at::IntArrayRef images);

} // namespace rootscope
