#include "engine/core/parallel.h"
#include "engine/linalg/panels.h"
#include "engine/models/convolution_kernels.h"

namespace rootscope {
namespace {

struct TileShape {
    int64_t cells, channels;
};

/// Whichever of the weights and the map is heavier is read the fewer times.
TileShape largestTile(int64_t depth, int64_t channels, bool pointwise) {
    if (depth <= 256 && depth * channels >= 1 << 16)
        return {48, 1024};
    return pointwise && depth * channels >= 1 << 20 ? TileShape{204, 128} : TileShape{102, 256};
}

/// The size of each of as few equal parts as can be, in whole steps.
int64_t evenPart(int64_t whole, int64_t most, int64_t step) {
    return divideUp(divideUp(whole, divideUp(whole, most)), step) * step;
}

ROOTSCOPE_VECTORIZED void storeSums(const Epilogue& epilogue, const float* sums, int64_t sumsStride, int64_t firstCell,
                                    int64_t cells, int64_t channels, int64_t firstChannel, int64_t count) {
    for (int64_t i = 0; i < cells; ++i)
        epilogue.store(sums + i * sumsStride, (firstCell + i) * channels, firstChannel, count);
}

/// Patches are gathered cell by cell, so the weights go in that order too: a panel at a time, as VGG's run to 400 MB.
at::Tensor packByCell(const at::Tensor& weight) {
    const int64_t depth = weight[0].numel();
    at::Tensor panels = at::empty({divideUp(weight.size(0), panelWidth), depth, panelWidth}, at::kFloat);
    parallelTasks(panels.size(0), [&](int64_t index) {
        const at::Tensor part = weight.slice(0, index * panelWidth, (index + 1) * panelWidth)
                                    .to(at::kFloat)
                                    .permute({0, 2, 3, 1})
                                    .flatten(1);
        packPanel(part.const_data_ptr<float>(), depth, part.size(0), part.stride(1), part.stride(0),
                  panels.data_ptr<float>() + index * panels.stride(0));
    });
    return panels;
}

} // namespace

PatchConvolution::PatchConvolution(const Convolution& layer)
    : panels_(packByCell(layer.weight)), window_(layer.weight.size(2)), stride_(layer.stride), padding_(layer.padding) {
}

void PatchConvolution::gatherPatches(const CellGrid& input, const CellGrid& output, int64_t first, int64_t count,
                                     float* to) const {
    for (int64_t cell = first; cell < first + count; ++cell) {
        const int64_t image = cell / (output.width * output.height);
        const int64_t top = cell / output.width % output.height * stride_ - padding_;
        const int64_t left = cell % output.width * stride_ - padding_;
        const int64_t from = std::max<int64_t>(left, 0);
        const int64_t inside = std::min(left + window_, input.width) - from;
        for (int64_t y = top; y < top + window_; ++y, to += window_ * input.channels) {
            const bool present = inside > 0 && input.contains(y, from);
            if (!present || inside < window_)
                std::fill_n(to, window_ * input.channels, 0.0F);
            if (present)
                std::copy_n(input.cell(image, y, from), inside * input.channels, to + (from - left) * input.channels);
        }
    }
}

void PatchConvolution::run(const CellGrid& input, const CellGrid& output, const Epilogue& epilogue) const {
    const int64_t depth = panels_.size(1);
    const bool pointwise = window_ == 1 && stride_ == 1 && padding_ == 0;
    const TileShape largest = largestTile(depth, output.channels, pointwise);
    const int64_t tileCells = evenPart(output.cells(), largest.cells, 6); // The kernel takes six rows at a time.
    const int64_t tileChannels = evenPart(output.channels, largest.channels, panelWidth);
    const int64_t sumsStride = tileChannels | panelWidth; // Odd multiples keep cache sets apart.
    const int64_t groups = divideUp(output.channels, tileChannels);
    parallelTasks(divideUp(output.cells(), tileCells) * groups, [&](int64_t task) {
        const int64_t firstCell = task / groups * tileCells;
        const int64_t cells = std::min(tileCells, output.cells() - firstCell);
        const int64_t firstChannel = task % groups * tileChannels;
        const int64_t channels = std::min(tileChannels, output.channels - firstChannel);
        thread_local Scratch scratch;
        float* sums = scratch.reserve(cells * (sumsStride + (pointwise ? 0 : depth)));
        float* patches = pointwise ? input.data + firstCell * depth : sums + cells * sumsStride;
        if (!pointwise)
            gatherPatches(input, output, firstCell, cells, patches);
        for (int64_t channel = 0; channel < channels; channel += panelWidth)
            multiplyPanel(cells, depth, patches, depth,
                          panels_.const_data_ptr<float>() + (firstChannel + channel) * depth, sums + channel,
                          sumsStride);
        storeSums(epilogue, sums, sumsStride, firstCell, cells, output.channels, firstChannel, channels);
    });
}

} // namespace rootscope
