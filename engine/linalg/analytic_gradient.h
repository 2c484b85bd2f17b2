#pragma once

#include "engine/core/tensor.h"

#include <functional>

namespace rootscope {

/// From the inputs followed by what was kept, and the gradient by the result, to the gradient by each input.
using AnalyticGradient =
    std::function<std::vector<at::Tensor>(const std::vector<at::Tensor>& saved, const at::Tensor& byResult)>;

/// Gives a result that was computed with no gradient this backward pass. Autograd frees `kept` once it has run, so
/// `gradient` should hold no large tensor itself.
at::Tensor withGradient(const at::Tensor& result, const std::vector<at::Tensor>& inputs,
                        const std::vector<at::Tensor>& kept, AnalyticGradient gradient);

/// As `itemByItem`, for work that needs more than one tensor: it stacks work(0) ... work(count - 1).
template <class Work>
at::Tensor stackedItems(int64_t count, const Work& work) {
    if (count == 1)
        return work(0).unsqueeze(0);
    return itemByItem(at::arange(count), 0, [&](const at::Tensor& index) { return work(index.item<int64_t>()); });
}

/// Matrices with just one batch dimension, and no gradient.
inline at::Tensor asItems(const at::Tensor& matrices) {
    return matrices.detach().reshape({-1, matrices.size(-2), matrices.size(-1)});
}

} // namespace rootscope
