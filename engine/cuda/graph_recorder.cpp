#include "engine/core/replay.h"

#include <ATen/cuda/CUDAGraph.h>
#include <c10/cuda/CUDAGuard.h>

extern "C" rootscope::Recorder rootscopeRecordGraph;

void rootscopeRecordGraph(c10::DeviceIndex device, const std::function<void()>& work, std::function<void()>& replay) {
    // The default stream cannot be recorded. Another does not wait for it, so this thread must.
    c10::cuda::getCurrentCUDAStream(device).synchronize();
    const c10::cuda::CUDAStream stream = c10::cuda::getStreamFromPool(false, device);
    const c10::cuda::CUDAStreamGuard onStream(stream);
    work(); // cuBLAS sets itself up for a stream on first use, which cannot be recorded.
    stream.synchronize();

    const auto graph = std::make_shared<at::cuda::CUDAGraph>();
    graph->capture_begin({0, 0}, cudaStreamCaptureModeThreadLocal); // Other threads may go on using the GPU.
    try {
        work();
    } catch (...) {
        graph->capture_end();
        throw;
    }
    graph->capture_end();
    replay = [graph] { graph->replay(); };
}
