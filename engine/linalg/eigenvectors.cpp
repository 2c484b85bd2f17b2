#include "engine/linalg/eigenvectors.h"

#include "engine/core/tensor.h"
#include "engine/kernels/kernels.h"

namespace rootscope {
namespace {

at::Tensor whereItIsSolved(const at::Tensor& matrix) {
    constexpr int64_t largestForTheCpu = 512; // cuSOLVER takes a step, and a wait, for each column.
    at::Tensor placed = moveTo(matrix.size(-1) > largestForTheCpu ? matrix.device() : at::kCPU, matrix.detach());
    TORCH_CHECK(isFinite(placed), "A matrix to decompose holds NaN or infinity.");
    return placed;
}

} // namespace

Eigenvectors eigenvectorsOf(const at::Tensor& matrix) {
    return kernels::eigenvectors(whereItIsSolved(matrix));
}

at::Tensor eigenvaluesOf(const at::Tensor& matrix) {
    return kernels::eigenvalues(whereItIsSolved(matrix));
}

at::Tensor plainEigenvalues(const at::Tensor& matrix) {
    return at::linalg_eigvalsh(matrix).flip(-1);
}

Eigenvectors plainEigenvectors(const at::Tensor& matrix) {
    const auto [values, vectors] = at::linalg_eigh(matrix);
    return {values.flip(-1), vectors.mT().flip(-2)};
}

} // namespace rootscope
