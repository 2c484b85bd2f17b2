#include "engine/linalg/products.h"

#include "engine/core/parallel.h"
#include "engine/core/tensor.h"
#include "engine/linalg/panels.h"

#include <fbgemm/Utils.h>

namespace rootscope {
namespace {

/// One matrix of a batch of products, as raw memory. A and C are dense.
struct RawProduct {
    const float* a;
    const float* b;
    float* c;
    int64_t rows, depth, columns, bRowStride, bColumnStride;
    float scale, shift;
    bool symmetric;
};

ROOTSCOPE_VECTORIZED void storeTile(const RawProduct& p, float* tile, int64_t top, int64_t bottom, int64_t left,
                                    int64_t width) {
    const int64_t stride = paddedColumns(width);
    for (int64_t i = 0; i < (bottom - top) * stride; ++i)
        tile[i] *= p.scale;
    for (int64_t i = std::max(top, left); i < std::min(bottom, left + width); ++i)
        tile[(i - top) * stride + i - left] += p.shift;
    for (int64_t row = top; row < bottom; ++row) {
        const float* from = tile + (row - top) * stride;
        if (width == stride)
            copyLines(from, width, p.c + row * p.columns + left);
        else
            std::copy_n(from, width, p.c + row * p.columns + left);
    }
    if (!p.symmetric)
        return;
    const int64_t below = std::clamp(left + width, top, bottom); // The first row under the block on the diagonal.
    for (int64_t row = top; row < below; ++row) {
        for (int64_t column = left; column < row; ++column)
            p.c[column * p.columns + row] = tile[(row - top) * stride + column - left];
    }
    fbgemm::transpose_simd(bottom - below, width, tile + (below - top) * stride, stride, p.c + left * p.columns + below,
                           p.columns);
}

void multiplyTile(const RawProduct& p, int64_t top, int64_t bottom, int64_t left, int64_t width) {
    if (p.symmetric)
        top = std::max(top, left);
    if (top >= bottom)
        return;
    const int64_t stride = paddedColumns(width);
    thread_local Scratch scratch;
    float* panel = scratch.reserve((p.depth + bottom - top) * stride);
    float* tile = panel + p.depth * stride;
    packPanels(p.b + left * p.bColumnStride, p.depth, width, p.bRowStride, p.bColumnStride, panel);
    multiplyPanels({bottom - top, p.depth, width, p.depth, stride}, p.a + top * p.depth, panel, tile);
    storeTile(p, tile, top, bottom, left, width);
}

at::Tensor cpuProduct(const at::Tensor& a, const at::Tensor& b, double scale, double shift, bool symmetric) {
    constexpr int64_t tileRows = 1024;
    const int64_t rows = a.size(-2);
    const int64_t depth = a.size(-1);
    const int64_t columns = b.size(-1);
    const at::Tensor left = a.contiguous();
    const at::Tensor right = b.dim() > 3 ? b.flatten(0, -3) : b;
    std::vector<int64_t> shape = a.sizes().vec();
    shape.back() = columns;
    at::Tensor result = at::empty(shape, a.options());

    const int64_t width = symmetric ? std::min(panelWidth, 2 * lineFloats) : panelWidth; // Less is done twice.
    const int64_t panels = divideUp(columns, width);
    const int64_t tiles = panels * divideUp(rows, tileRows);
    parallelTasks(result.numel() / (rows * columns) * tiles, [&](int64_t task) {
        const int64_t item = task / tiles;
        const int64_t top = task % tiles / panels * tileRows;
        const int64_t column = task % panels * width;
        multiplyTile({left.const_data_ptr<float>() + item * rows * depth,
                      right.const_data_ptr<float>() + item * right.stride(0),
                      result.data_ptr<float>() + item * rows * columns, rows, depth, columns, right.stride(-2),
                      right.stride(-1), static_cast<float>(scale), static_cast<float>(shift), symmetric},
                     top, std::min(rows, top + tileRows), column, std::min(width, columns - column));
    });
    return result;
}

/// For large matrices of any type and device: the blocks on and under the diagonal, which are 5/8 of all.
at::Tensor mirroredProduct(const at::Tensor& a, const at::Tensor& b) {
    const int64_t size = a.size(-2);
    const int64_t side = divideUp(size, 4 * 16) * 16;
    std::vector<int64_t> shape = a.sizes().vec();
    shape.back() = size;
    at::Tensor result = at::empty(shape, a.options());
    for (int64_t left = 0; left < size; left += side) {
        const at::Tensor strip = at::matmul(a.slice(-2, left), b.slice(-1, left, left + side));
        result.slice(-2, left).slice(-1, left, left + side).copy_(strip);
        result.slice(-2, left, left + side).slice(-1, left + side).copy_(strip.slice(-2, side).mT());
    }
    return result;
}

/// Whether the multiplications saved outweigh the further calls.
bool worthMirroring(const at::Tensor& a, const at::Tensor& b) {
    const bool learning = c10::GradMode::is_enabled() && (a.requires_grad() || b.requires_grad());
    return !learning && a.dim() == b.dim() && a.size(-2) >= 128 &&
           a.numel() * a.size(-2) >= (a.is_cpu() ? int64_t{1} << 24 : int64_t{1} << 31);
}

at::Tensor anyProduct(const at::Tensor& a, const at::Tensor& b, double scale, double shift, bool symmetric) {
    if (suitsCpuKernels(a) && suitsCpuKernels(b) && a.size(-1) == b.size(-2) &&
        a.sizes().slice(0, a.dim() - 2) == b.sizes().slice(0, b.dim() - 2))
        return cpuProduct(a, b, scale, shift, symmetric);
    // Hardware with half types sums in float32 and rounds once. So does this, quickly, on processors without them.
    const bool widen = a.is_cpu() && a.element_size() == 2;
    const at::Tensor result = widen ? product(a.to(at::kFloat), b.to(at::kFloat)).to(a.scalar_type())
                              : symmetric && worthMirroring(a, b) ? mirroredProduct(a, b)
                                                                  : at::matmul(a, b);
    return scale == 1 && shift == 0 ? result : affine(result, scale, shift);
}

} // namespace

at::Tensor affine(const at::Tensor& m, double scale, double shift) {
    at::Tensor result = m * scale;
    result.diagonal(0, -2, -1).add_(shift);
    return result;
}

at::Tensor product(const at::Tensor& a, const at::Tensor& b, double scale, double shift) {
    // The kernel reads A by rows. Where both operands are stored by columns, (Bᵀ Aᵀ)ᵀ needs no copy.
    if (!a.is_contiguous() && b.mT().is_contiguous())
        return anyProduct(b.mT(), a.mT(), scale, shift, false).mT();
    return anyProduct(a, b, scale, shift, false);
}

at::Tensor symmetricProduct(const at::Tensor& a, const at::Tensor& b, double scale, double shift) {
    return anyProduct(a, b, scale, shift, true);
}

at::Tensor traceOf(const at::Tensor& m) {
    return m.diagonal(0, -2, -1).sum(-1, true).unsqueeze(-1);
}

} // namespace rootscope
