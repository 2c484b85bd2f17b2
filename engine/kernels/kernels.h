#pragma once

#include "engine/linalg/eigenvectors.h"
#include "engine/models/executors/steps.h"

namespace rootscope {
class SignMatrix;
class TensorSketch;
} // namespace rootscope

// The only way into this folder. Each of these takes any tensors, and gives what the function that it names does in
// ATen calls: by a kernel where one suits, and by that function otherwise. Without the build option ROOTSCOPE_KERNELS,
// absent.cpp stands in for the rest of the folder.
namespace rootscope::kernels {

/// `plainProduct`
at::Tensor product(const at::Tensor& a, const at::Tensor& b, double scale, double shift, bool symmetric);
/// `plainEigenvectors`
Eigenvectors eigenvectors(const at::Tensor& matrix);
/// `plainEigenvalues`
at::Tensor eigenvalues(const at::Tensor& matrix);
/// `plainAttention`
at::Tensor attention(const at::Tensor& rows, int64_t heads);
/// `roundedStep`
Step step(const Operation& operation, at::ScalarType type);
/// The product of `SignMatrix::dense` and M.
at::Tensor signProduct(const SignMatrix& signs, const at::Tensor& m);
/// `TensorSketch::ofMatrix`
at::Tensor sketchOfMatrix(const TensorSketch& sketch, const at::Tensor& matrix);
/// `TensorSketch::transformOfFactors`
at::Tensor transformOfFactors(const TensorSketch& sketch, const at::Tensor& left, const at::Tensor& right);

} // namespace rootscope::kernels
