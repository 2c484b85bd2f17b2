#pragma once

#include <c10/core/Device.h>

#include <functional>

namespace rootscope {

/// Records what `work` queues on the GPU, and gives a function that queues the same again with one launch.
/// All recordings on a card share their working memory, so no two may be made or replayed at the same time.
using Recorder = std::function<void()>(c10::Device device, const std::function<void()>& work);

/// All of the engine that links to CUDA. It is loaded at run time, beside LibTorch's CUDA half.
struct CudaModule {
    Recorder* record;
};

/// Only once `selectDevice` has given a GPU.
const CudaModule& cudaModule();
/// False in a process that brings its own tensors on a GPU, as Python does.
bool isCudaModuleLoaded();

} // namespace rootscope
