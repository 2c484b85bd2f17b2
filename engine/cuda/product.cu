// Float32 products on the tensor cores. Each operand is split into a tf32 value and the tf32 remainder, and three
// products of those parts give float32's accuracy (Ootomo and Yokota).
#include "engine/cuda/launch.h"
#include "engine/cuda/operand_tiles.h"

namespace rootscope {
namespace {

/// A block makes one square tile of C, and each of its four warps 32 x 32 of that. In a tile of that very size the
/// warps share out the depth instead, which spreads a small product over more of the card.
template <int tileSide, int tileDepth, int stageCount>
struct TileShape {
    static constexpr int side = tileSide, depth = tileDepth, stages = stageCount, threads = 128;
    static constexpr int warpsAcross = side / 32;
    static constexpr int depthShares = threads / 32 / (warpsAcross * warpsAcross);
    static constexpr int sumsStride = side + 1;
};
using LargeTile = TileShape<64, 32, 3>;
using SmallTile = TileShape<32, 64, 4>;

/// A warp's 32 x 32, as mma.m16n8k8 holds it.
using Sums = float[2][4][4];

struct Split {
    unsigned high[4], low[4];
};

template <class Tile>
__device__ Split readSplit(const float* tile, int line, int depth) {
    unsigned values[4];
    Tile::read(tile, line, depth, values);
    Split split;
#pragma unroll
    for (int i = 0; i < 4; ++i) {
        split.high[i] = (values[i] + 0x1000U) & 0xffffe000U; // Rounded, where the tensor cores would only cut off.
        split.low[i] = __float_as_uint(__uint_as_float(values[i]) - __uint_as_float(split.high[i]));
    }
    return split;
}

template <unsigned (Split::*partOfA)[4], unsigned (Split::*partOfB)[4]>
__device__ void addProducts(Sums& sums, const Split (&as)[2], const Split (&bs)[2]) {
#pragma unroll
    for (int i = 0; i < 8; ++i) {
        float(&c)[4] = sums[i / 4][i % 4];
        const unsigned(&a)[4] = as[i / 4].*partOfA;
        const unsigned(&b)[4] = bs[i % 4 / 2].*partOfB;
        asm("mma.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, "
            "{%0, %1, %2, %3};"
            : "+f"(c[0]), "+f"(c[1]), "+f"(c[2]), "+f"(c[3])
            : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[i % 2]), "r"(b[i % 2 + 2]));
    }
}

/// Which of the tiles on and under the diagonal has this number, counting row by row.
__device__ int2 lowerTile(int number) {
    int row = static_cast<int>((sqrtf(8.F * static_cast<float>(number) + 1) - 1) / 2);
    row += (row + 1) * (row + 2) / 2 <= number ? 1 : 0;
    row -= row * (row + 1) / 2 > number ? 1 : 0;
    return {number - row * (row + 1) / 2, row};
}

/// From the warps' sums in shared memory, so that both the tile and its mirror image are written along their rows.
template <class Shape>
__device__ void finishTile(const GpuProduct& p, float* sums, int top, int left) {
    constexpr int side = Shape::side;
    constexpr int turns = side * side / Shape::threads;
    const int64_t item = static_cast<int64_t>(blockIdx.y) * p.rows * p.columns;
    const int x = threadIdx.x % side;
    const float bias = p.bias != nullptr && left + x < p.columns ? p.bias[left + x] : 0;
    const auto rowOf = [](int turn) { return static_cast<int>(threadIdx.x) / side + turn * (Shape::threads / side); };
    const auto wanted = [&](int y) { return top + y < p.rows && left + x < p.columns; };
    float added[turns]; // All read before anything is written, or each read would wait for the one before.
#pragma unroll
    for (int turn = 0; turn < turns; ++turn) {
        const int y = rowOf(turn);
        added[turn] = p.shortcut != nullptr && wanted(y) ? p.shortcut[item + (top + y) * p.columns + left + x] : 0;
    }
#pragma unroll
    for (int turn = 0; turn < turns; ++turn) {
        const int y = rowOf(turn);
        float value = 0;
#pragma unroll
        for (int share = 0; share < Shape::depthShares; ++share)
            value += sums[(share * side + y) * Shape::sumsStride + x];
        value = value * p.scale + (top + y == left + x ? p.shift : 0) + bias + added[turn];
        if (p.gelu)
            value *= (1 + erff(value * 0.70710678F)) / 2;
        if (p.relu && value < 0) // NaN passes, so that a broken model is noticed.
            value = 0;
        sums[y * Shape::sumsStride + x] = value;
        if (wanted(y) && !(p.symmetric && left + x > top + y))
            p.c[item + (top + y) * p.columns + left + x] = value;
    }
    if (!p.symmetric)
        return;
    __syncthreads();
#pragma unroll
    for (int turn = 0; turn < turns; ++turn) {
        if (const int y = rowOf(turn); top + x < p.rows && left + y < top + x)
            p.c[item + (left + y) * p.columns + top + x] = sums[x * Shape::sumsStride + y];
    }
}

template <class Shape, class A, class B, bool tf32>
__global__ void __launch_bounds__(Shape::threads, 3) multiply(const GpuProduct p) {
    extern __shared__ __align__(16) float shared[];
    const int across = (p.columns + Shape::side - 1) / Shape::side;
    const int2 tile = p.symmetric ? lowerTile(blockIdx.x) : make_int2(blockIdx.x % across, blockIdx.x / across);
    const int top = tile.y * Shape::side;
    const int left = tile.x * Shape::side;
    const int warp = threadIdx.x / 32;
    const int warpLeft = warp % Shape::warpsAcross * 32;
    const int warpTop = warp / Shape::warpsAcross % Shape::warpsAcross * 32;
    const int share = warp / (Shape::warpsAcross * Shape::warpsAcross);
    const bool needed =
        top + warpTop < p.rows && left + warpLeft < p.columns && !(p.symmetric && left + warpLeft > top + warpTop);

    const A a(p.a, p.window, top, p.rows, p.depth);
    const B b(p.b, p.window, left, p.columns, p.depth);
    const int steps = (p.depth + Shape::depth - 1) / Shape::depth;
    const auto stageOf = [&](int step) { return shared + step % Shape::stages * (A::floats + B::floats); };
    const auto fetch = [&](int step) {
        if (step < steps) {
            a.fetch(stageOf(step), step * Shape::depth);
            b.fetch(stageOf(step) + A::floats, step * Shape::depth);
        }
        asm volatile("cp.async.commit_group;");
    };
#pragma unroll 1
    for (int step = 0; step < Shape::stages - 1; ++step)
        fetch(step);

    Sums total = {};
    for (int step = 0; step < steps; ++step) {
        asm volatile("cp.async.wait_group %0;" ::"n"(Shape::stages - 2) : "memory");
        __syncthreads();
        fetch(step + Shape::stages - 1);
        if (!needed)
            continue;
        Sums part = {}; // The tensor cores round their sums towards zero, so they are given only short runs.
#pragma unroll
        for (int done = 0; done < Shape::depth; done += 8 * Shape::depthShares) {
            Split as[2], bs[2];
#pragma unroll
            for (int half = 0; half < 2; ++half) {
                as[half] = readSplit<A>(stageOf(step), warpTop + 16 * half, done + 8 * share);
                bs[half] = readSplit<B>(stageOf(step) + A::floats, warpLeft + 16 * half, done + 8 * share);
            }
            if constexpr (!tf32) {
                addProducts<&Split::low, &Split::high>(part, as, bs);
                addProducts<&Split::high, &Split::low>(part, as, bs);
            }
            addProducts<&Split::high, &Split::high>(part, as, bs);
        }
#pragma unroll
        for (int i = 0; i < 32; ++i)
            total[i / 16][i / 4 % 4][i % 4] += part[i / 16][i / 4 % 4][i % 4];
    }

    __syncthreads();
    const int lane = threadIdx.x % 32;
#pragma unroll
    for (int i = 0; i < 32; ++i) {
        const int y = warpTop + i / 16 * 16 + i % 4 / 2 * 8 + lane / 4;
        const int x = warpLeft + i / 4 % 4 * 8 + lane % 4 * 2 + i % 2;
        shared[(share * Shape::side + y) * Shape::sumsStride + x] = total[i / 16][i / 4 % 4][i % 4];
    }
    __syncthreads();
    finishTile<Shape>(p, shared, top, left);
}

template <class Shape>
unsigned tilesOf(const GpuProduct& p) {
    const unsigned down = (p.rows + Shape::side - 1) / Shape::side;
    return p.symmetric ? down * (down + 1) / 2 : down * ((p.columns + Shape::side - 1) / Shape::side);
}

template <class Shape, Layout layoutOfA, Layout layoutOfB, bool tf32 = false>
void launchAs(const GpuProduct& p, cudaStream_t stream) {
    using A = OperandTile<Shape, layoutOfA>;
    using B = OperandTile<Shape, layoutOfB>;
    launchWithSharedMemory(multiply<Shape, A, B, tf32>, dim3(tilesOf<Shape>(p), p.items), Shape::threads,
                           Shape::stages * (A::floats + B::floats) * sizeof(float), stream, p);
}

/// Only convolutions come in tf32, and their weights run along the depth.
template <class Shape>
auto launcherFor(const GpuProduct& p) {
    using enum Layout;
    if (p.window.side > 0)
        return p.tf32 ? launchAs<Shape, Patches, DepthRuns, true> : launchAs<Shape, Patches, DepthRuns>;
    if (p.tf32)
        return launchAs<Shape, DepthRuns, DepthRuns, true>;
    if (p.a.depthStride == 1)
        return p.b.depthStride == 1 ? launchAs<Shape, DepthRuns, DepthRuns> : launchAs<Shape, DepthRuns, LineRuns>;
    return p.b.depthStride == 1 ? launchAs<Shape, LineRuns, DepthRuns> : launchAs<Shape, LineRuns, LineRuns>;
}

} // namespace

void launch(const GpuProduct& product, cudaStream_t stream) {
    constexpr unsigned fillTheCard = 128;
    const bool large = tilesOf<LargeTile>(product) * product.items >= fillTheCard;
    (large ? launcherFor<LargeTile>(product) : launcherFor<SmallTile>(product))(product, stream);
}

} // namespace rootscope
