#include "engine/kernels/kernels.h"
#include "engine/linalg/products.h"
#include "engine/models/executors/token_operations.h"
#include "engine/pooling/sketches.h"

namespace rootscope::kernels {

at::Tensor product(const at::Tensor& a, const at::Tensor& b, double scale, double shift, bool symmetric) {
    return plainProduct(a, b, scale, shift, symmetric);
}

Eigenvectors eigenvectors(const at::Tensor& matrix) {
    return plainEigenvectors(matrix);
}

at::Tensor eigenvalues(const at::Tensor& matrix) {
    return plainEigenvalues(matrix);
}

at::Tensor attention(const at::Tensor& rows, int64_t heads) {
    return plainAttention(rows, heads);
}

Step step(const Operation& operation, at::ScalarType type) {
    return roundedStep(operation, type);
}

at::Tensor signProduct(const SignMatrix& signs, const at::Tensor& m) {
    return rootscope::product(signs.dense(m), m);
}

at::Tensor sketchOfMatrix(const TensorSketch& sketch, const at::Tensor& matrix) {
    return sketch.ofMatrix(matrix);
}

at::Tensor transformOfFactors(const TensorSketch& sketch, const at::Tensor& left, const at::Tensor& right) {
    return sketch.transformOfFactors(left, right);
}

} // namespace rootscope::kernels
