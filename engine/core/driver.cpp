#include "engine/core/driver.h"

#include <array>
#include <dlfcn.h>

namespace rootscope {
namespace {

// From cuda.h, which a build need not have.
constexpr int noDevice = 100;
constexpr int notFound = 500;
constexpr int capabilityMajor = 75;
constexpr int capabilityMinor = 76;

/// Gives the driver's status, which is zero for success.
template <class... Arguments>
int call(void* library, const char* name, Arguments... arguments) {
    auto* function = reinterpret_cast<int (*)(Arguments...)>(dlsym(library, name));
    return function != nullptr ? function(arguments...) : notFound;
}

Card describeCard(void* library, int index) {
    int device = 0;
    call(library, "cuDeviceGet", &device, index);
    const auto attribute = [&](int which) {
        int value = 0;
        call(library, "cuDeviceGetAttribute", &value, which, device);
        return value;
    };
    std::array<char, 256> name{};
    call(library, "cuDeviceGetName", name.data(), static_cast<int>(name.size()) - 1, device);
    size_t memory = 0;
    call(library, "cuDeviceTotalMem_v2", &memory, device);
    return {.name = name.data(),
            .capability = 10 * attribute(capabilityMajor) + attribute(capabilityMinor),
            .memory = static_cast<int64_t>(memory)};
}

Driver askDriver() {
    void* library = dlopen("libcuda.so.1", RTLD_NOW | RTLD_GLOBAL);
    if (library == nullptr)
        return {};
    Driver driver{.present = true};
    call(library, "cuDriverGetVersion", &driver.version);
    int count = 0;
    int status = call(library, "cuInit", 0U);
    if (status == 0)
        status = call(library, "cuDeviceGetCount", &count);
    if (status != 0 && status != noDevice) {
        const char* words = nullptr;
        call(library, "cuGetErrorString", status, &words);
        driver.failure = words != nullptr ? words : "error " + std::to_string(status);
    }
    for (int index = 0; index < count; ++index)
        driver.cards.push_back(describeCard(library, index));
    return driver;
}

} // namespace

const Driver& nvidiaDriver() {
    static const Driver driver = askDriver();
    return driver;
}

} // namespace rootscope
