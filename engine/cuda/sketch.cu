// Tensor Sketch with nothing but its input and its result in global memory, and no atomic sums.
//
// A column's two count sketches a and b are the parts of one complex z = a + ib. Its convolution with itself is
// a*a - b*b + 2i a*b, so the sketch is half the imaginary part of the inverse transform of Σ Z². Squaring needs no
// order, so the transforms stay in the bit-reversed one.
#include "engine/cuda/launch.h"

namespace rootscope {
namespace {

constexpr int size = fusedSketchSize;
constexpr int threads = 512;
constexpr int perThread = size / threads;
constexpr int sharedBytes = size * sizeof(float2);

__device__ float2 operator+(float2 a, float2 b) {
    return {a.x + b.x, a.y + b.y};
}

__device__ float2 operator-(float2 a, float2 b) {
    return {a.x - b.x, a.y - b.y};
}

__device__ float2 operator*(float2 a, float2 b) {
    return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x};
}

__device__ float2 conjugate(float2 a) {
    return {a.x, -a.y};
}

/// The block's z. Mixing the index's bits keeps every pass free of bank conflicts.
__device__ float2& z(int index) {
    extern __shared__ float2 shared[];
    return shared[index ^ (index >> 3 & 15)];
}

/// exp(-2πi k / 16), for k under 8.
__device__ float2 sixteenth(int k) {
    constexpr float cosines[] = {1, 0.92387953F, 0.70710678F, 0.38268343F, 0};
    return {k <= 4 ? cosines[k] : -cosines[8 - k], -cosines[k <= 4 ? 4 - k : k - 4]};
}

/// So many radix-2 stages of the transforms of length `span`, in registers. The inverse undoes them, up to a factor.
template <int stages, int span, bool inverse>
__device__ void pass() {
    constexpr int radix = 1 << stages;
    constexpr int stride = span / radix;
    const int offset = threadIdx.x % stride;
    float2 twiddles[stages];
    sincospif(-2.F * static_cast<float>(offset) / span, &twiddles[0].y, &twiddles[0].x);
#pragma unroll
    for (int stage = 1; stage < stages; ++stage)
        twiddles[stage] = twiddles[stage - 1] * twiddles[stage - 1];
#pragma unroll
    for (int round = 0; round < perThread / radix; ++round) {
        const int first = (threadIdx.x + round * threads) / stride * span + offset;
        float2 values[radix];
#pragma unroll
        for (int j = 0; j < radix; ++j)
            values[j] = z(first + j * stride);
#pragma unroll
        for (int turn = 0; turn < stages; ++turn) {
            const int stage = inverse ? stages - 1 - turn : turn;
            const int half = radix >> (stage + 1);
#pragma unroll
            for (int pair = 0; pair < radix / 2; ++pair) {
                const int j = pair / half * 2 * half + pair % half;
                const float2 fixed = sixteenth(pair % half * 8 / half);
                const float2 twiddle = stride == 1        ? fixed
                                       : pair % half == 0 ? twiddles[stage]
                                                          : twiddles[stage] * fixed;
                const float2 a = values[j];
                const float2 b = inverse ? values[j + half] * conjugate(twiddle) : values[j + half];
                values[j] = a + b;
                values[j + half] = inverse ? a - b : (a - b) * twiddle;
            }
        }
#pragma unroll
        for (int j = 0; j < radix; ++j)
            z(first + j * stride) = values[j];
    }
    __syncthreads();
}

__device__ void transform() {
    __syncthreads();
    pass<4, size, false>();
    pass<3, 512, false>();
    pass<3, 64, false>();
    pass<3, 8, false>();
}

/// Leaves `size` times the inverse.
__device__ void transformBack() {
    __syncthreads();
    pass<3, 8, true>();
    pass<3, 64, true>();
    pass<3, 512, true>();
    pass<4, size, true>();
}

/// Calls `visit(j, index)` for this thread's places in z.
template <class Visit>
__device__ void forOwnPlaces(const Visit& visit) {
#pragma unroll
    for (int j = 0; j < perThread; ++j)
        visit(j, static_cast<int>(threadIdx.x) + j * threads);
}

template <class Value>
__device__ Value signedEntry(const Value* values, int entry) {
    return entry < 0 ? -values[~entry] : values[entry];
}

/// Each bin is summed by the thread of its first channel. Few have a second.
template <float float2::*part>
__device__ void countSketch(const GpuBins& table, const float* column) {
#pragma unroll 4
    for (int channel = threadIdx.x; channel < table.entries; channel += threads) {
        float sum = table.signs[channel] * column[channel];
        const auto bin = static_cast<int>(table.bins[channel]);
        const int first = table.starts[bin];
        if (table.order[first] != channel && table.order[first] != ~channel)
            continue;
        for (int i = first + 1; i < table.starts[bin + 1]; ++i)
            sum += signedEntry(column, table.order[i]);
        z(bin).*part = sum;
    }
}

/// Calls `use(offset of the column)` with the transform of each of this block's columns in z.
template <class Use>
__device__ void forOwnColumns(const GpuSketchInput& input, const Use& use) {
    for (int location = blockIdx.x; location < input.locations; location += input.blocks) {
        const int64_t offset = (static_cast<int64_t>(blockIdx.y) * input.locations + location) * input.first.entries;
        forOwnPlaces([](int, int index) { z(index) = {}; });
        __syncthreads();
        countSketch<&float2::x>(input.first, input.columns + offset);
        countSketch<&float2::y>(input.second, input.columns + offset);
        transform();
        use(offset);
    }
}

__global__ void __launch_bounds__(threads, 1) sumSquaredTransforms(const GpuSketchShares sketch) {
    float2 sums[perThread] = {};
    forOwnColumns(sketch.input,
                  [&](int64_t) { forOwnPlaces([&](int j, int index) { sums[j] = sums[j] + z(index) * z(index); }); });
    auto* share = reinterpret_cast<float2*>(sketch.shares) + (size_t{blockIdx.y} * gridDim.x + blockIdx.x) * size;
    forOwnPlaces([&](int j, int index) { share[index] = sums[j]; });
}

__global__ void __launch_bounds__(threads, 1) invert(const GpuSketchInverse sketch) {
    const size_t item = size_t{blockIdx.x} * size;
    forOwnPlaces([&](int, int index) { z(index) = reinterpret_cast<const float2*>(sketch.transforms)[item + index]; });
    transformBack();
    forOwnPlaces([&](int, int index) { sketch.sketches[item + index] = z(index).y / (2 * size); });
}

/// The correlation of the gradient with z has the gradient by b as its real part, and less that by a as the other.
__global__ void __launch_bounds__(threads, 1) differentiate(const GpuSketchGradient sketch) {
    float2 gradient[perThread];
    forOwnPlaces([&](int, int index) { z(index) = {sketch.bySketches[size_t{blockIdx.y} * size + index] / size, 0}; });
    transform();
    forOwnPlaces([&](int j, int index) { gradient[j] = z(index); });
    const GpuBins& first = sketch.input.first;
    const GpuBins& second = sketch.input.second;
    forOwnColumns(sketch.input, [&](int64_t offset) {
        forOwnPlaces([&](int j, int index) { z(index) = gradient[j] * conjugate(z(index)); });
        transformBack();
        for (int channel = threadIdx.x; channel < first.entries; channel += threads)
            sketch.byColumns[offset + channel] = second.signs[channel] * z(static_cast<int>(second.bins[channel])).x -
                                                 first.signs[channel] * z(static_cast<int>(first.bins[channel])).y;
        __syncthreads();
    });
}

} // namespace

