#include "engine/core/device.h"

#include "engine/core/error.h"
#include "engine/core/memory_pool.h"

#include <ATen/Context.h>
#include <ATen/DeviceAccelerator.h>

#include <dlfcn.h>

namespace rootscope {
namespace {

struct CudaSupport {
    int devices = 0;
    std::string obstacle;
};

void allowTf32(bool allowed) {
    at::globalContext().setAllowTF32CuDNN(allowed);
    at::globalContext().setAllowTF32CuBLAS(allowed);
}

CudaSupport startLibTorch() {
    installMemoryPool();
    allowTf32(false); // cuDNN would use it unasked.
    // The CUDA half registers its kernels as it loads. It is looked for beside the CPU half, on the program's run path.
    for (const char* library : {"libcuda.so.1", "libtorch_cuda.so"}) {
        if (dlopen(library, RTLD_NOW | RTLD_GLOBAL) == nullptr)
            return {0, dlerror()};
    }
    return {at::detail::getCUDAHooks().deviceCount(), "no device"};
}

} // namespace

c10::Device selectDevice(const std::string& name) {
    static const CudaSupport cuda = startLibTorch();
    if (name == "cpu" || (name == "auto" && cuda.devices == 0))
        return c10::kCPU;
    if (cuda.devices == 0)
        throw Error(Engine::tr("CUDA is not available (%1). Choose the device auto or cpu."), {cuda.obstacle});
    const c10::Device device(name == "auto" || name == "cuda" ? "cuda:0" : name);
    if (device.index() >= cuda.devices)
        throw Error(Engine::tr("There is no device %1: the last is cuda:%2."),
                    {name, std::to_string(cuda.devices - 1)});
    return device;
}

void synchronize(c10::Device device) {
    // The stream alone: waiting for the whole device would spoil a graph that another thread is recording.
    if (device.is_cuda())
        at::accelerator::getCurrentStream(device.index()).synchronize();
}

at::Tensor moveTo(c10::Device device, const at::Tensor& tensor) {
    if (tensor.is_cpu() && device.is_cuda())
        return tensor.pin_memory().to(device, tensor.scalar_type(), true);
    at::Tensor moved = tensor.to(device, tensor.scalar_type(), true);
    if (device.is_cpu())
        synchronize(tensor.device());
    return moved;
}

bool isOutOfDeviceMemory(const std::exception& failure) {
    // LibTorch's allocator has a type for it. The driver and the libraries that allocate for themselves have words.
    const std::string_view text = failure.what();
    return dynamic_cast<const c10::OutOfMemoryError*>(&failure) != nullptr ||
           text.find("CUDA error: out of memory") != std::string_view::npos ||
           text.find("_ALLOC_FAILED") != std::string_view::npos;
}

PrecisionScope::PrecisionScope(Precision precision, c10::Device device) {
    static std::shared_mutex mutex;
    if (precision != Precision::Tf32) {
        shared_ = std::shared_lock(mutex);
        return;
    }
    if (!device.is_cuda())
        throw Error(Engine::tr("The precision tf32 exists only on a GPU."));
    exclusive_ = std::unique_lock(mutex);
    allowTf32(true);
}

PrecisionScope::~PrecisionScope() {
    if (exclusive_)
        allowTf32(false);
}

} // namespace rootscope
