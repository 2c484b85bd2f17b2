#include "engine/analysis/diagnosis.h"

#include "engine/analysis/fallback.h"
#include "engine/core/parallel.h"

#include <torch/headeronly/version.h>

#include <link.h>

namespace rootscope {
namespace {

/// Their folders show where a system's CUDA has been mixed in with Rootscope's own.
std::vector<std::string> loadedCudaLibraries() {
    std::vector<std::string> paths;
    const auto collect = [](dl_phdr_info* library, size_t, void* found) {
        const std::filesystem::path path = library->dlpi_name;
        for (const char* name : {"libcuda.", "libcudart.", "libcublas.", "libcudnn.", "libcufft.", "libcusolver.",
                                 "libnvrtc", "libtorch_cuda."}) {
            if (path.filename().string().starts_with(name))
                static_cast<std::vector<std::string>*>(found)->push_back(path.lexically_normal());
        }
        return 0;
    };
    dl_iterate_phdr(collect, &paths);
    return paths;
}

} // namespace

Diagnosis diagnose(const std::string& device) {
    Diagnosis diagnosis{.threads = at::get_num_threads(),
                        .vectors = at::get_cpu_capability(),
                        .libTorch = TORCH_VERSION,
                        .driver = nvidiaDriver()};
    try {
        if (const std::optional<Gpu> gpu = device == "cpu" ? std::nullopt : findGpu(device)) {
            diagnosis.distance = deviceChoice().examine(*gpu);
            diagnosis.device = gpu->device;
        }
    } catch (const Error& error) {
        diagnosis.obstacle = error.message();
    }
    if (diagnosis.driver.present)
        diagnosis.libraries = loadedCudaLibraries();
    return diagnosis;
}

} // namespace rootscope
