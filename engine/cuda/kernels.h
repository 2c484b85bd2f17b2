#pragma once

#include <cstdint>
#include <variant>

// What the engine asks of its own GPU kernels, in plain values: nvcc never sees LibTorch, nor the engine CUDA.
namespace rootscope {

/// One side of a product. A line is a row of A or a column of B. One of the two strides within a matrix is 1.
struct GpuOperand {
    const float* data;
    int64_t itemStride;
    int lineStride, depthStride;
};

/// Makes each row of A one patch of a channels-last map, so that the product is a convolution.
struct GpuWindow {
    int side = 0; ///< Zero for an ordinary matrix.
    int stride, padding, height, width, channels, outputWidth;
};

/// C = activation(scale * A B + shift * I + bias + shortcut), on the tensor cores. C and the shortcut are dense.
struct GpuProduct {
    GpuOperand a, b;
    float* c;
    int items, rows, depth, columns;
    float scale = 1, shift = 0;
    bool symmetric = false; ///< The upper half is then mirrored from the lower.
    bool tf32 = false;      ///< Rounds the operands to tf32. Otherwise the result is as accurate as in float32.
    GpuWindow window = {};
    const float* bias = nullptr; ///< For each column.
    const float* shortcut = nullptr;
    bool relu = false, gelu = false;
};

/// Entries that each go, with a sign, into one bin.
struct GpuBins {
    const int64_t* bins; ///< For each entry, as are the signs.
    const float* signs;
    const int* order;  ///< The entries, bin after bin. One whose sign is negative stands as its complement.
    const int* starts; ///< Of each bin in `order`, and then its end.
    int entries, size;
};

/// (items, entries) -> (items, size), both dense, each sum in a fixed order.
template <class Value>
struct GpuBinSum {
    GpuBins table;
    const Value* values;
    Value* sums;
    int64_t items;
};

/// The one size of Tensor Sketch that has kernels: the default, whose transform just fits a block's shared memory.
inline constexpr int fusedSketchSize = 8192;

/// The columns of a dense (items, locations, channels) array, dealt out to so many blocks for each item.
struct GpuSketchInput {
    const float* columns;
    GpuBins first, second;
    int items, locations, blocks;
};

/// Each block's share of the sketch's transform, (items, blocks, size, 2).
struct GpuSketchShares {
    GpuSketchInput input;
    float* shares;
};

/// From the sums of those shares to the sketches, (items, size).
struct GpuSketchInverse {
    const float* transforms;
    float* sketches;
    int items;
};

/// From the gradient by the sketches to that by the columns.
struct GpuSketchGradient {
    GpuSketchInput input;
    const float* bySketches;
    float* byColumns;
};

using GpuLaunch =
    std::variant<GpuProduct, GpuBinSum<float>, GpuBinSum<double>, GpuSketchShares, GpuSketchInverse, GpuSketchGradient>;

} // namespace rootscope
