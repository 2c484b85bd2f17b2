#include "engine/core/cuda_module.h"

#include <c10/cuda/CUDACachingAllocator.h>
#include <c10/cuda/CUDAGuard.h>

#include <map>

namespace rootscope {
namespace {

/// One for each card: cuBLAS keeps a workspace for every stream that it meets, and a pool keeps all it was ever given.
struct Studio {
    c10::cuda::CUDAStream stream;
    c10::MempoolId_t pool;
};

const Studio& studioOf(c10::DeviceIndex device) {
    static std::map<c10::DeviceIndex, Studio> studios;
    // LibTorch numbers its own pools from one upwards, in one member of the pair or the other.
    constexpr c10::MempoolId_t ownPool{0, c10::CaptureId_t{1} << 62};
    if (!studios.contains(device))
        studios.emplace(device, Studio{c10::cuda::getStreamFromPool(false, device), ownPool});
    return studios.at(device);
}

using Graph = std::unique_ptr<CUgraph_st, cudaError_t (*)(cudaGraph_t)>;

/// Ends the capture, and gives the allocator back its ordinary ways, however the work ends.
Graph capture(const Studio& studio, const std::function<void()>& work) {
    const c10::DeviceIndex device = studio.stream.device_index();
    c10::cuda::CUDACachingAllocator::beginAllocateToPool(
        device, studio.pool, [own = studio.stream.stream()](cudaStream_t stream) { return stream == own; });
    std::exception_ptr failure;
    try {
        // Other threads may go on using the GPU.
        C10_CUDA_CHECK(cudaStreamBeginCapture(studio.stream, cudaStreamCaptureModeThreadLocal));
        work();
    } catch (...) {
        failure = std::current_exception();
    }
    cudaGraph_t graph = nullptr;
    const cudaError_t status = cudaStreamEndCapture(studio.stream, &graph);
    std::ignore = cudaGetLastError();
    c10::cuda::CUDACachingAllocator::endAllocateToPool(device, studio.pool);
    Graph owned(graph, cudaGraphDestroy);
    if (failure)
        std::rethrow_exception(failure);
    C10_CUDA_CHECK(status);
    return owned;
}

std::function<void()> record(c10::Device device, const std::function<void()>& work) {
    const Studio& studio = studioOf(device.index());
    // The default stream cannot be recorded. Another does not wait for it, so this thread must.
    c10::cuda::getCurrentCUDAStream(device.index()).synchronize();
    const c10::cuda::CUDAStreamGuard onStream(studio.stream);
    try {
        work(); // cuBLAS sets itself up for a stream on first use, which cannot be recorded.
    } catch (...) {
        studio.stream.synchronize(); // What it has queued still uses the caller's buffers.
        throw;
    }
    studio.stream.synchronize();

    cudaGraphExec_t made = nullptr;
    C10_CUDA_CHECK(cudaGraphInstantiate(&made, capture(studio, work).get()));
    return [device, graph = std::shared_ptr<CUgraphExec_st>(made, cudaGraphExecDestroy)] {
        const c10::cuda::CUDAGuard onDevice(device);
        C10_CUDA_CHECK(cudaGraphLaunch(graph.get(), c10::cuda::getCurrentCUDAStream()));
    };
}

} // namespace
} // namespace rootscope

extern "C" const rootscope::CudaModule rootscopeCudaModule{rootscope::record};
