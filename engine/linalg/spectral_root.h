#pragma once

#include <ATen/ATen.h>

#include <functional>

namespace rootscope {

/// `pseudoRoot` with its gradient, on the CPU. The iterates are polynomials in the Gram matrix, so both passes work on
/// its eigenvalues: any count costs one decomposition and nine products, and keeps one small matrix for each item.
/// `gramOf` gives an item's Gram matrix, ε included, in the type that the products are to have.
at::Tensor spectralPseudoRoot(const at::Tensor& x, int steps,
                              const std::function<at::Tensor(const at::Tensor& item)>& gramOf);

} // namespace rootscope
