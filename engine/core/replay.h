#pragma once

#include "engine/core/cuda_module.h"

#include <ATen/core/Tensor.h>

#include <functional>
#include <list>
#include <string>

namespace rootscope {

/// Runs work on a GPU as CUDA graphs, where launching its kernels would take longer than running them. It keeps the
/// latest few recordings, each with the buffers that it reads and writes, so it must not outlive the tensors that the
/// work uses besides its inputs. Threads may share it.
class Replayer {
public:
    using Tensors = std::vector<at::Tensor>;
    using Work = std::function<Tensors(const Tensors& inputs)>;

    /// With a recorder of its own, it records on any device.
    explicit Replayer(std::function<Recorder> recorder = {}) : recorder_(std::move(recorder)) {}

    /// `work(inputs)`. The name and the inputs' shapes must decide what it queues. It is recorded the second time,
    /// unless a gradient is wanted. A recording that fails, as one that waits for the device does, or that gives
    /// another result, is not used.
    Tensors run(const std::string& name, const Tensors& inputs, const Work& work);

    /// Whether this thread is making a recording.
    static bool isRecording();
    /// By all replayers, so that tests can tell that graphs are in use.
    static int64_t replays();

private:
    struct Recording {
        std::string key;
        Tensors inputs, outputs;
        std::function<void()> replay;
        bool failed = false;
    };

    void record(Recording& recording, const Tensors& inputs, const Tensors& expected, const Work& work);

    std::function<Recorder> recorder_;
    std::list<Recording> recordings_;
};

/// For work that uses no tensors but its inputs.
Replayer::Tensors replayed(const std::string& name, const Replayer::Tensors& inputs, const Replayer::Work& work);

} // namespace rootscope
