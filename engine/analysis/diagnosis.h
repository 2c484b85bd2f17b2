#pragma once

#include "engine/core/driver.h"
#include "engine/core/error.h"

#include <optional>

namespace rootscope {

/// What this machine has to compute with, and whether it works.
struct Diagnosis {
    int threads = 0;
    std::string vectors; ///< The widest that are used, as LibTorch names them.
    std::string libTorch;
    Driver driver;
    std::vector<std::string> libraries; ///< The files of NVIDIA's that were loaded.

    std::string device = "cpu";      ///< Where work will run.
    std::optional<double> distance;  ///< Of the GPU's results from the CPU's, if it passed its check.
    std::optional<Message> obstacle; ///< Why a GPU that is there, or was asked for, cannot be used; and what to do.
};

/// Checks the GPU afresh, and keeps the outcome for later runs. The device is named as in a request.
Diagnosis diagnose(const std::string& device);

} // namespace rootscope
