#include "engine/core/device.h"

#include "engine/core/cuda_module.h"
#include "engine/core/replay.h"

#include <ATen/Context.h>
#include <ATen/DeviceAccelerator.h>

#include <dlfcn.h>
#include <filesystem>

namespace rootscope {
namespace {

// What LibTorch's build for CUDA 13.0 runs on.
constexpr int oldestDriver = 13000;
constexpr int oldestCard = 75;

std::atomic<bool> cudaModuleLoaded = false;

/// It is looked for beside LibTorch's CPU half, on the program's run path.
void* openLibrary(const char* name) {
    void* library = dlopen(name, RTLD_NOW | RTLD_GLOBAL);
    if (library == nullptr)
        throw Error(Engine::tr("The GPU cannot be used, as a CUDA library does not load (%1). Fetch them with "
                               "rootscope-fetch-cuda, or in a clone with ./run."),
                    {dlerror()});
    return library;
}

const CudaModule& loadCuda() {
    void* torch = openLibrary("libtorch_cuda.so"); // It registers its kernels as it loads.
    openLibrary("libtorch_cuda_linalg.so");        // LibTorch would on first use, which fails if two threads race.
    // NVRTC has no run path by which to find its own second half, which lies beside the run-time library.
    if (Dl_info runtime{}; dladdr(dlsym(torch, "cudaGetDeviceCount"), &runtime) != 0)
        dlopen(std::filesystem::path(runtime.dli_fname).replace_filename("libnvrtc-builtins.so.13.0").c_str(),
               RTLD_NOW);
    const auto* module = static_cast<CudaModule*>(dlsym(openLibrary("librootscope_cuda.so"), "rootscopeCudaModule"));
    // LibTorch looks for its CUDA half once, and some work on the CPU makes it look.
    if (!at::detail::getCUDAHooks().hasCUDART())
        throw Error(Engine::tr("The GPU cannot be used, as this run began on the CPU. Start Rootscope again."));
    cudaModuleLoaded = true;
    return *module;
}

} // namespace

const CudaModule& cudaModule() {
    static const CudaModule& module = loadCuda();
    return module;
}

bool isCudaModuleLoaded() {
    return cudaModuleLoaded;
}

c10::Device findCard(const std::string& name) {
    const Driver& driver = nvidiaDriver();
    if (!driver.present)
        throw Error(Engine::tr("CUDA is not available, as there is no NVIDIA driver. Choose the device auto or cpu."));
    if (!driver.failure.empty())
        throw Error(Engine::tr("The GPU cannot be used, as its driver does not start (%1). If it was just updated, "
                               "restart the machine; otherwise see what nvidia-smi says."),
                    {driver.failure});
    if (driver.cards.empty())
        throw Error(Engine::tr("CUDA is not available, as the driver shows no card. See CUDA_VISIBLE_DEVICES, or "
                               "choose the device auto or cpu."));
    int index = c10::Device(name).index();
    if (index < 0) {
        const auto usable =
            std::ranges::find_if(driver.cards, [](const Card& c) { return c.capability >= oldestCard; });
        index = usable != driver.cards.end() ? static_cast<int>(usable - driver.cards.begin()) : 0;
    }
    if (index >= std::ssize(driver.cards))
        throw Error(Engine::tr("There is no device %1: the last is cuda:%2."),
                    {name, std::to_string(driver.cards.size() - 1)});
    // Before the driver's version, as no newer driver would help.
    if (const Card& card = driver.cards[index]; card.capability < oldestCard)
        throw Error(Engine::tr("The GPU cannot be used, as the %1 has compute capability %2, and CUDA 13 needs 7.5 "
                               "(GTX 16, RTX 20, T4) or later."),
                    {card.name, card.capabilityText()});
    if (driver.version < oldestDriver)
        throw Error(Engine::tr("The GPU cannot be used, as its driver supports CUDA %1, not 13. Install NVIDIA's "
                               "driver 580 or later."),
                    {driver.cudaVersion()});
    return {c10::kCUDA, static_cast<c10::DeviceIndex>(index)};
}

const Card& cardOf(c10::Device device) {
    return nvidiaDriver().cards.at(device.index());
}

bool hasTf32(c10::Device device) {
    return device.is_cuda() && cardOf(device).capability >= 80;
}

c10::Device selectDevice(const std::string& name) {
    if (name == "cpu")
        return c10::kCPU;
    const c10::Device device = findCard(name);
    cudaModule();
    return device;
}

void synchronize(c10::Device device) {
    // The stream alone: waiting for the whole device would spoil a graph that another thread is recording.
    if (device.is_cuda())
        at::accelerator::getCurrentStream(device.index()).synchronize();
}

at::Tensor moveTo(c10::Device device, const at::Tensor& tensor) {
    if (tensor.device() == device)
        return tensor;
    TORCH_CHECK(!Replayer::isRecording(), "A transfer cannot be recorded.");
    constexpr size_t largestPinned = 64 << 20; // Pinned memory is kept for good, and cannot be swapped out.
    if (tensor.nbytes() > largestPinned)
        return tensor.to(device);
    if (tensor.is_cpu())
        return tensor.pin_memory().to(device, tensor.scalar_type(), true);
    at::Tensor moved = tensor.to(device, tensor.scalar_type(), true);
    if (device.is_cpu())
        synchronize(tensor.device());
    return moved;
}

bool isTrue(const at::Tensor& condition) {
    return moveTo(at::kCPU, condition).item<bool>();
}

// LibTorch has few types for these, and TorchScript passes on nothing but the words.
DeviceFault deviceFaultOf(const std::exception& failure) {
    const auto says = [text = std::string_view(failure.what())](std::initializer_list<std::string_view> phrases) {
        return std::ranges::any_of(phrases, [&](std::string_view phrase) { return text.find(phrase) != text.npos; });
    };
    if (says({"CUDA out of memory", "CUDA error: out of memory", "_ALLOC_FAILED", "_DEVICE_ALLOCATION_FAILED"}))
        return DeviceFault::Memory;
    return says({"CUDA error", "CUDA driver error", "CUBLAS_STATUS_", "CUDNN_STATUS_", "CUSOLVER_STATUS_",
                 "cuFFT error", "nvrtc: error"})
               ? DeviceFault::Other
               : DeviceFault::None;
}

} // namespace rootscope
