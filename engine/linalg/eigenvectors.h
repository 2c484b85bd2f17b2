#pragma once

#include <ATen/ATen.h>

namespace rootscope {

struct Eigenvectors {
    at::Tensor values;  ///< (..., n), largest first.
    at::Tensor vectors; ///< (..., n, n), a row for each.
};

/// Of symmetric float64 matrices, with no gradient. Small ones on a GPU are solved on the CPU, where the result stays.
Eigenvectors eigenvectorsOf(const at::Tensor& matrix);
/// By LAPACK or cuSOLVER.
Eigenvectors plainEigenvectors(const at::Tensor& matrix);

/// The values alone, of one matrix, which takes a third of the time.
at::Tensor eigenvaluesOf(const at::Tensor& matrix);
at::Tensor plainEigenvalues(const at::Tensor& matrix);

} // namespace rootscope
