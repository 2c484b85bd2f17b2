#pragma once

#include "engine/cuda/kernels.h"

#include <cuda_runtime_api.h>

// Each queues its kernel on the current device, and leaves any failure for cudaGetLastError.
namespace rootscope {

void launch(const GpuProduct& product, cudaStream_t stream);
template <class Value>
void launch(const GpuBinSum<Value>& sum, cudaStream_t stream);
void launch(const GpuSketchShares& sketch, cudaStream_t stream);
void launch(const GpuSketchInverse& sketch, cudaStream_t stream);
void launch(const GpuSketchGradient& sketch, cudaStream_t stream);

#ifdef __CUDACC__
/// For a kernel that may take more shared memory than the 48 KB that all are granted.
template <class Arguments>
void launchWithSharedMemory(void (*kernel)(Arguments), dim3 blocks, int threads, int bytes, cudaStream_t stream,
                            const Arguments& arguments) {
    cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, bytes);
    kernel<<<blocks, threads, bytes, stream>>>(arguments);
}
#endif

} // namespace rootscope
