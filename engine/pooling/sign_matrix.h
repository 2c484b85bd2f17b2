#pragma once

#include "engine/core/per_device.h"

#include <ATen/ATen.h>

#include <random>

namespace rootscope {

/// The standard fixes this generator's output, so a seed gives the same sketch on every machine and device.
using SketchRandom = std::mt19937_64;

/// A random matrix of +1 and -1, kept as bits.
class SignMatrix {
public:
    SignMatrix(int64_t rows, int64_t columns, SketchRandom& random);

    /// This matrix times M, (..., columns, N).
    [[nodiscard]] at::Tensor times(const at::Tensor& m) const;
    /// As numbers, of the type and on the device of `like`.
    [[nodiscard]] at::Tensor dense(const at::Tensor& like) const;

private:
    [[nodiscard]] at::Tensor timesByTables(const at::Tensor& m) const;

    int64_t rows_, columns_;
    at::Tensor bits_; // (blocks, rows, 16) bytes: a block holds 128 columns.
    PerDevice<at::Tensor> dense_;
};

} // namespace rootscope
