#pragma once

#include "engine/pooling/pooler.h"

namespace rootscope {

/// What each location adds to `weights` · descriptor, (N), in float64. Pooling is a sum over locations, b = Σₙ φ(lₙ),
/// so with the finished descriptor z, location n adds Σₖ wₖ (zₖ / bₖ) φₖ(lₙ), and these sum to the whole.
at::Tensor contributions(const Pooler& pooler, const at::Tensor& features, const at::Tensor& weights);

} // namespace rootscope
