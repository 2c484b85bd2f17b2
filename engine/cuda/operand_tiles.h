#pragma once

#include "engine/cuda/kernels.h"

// How a product's operands get from global memory into shared memory, and from there into the tensor cores' registers.
namespace rootscope {

enum class Layout { DepthRuns, LineRuns, Patches };

/// Asynchronously. Where the source is not `present`, zeros are written and nothing is read.
template <int floats>
__device__ void copyToShared(float* to, const float* from, bool present) {
    const auto address = static_cast<unsigned>(__cvta_generic_to_shared(to));
    if constexpr (floats == 4)
        asm volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;" ::"r"(address), "l"(from), "r"(present ? 16 : 0));
    else
        asm volatile("cp.async.ca.shared.global [%0], [%1], 4, %2;" ::"r"(address), "l"(from), "r"(present ? 4 : 0));
}

/// `Shape::side` lines of an operand, `Shape::depth` deep at a time. It keeps the direction that it has in memory.
template <class Shape, Layout layout>
class OperandTile {
    static constexpr bool alongDepth = layout != Layout::LineRuns;
    static constexpr int run = alongDepth ? Shape::depth : Shape::side;
    static constexpr int runs = alongDepth ? Shape::side : Shape::depth;
    static constexpr int stride = run + (alongDepth ? 4 : 8); // A warp's reads then meet in no bank.
    static constexpr int runsAtOnce = Shape::threads / (run / 4);
    static constexpr int turns = runs / runsAtOnce;

public:
    static constexpr int floats = runs * stride;

    __device__ OperandTile(const GpuOperand& operand, const GpuWindow& window, int firstLine, int lines, int depth)
        : data_(operand.data + blockIdx.y * operand.itemStride), window_(window),
          runStride_(alongDepth ? operand.lineStride : operand.depthStride), firstLine_(firstLine), lines_(lines),
          depth_(depth) {
        const int length = layout == Layout::Patches ? window.channels : alongDepth ? depth : lines;
        aligned_ = reinterpret_cast<uintptr_t>(data_) % 16 == 0 && (length | runStride_) % 4 == 0;
        if constexpr (layout == Layout::Patches) {
#pragma unroll
            for (int turn = 0; turn < turns; ++turn) {
                const int cell = firstLine + runOf(turn);
                const int top = cell / window.outputWidth * window.stride - window.padding;
                const int left = cell % window.outputWidth * window.stride - window.padding;
                patches_[turn] = {(top * window.width + left) * window.channels, cell < lines ? top : window.height,
                                  left};
            }
        }
    }

    __device__ void fetch(float* tile, int firstDepth) const {
        const int place = threadIdx.x % (run / 4) * 4;
        if (aligned_) {
            fetchAt<4>(tile, firstDepth, place);
        } else {
#pragma unroll 1
            for (int i = 0; i < 4; ++i)
                fetchAt<1>(tile, firstDepth, place + i);
        }
    }

    /// 16 lines by 8 deep, as mma.m16n8k8 takes its A. Values 0 and 2 are then the B of the first 8 lines.
    static __device__ void read(const float* tile, int line, int depth, unsigned (&values)[4]) {
        const int lane = threadIdx.x % 32;
        if constexpr (alongDepth) {
            const float* from = tile + (line + lane % 16) * stride + depth + lane / 16 * 4;
            asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
                         : "=r"(values[0]), "=r"(values[1]), "=r"(values[2]), "=r"(values[3])
                         : "r"(static_cast<unsigned>(__cvta_generic_to_shared(from))));
        } else {
#pragma unroll
            for (int i = 0; i < 4; ++i)
                values[i] =
                    __float_as_uint(tile[(depth + lane % 4 + i / 2 * 4) * stride + line + lane / 4 + i % 2 * 8]);
        }
    }

private:
    struct Patch {
        int offset, top, left;
    };

    static __device__ int runOf(int turn) {
        return threadIdx.x / (run / 4) + turn * runsAtOnce;
    }

    template <int count>
    __device__ void fetchAt(float* tile, int firstDepth, int place) const {
#pragma unroll
        for (int turn = 0; turn < turns; ++turn) {
            const int line = firstLine_ + (alongDepth ? runOf(turn) : place);
            const int depth = firstDepth + (alongDepth ? place : runOf(turn));
            int offset = alongDepth ? line * runStride_ + depth : depth * runStride_ + line;
            bool present = depth < depth_ && line < lines_;
            if constexpr (layout == Layout::Patches) {
                const int down = depth / (window_.side * window_.channels);
                const int along = depth - down * window_.side * window_.channels;
                const int y = patches_[turn].top + down;
                const int x = patches_[turn].left * window_.channels + along;
                offset = patches_[turn].offset + down * window_.width * window_.channels + along;
                present =
                    depth < depth_ && y >= 0 && y < window_.height && x >= 0 && x < window_.width * window_.channels;
            }
            copyToShared<count>(tile + runOf(turn) * stride + place, data_ + (present ? offset : 0), present);
        }
    }

    const float* data_;
    GpuWindow window_;
    int runStride_, firstLine_, lines_, depth_;
    bool aligned_;
    Patch patches_[turns];
};

} // namespace rootscope
