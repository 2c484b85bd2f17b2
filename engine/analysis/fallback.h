#pragma once

#include "engine/analysis/request.h"
#include "engine/core/progress.h"

namespace rootscope {

/// `work(request)`; and if that fills the GPU's memory, the same on the CPU, with a notice.
template <class Work>
auto orOnTheCpu(Request request, const Progress& progress, const Work& work) {
    try {
        return work(request);
    } catch (const Error& error) {
        if (!error.ofDeviceMemory)
            throw;
    }
    progress.notice({Engine::tr("The GPU's memory is full, so the work has moved to the CPU.")});
    request.model.device = "cpu";
    if (request.model.precision == Precision::Tf32)
        request.model.precision = Precision::Fp32;
    return work(request);
}

} // namespace rootscope
