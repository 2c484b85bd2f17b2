#include "engine/core/tensor.h"
#include "engine/kernels/kernels.h"
#include "engine/kernels/tridiagonal.h"

namespace rootscope {
namespace {

/// As a padded square with entries of at most 1, and what it was divided by.
std::pair<at::Tensor, double> scaledDown(const at::Tensor& matrix) {
    const auto [low, high] = at::aminmax(matrix);
    const double largest = std::max(-low.item<double>(), high.item<double>());
    const double scale = largest > 0 ? largest : 1;
    at::Tensor padded = paddedSquare(matrix.size(0));
    at::div_out(padded, matrix, scale);
    return {padded, scale};
}

/// One implicit QL step on the rows `first` to `last`, shifted towards the eigenvalue at the top. It is in the form of
/// Pal, Walker and Kahan, which keeps the squares of the entries beside the diagonal and so takes no roots.
void shiftedQlStep(std::vector<double>& diagonal, std::vector<double>& squares, size_t first, size_t last) {
    const double halfGap = (diagonal[first + 1] - diagonal[first]) / 2;
    const double shift =
        diagonal[first] -
        squares[first] / (halfGap + std::copysign(std::sqrt(halfGap * halfGap + squares[first]), halfGap));
    double cosineSquared = 1;
    double sineSquared = 0;
    double shifted = diagonal[last] - shift;
    double pivotSquared = shifted * shifted;
    for (size_t below = last; below > first; --below) {
        const size_t row = below - 1;
        const double radiusSquared = pivotSquared + squares[row];
        const double ifNoPivot = cosineSquared * squares[row];
        const double inversePivot = 1 / pivotSquared; // Early, so that the two divisions of a row overlap.
        squares[below] = sineSquared * radiusSquared;
        cosineSquared = pivotSquared / radiusSquared;
        sineSquared = squares[row] / radiusSquared;
        const double next = cosineSquared * (diagonal[row] - shift) - sineSquared * shifted;
        diagonal[below] = shifted + (diagonal[row] - next);
        shifted = next;
        pivotSquared = pivotSquared > 1e-280 ? shifted * shifted * inversePivot * radiusSquared : ifNoPivot;
    }
    squares[first] = sineSquared * pivotSquared;
    diagonal[first] = shift + shifted;
}

std::vector<double> eigenvaluesOfTridiagonal(Tridiagonal matrix) {
    std::vector<double>& squares = matrix.beside;
    for (double& entry : squares)
        entry *= entry;
    // Whether the entry between this row and the next is more than the rounding of theirs, or of the whole matrix.
    const auto joins = [&](size_t row) {
        return squares[row] > 1e-31 * std::max(0.01, std::abs(matrix.diagonal[row] * matrix.diagonal[row + 1]));
    };
    for (size_t first = 0, steps = 0; first < squares.size();) {
        size_t last = first;
        while (last + 1 < squares.size() && joins(last))
            ++last;
        if (last == first)
            ++first;
        else
            shiftedQlStep(matrix.diagonal, squares, first, last);
        TORCH_CHECK(++steps < 40 * squares.size(), "The eigenvalues did not converge.");
    }
    return std::move(matrix.diagonal);
}

void solveOnTheCpu(const at::Tensor& matrix, at::Tensor values, at::Tensor vectors) {
    const auto [reflections, scale] = scaledDown(matrix);
    Tridiagonal reduced = tridiagonalize(reflections);
    const at::Tensor unsorted = diagonalize(reduced);
    reflectBack(reflections, unsorted);
    const auto [sorted, order] = at::tensor(reduced.diagonal).sort(0, true);
    at::mul_out(values, sorted, at::scalar_tensor(scale, at::kDouble));
    at::index_select_out(vectors, unsorted, 0, order);
}

} // namespace

at::Tensor kernels::eigenvalues(const at::Tensor& matrix) {
    if (!matrix.is_cpu())
        return plainEigenvalues(matrix);
    const auto [scaled, scale] = scaledDown(matrix);
    return std::get<0>(at::tensor(eigenvaluesOfTridiagonal(tridiagonalize(scaled))).sort(0, true)) * scale;
}

Eigenvectors kernels::eigenvectors(const at::Tensor& matrix) {
    if (!matrix.is_cpu())
        return plainEigenvectors(matrix);
    const int64_t size = matrix.size(-1);
    const at::Tensor matrices = matrix.reshape({-1, size, size});
    const at::Tensor values = at::empty({matrices.size(0), size}, at::kDouble);
    const at::Tensor vectors = at::empty(matrices.sizes(), at::kDouble);
    parallelTasks(matrices.size(0), [&](int64_t i) { solveOnTheCpu(matrices[i], values[i], vectors[i]); });
    return {values.view(matrix.sizes().slice(0, matrix.dim() - 1)), vectors.view(matrix.sizes())};
}

} // namespace rootscope
