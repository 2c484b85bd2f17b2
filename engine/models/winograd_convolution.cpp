#include "engine/core/parallel.h"
#include "engine/linalg/panels.h"
#include "engine/models/convolution_kernels.h"

namespace rootscope {
namespace {

constexpr int64_t tileSide = 4;
constexpr int64_t patchSide = 6;
constexpr int64_t points = patchSide * patchSide;

/// Six values of a patch's row or column. Not a std::array, which would drop the attributes of Lanes.
struct Line {
    Lanes v[patchSide];
};

/// The three transforms interpolate at 0, ±1, ±2 and infinity. This is Bᵀ, for inputs.
[[gnu::always_inline]] inline void transformInputLine(const Line& line, Line& result) {
    const auto& d = line.v;
    const Lanes even = d[4] - 4 * d[2];
    const Lanes odd = d[3] - 4 * d[1];
    const Lanes evenFar = d[4] - d[2];
    const Lanes oddFar = 2 * (d[3] - d[1]);
    result = {{4 * d[0] - 5 * d[2] + d[4], even + odd, even - odd, evenFar + oddFar, evenFar - oddFar,
               4 * d[1] - 5 * d[3] + d[5]}};
}

/// Aᵀ, for outputs. It gives four values.
[[gnu::always_inline]] inline void transformOutputLine(const Line& line, Line& result) {
    const auto& m = line.v;
    const Lanes sum = m[1] + m[2];
    const Lanes difference = m[1] - m[2];
    const Lanes sumFar = m[3] + m[4];
    const Lanes differenceFar = m[3] - m[4];
    result = {
        {m[0] + sum + sumFar, difference + 2 * differenceFar, sum + 4 * sumFar, difference + 8 * differenceFar + m[5]}};
}

/// G, for weights: one of the six values that three taps give.
[[gnu::always_inline]] inline void transformTaps(const Lanes& a, const Lanes& b, const Lanes& c, int64_t index,
                                                 Lanes& result) {
    constexpr std::array<std::array<float, 3>, patchSide> g{{{1 / 4.F, 0, 0},
                                                             {-1 / 6.F, -1 / 6.F, -1 / 6.F},
                                                             {-1 / 6.F, 1 / 6.F, -1 / 6.F},
                                                             {1 / 24.F, 1 / 12.F, 1 / 6.F},
                                                             {1 / 24.F, -1 / 12.F, 1 / 6.F},
                                                             {0, 0, 1}}};
    result = g[index][0] * a + g[index][1] * b + g[index][2] * c;
}

/// From one panel's taps, (inputs, 3, 3, 16), to its panels for the six points of one row of a patch.
ROOTSCOPE_VECTORIZED void transformWeights(const float* taps, int64_t inputs, int64_t y, float* to,
                                           int64_t pointStride) {
    Line row;
    for (int64_t i = 0; i < inputs * panelWidth; i += lanes) {
        const auto* tap = reinterpret_cast<const Lanes*>(taps + i / panelWidth * 9 * panelWidth + i % panelWidth);
        for (int64_t x = 0; x < 3; ++x)
            transformTaps(tap[2 * x], tap[2 * (3 + x)], tap[2 * (6 + x)], y, row.v[x]);
#pragma GCC unroll 6
        for (int64_t x = 0; x < patchSide; ++x)
            transformTaps(row.v[0], row.v[1], row.v[2], x, *reinterpret_cast<Lanes*>(to + x * pointStride + i));
    }
}

struct Tile {
    Tile(const CellGrid& grid, int64_t index) {
        const int64_t across = divideUp(grid.width, tileSide);
        const int64_t down = divideUp(grid.height, tileSide);
        image = index / (across * down);
        top = index / across % down * tileSide;
        left = index % across * tileSide;
    }
    int64_t image, top, left;
};

ROOTSCOPE_VECTORIZED void transformInput(const CellGrid& input, Tile tile, const float* zeros, float* to,
                                         int64_t pointStride) {
    std::array<const float*, points> cells{};
    for (int64_t i = 0; i < points; ++i) {
        const int64_t y = tile.top - 1 + i / patchSide;
        const int64_t x = tile.left - 1 + i % patchSide;
        cells[i] = input.contains(y, x) ? input.cell(tile.image, y, x) : zeros;
    }
    std::array<Line, patchSide> rows;
    Line line;
    Line result;
    for (int64_t channel = 0; channel < input.channels; channel += lanes) {
        for (int64_t y = 0; y < patchSide; ++y) {
            for (int64_t x = 0; x < patchSide; ++x)
                line.v[x] = *reinterpret_cast<const Lanes*>(cells[y * patchSide + x] + channel);
            transformInputLine(line, rows[y]);
        }
        for (int64_t x = 0; x < patchSide; ++x) {
            for (int64_t y = 0; y < patchSide; ++y)
                line.v[y] = rows[y].v[x];
            transformInputLine(line, result);
            for (int64_t y = 0; y < patchSide; ++y)
                *reinterpret_cast<Lanes*>(to + (y * patchSide + x) * pointStride + channel) = result.v[y];
        }
    }
}

ROOTSCOPE_VECTORIZED void transformOutput(const float* from, int64_t pointStride, Tile tile, const CellGrid& output,
                                          const Epilogue& epilogue) {
    thread_local Scratch scratch;
    float* sums = scratch.reserve(tileSide * tileSide * output.channels);
    std::array<Line, patchSide> rows;
    Line line;
    Line result;
    for (int64_t channel = 0; channel < output.channels; channel += lanes) {
        for (int64_t y = 0; y < patchSide; ++y) {
            for (int64_t x = 0; x < patchSide; ++x)
                line.v[x] = *reinterpret_cast<const Lanes*>(from + (y * patchSide + x) * pointStride + channel);
            transformOutputLine(line, rows[y]);
        }
        for (int64_t x = 0; x < tileSide; ++x) {
            for (int64_t y = 0; y < patchSide; ++y)
                line.v[y] = rows[y].v[x];
            transformOutputLine(line, result);
            for (int64_t y = 0; y < tileSide; ++y)
                *reinterpret_cast<Lanes*>(sums + (y * tileSide + x) * output.channels + channel) = result.v[y];
        }
    }
    for (int64_t i = 0; i < tileSide * tileSide; ++i) {
        const int64_t y = tile.top + i / tileSide;
        const int64_t x = tile.left + i % tileSide;
        if (output.contains(y, x))
            epilogue.store(sums + i * output.channels, output.cell(tile.image, y, x) - output.data, 0, output.channels);
    }
}

} // namespace

bool WinogradConvolution::suits(const Convolution& layer) {
    return layer.weight.size(2) == 3 && layer.stride == 1 && layer.padding == 1 && layer.weight.size(1) % lanes == 0 &&
           layer.weight.size(0) % panelWidth == 0;
}

WinogradConvolution::WinogradConvolution(const Convolution& layer)
    : taps_(packPanels(layer.weight.to(at::kFloat).flatten(1).t())) {}

void WinogradConvolution::run(const CellGrid& input, const CellGrid& output, const Epilogue& epilogue) const {
    const int64_t tiles = input.batch * divideUp(input.height, tileSide) * divideUp(input.width, tileSide);
    // Threads either take a few tiles each through all three stages in their own caches or, where weights outweigh
    // the map, share out each stage so that every weight is read once.
    const bool shareStages = tiles < input.channels;
    const int64_t chunkTiles = shareStages ? std::min<int64_t>(tiles, 102)
                                           : std::min<int64_t>(48, divideUp(tiles, 6 * at::get_num_threads()) * 6);
    const int64_t inputStride = chunkTiles * input.channels + panelWidth; // Odd multiples keep cache sets apart.
    const int64_t outputStride = chunkTiles * output.channels + panelWidth;
    const std::vector<float> zeros(input.channels);

    // Transformed weights are four times the size. Making them at each run costs less than reading them from memory.
    const int64_t parts = taps_.size(0) * patchSide;
    const int64_t panelStride = (input.channels + 1) * panelWidth;
    const auto transformPart = [&](int64_t part, float* to) {
        transformWeights(taps_.const_data_ptr<float>() + part / patchSide * taps_.stride(0), input.channels,
                         part % patchSide, to, panelStride);
        return to;
    };
    const at::Tensor shared = at::empty({shareStages ? 0 : parts, patchSide * panelStride}, at::kFloat);
    parallelTasks(shared.size(0),
                  [&](int64_t part) { transformPart(part, shared.data_ptr<float>() + part * shared.size(1)); });

    const auto runChunk = [&](int64_t chunk) {
        const int64_t first = chunk * chunkTiles;
        const int64_t count = std::min(chunkTiles, tiles - first);
        thread_local Scratch scratch;
        float* inputs = scratch.reserve(points * (inputStride + outputStride));
        float* outputs = inputs + points * inputStride;
        parallelTasks(count, [&](int64_t i) {
            transformInput(input, Tile(input, first + i), zeros.data(), inputs + i * input.channels, inputStride);
        });
        parallelTasks(parts, [&](int64_t task) {
            const int64_t y = task / taps_.size(0); // Row by row, so that a row's inputs stay in cache.
            const int64_t panel = task % taps_.size(0);
            thread_local Scratch own;
            const float* panels = shareStages
                                      ? transformPart(panel * patchSide + y, own.reserve(patchSide * panelStride))
                                      : shared.const_data_ptr<float>() + (panel * patchSide + y) * shared.size(1);
            for (int64_t point = y * patchSide; point < (y + 1) * patchSide; ++point, panels += panelStride)
                multiplyPanel(count, input.channels, inputs + point * inputStride, input.channels, panels,
                              outputs + point * outputStride + panel * panelWidth, output.channels);
        });
        parallelTasks(count, [&](int64_t i) {
            transformOutput(outputs + i * output.channels, outputStride, Tile(output, first + i), output, epilogue);
        });
    };
    if (shareStages) {
        for (int64_t chunk = 0; chunk < divideUp(tiles, chunkTiles); ++chunk)
            runChunk(chunk);
    } else {
        parallelTasks(divideUp(tiles, chunkTiles), runChunk); // Parallel loops inside another run on one thread.
    }
}

} // namespace rootscope
