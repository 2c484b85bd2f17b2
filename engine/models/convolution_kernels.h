#pragma once

#include "engine/models/cell_grid.h"

namespace rootscope {

/// Any ungrouped convolution with a square window, as the product of the input's patches and packed weights.
class PatchConvolution {
public:
    /// With `bf16`, the products may take their operands in that type.
    PatchConvolution(const Convolution& layer, bool bf16);
    void run(const CellGrid& input, const CellGrid& output, const Epilogue& epilogue) const;

private:
    void gatherPatches(const CellGrid& input, const CellGrid& output, int64_t first, int64_t count, float* to) const;

    at::Tensor panels_;
    int64_t window_, stride_, padding_;
};

/// A 3 x 3 convolution of stride 1 by Winograd's F(4 x 4, 3 x 3), with a quarter of the multiplications (Lavin and
/// Gray).
class WinogradConvolution {
public:
    static bool suits(const Convolution& layer);

    explicit WinogradConvolution(const Convolution& layer);
    void run(const CellGrid& input, const CellGrid& output, const Epilogue& epilogue) const;

private:
    at::Tensor taps_; ///< (panels, 9, inputs, width)
};

} // namespace rootscope