void launch(const GpuSketchShares& sketch, cudaStream_t stream) {
    launchWithSharedMemory(sumSquaredTransforms, dim3(sketch.input.blocks, sketch.input.items), threads, sharedBytes,
                           stream, sketch);
}

void launch(const GpuSketchInverse& sketch, cudaStream_t stream) {
    launchWithSharedMemory(invert, sketch.items, threads, sharedBytes, stream, sketch);
}

void launch(const GpuSketchGradient& sketch, cudaStream_t stream) {
    launchWithSharedMemory(differentiate, dim3(sketch.input.blocks, sketch.input.items), threads, sharedBytes, stream,
                           sketch);
}

namespace {

/// So many neighbouring threads to each bin.
template <class Value, int lanes>
__global__ void sumBins(const GpuBinSum<Value> sum) {
    const int64_t place = (int64_t{blockIdx.x} * blockDim.x + threadIdx.x) / lanes;
    const bool inside = place < sum.items * sum.table.size;
    Value total = 0;
    if (inside) {
        const Value* values = sum.values + place / sum.table.size * sum.table.entries;
        const int* starts = sum.table.starts + place % sum.table.size;
#pragma unroll 4
        for (int i = starts[0] + threadIdx.x % lanes; i < starts[1]; i += lanes)
            total += signedEntry(values, sum.table.order[i]);
    }
    for (int distance = lanes / 2; distance > 0; distance /= 2)
        total += __shfl_down_sync(~0U, total, distance, lanes);
    if (inside && threadIdx.x % lanes == 0)
        sum.sums[place] = total;
}

} // namespace

template <class Value>
void launch(const GpuBinSum<Value>& sum, cudaStream_t stream) {
    constexpr int blockThreads = 256;
    const int lanes = sum.table.entries >= 4 * sum.table.size ? 8 : 1;
    const auto blocks = static_cast<unsigned>((sum.items * sum.table.size * lanes + blockThreads - 1) / blockThreads);
    (lanes == 8 ? sumBins<Value, 8> : sumBins<Value, 1>)<<<blocks, blockThreads, 0, stream>>>(sum);
}

template void launch(const GpuBinSum<float>&, cudaStream_t);
template void launch(const GpuBinSum<double>&, cudaStream_t);

} // namespace rootscope
