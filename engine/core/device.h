#pragma once

#include "engine/core/precision.h"

#include <ATen/core/Tensor.h>

#include <mutex>
#include <shared_mutex>
#include <string>

namespace rootscope {

/// Turns `auto`, `cpu`, `cuda` or `cuda:N` into a device. Call it before any other use of LibTorch: the first call
/// sets the library up, and loads its CUDA half where there is an NVIDIA driver.
c10::Device selectDevice(const std::string& name);

/// Waits for the device's queued work.
void synchronize(c10::Device device);

/// To or from a GPU through pinned memory. Only the way back waits.
at::Tensor moveTo(c10::Device device, const at::Tensor& tensor);

/// Whether the failure is that of a GPU whose memory is full.
bool isOutOfDeviceMemory(const std::exception& failure);

/// Holds float32 products at the given precision for its lifetime. LibTorch's tf32 switch is global, so tf32 work
/// waits for all other work and keeps it out.
class PrecisionScope {
public:
    PrecisionScope(Precision precision, c10::Device device);
    ~PrecisionScope();
    PrecisionScope(const PrecisionScope&) = delete;
    PrecisionScope& operator=(const PrecisionScope&) = delete;

private:
    std::shared_lock<std::shared_mutex> shared_;
    std::unique_lock<std::shared_mutex> exclusive_;
};

} // namespace rootscope
