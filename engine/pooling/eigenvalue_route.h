#pragma once

#include "engine/pooling/methods.h"

#include <ATen/ATen.h>

// Every iterate is a function of the Gram matrix, so one decomposition gives the result of any count at one price.
namespace rootscope {

/// Whether that price is under the price of the method's iteration in float32.
bool quickerByEigenvalues(const at::Tensor& x, const MethodSettings& settings);

/// What the method's function in linalg/roots.h gives, with no gradient.
at::Tensor resultByEigenvalues(const at::Tensor& x, const MethodSettings& settings);

} // namespace rootscope
