#pragma once

#include <ATen/core/Tensor.h>

#include <functional>
#include <list>
#include <mutex>
#include <string>

namespace rootscope {

using TensorFunction = std::function<at::Tensor(const at::Tensor&)>;

/// Records what `work` queues on the GPU, and sets `replay` to queue the same again with one launch.
using Recorder = void(c10::DeviceIndex device, const std::function<void()>& work, std::function<void()>& replay);

/// Keeps recordings of the latest few functions, each with the buffers that it reads and writes. Threads may share it.
class Replayer {
public:
    explicit Replayer(std::function<Recorder> recorder) : recorder_(std::move(recorder)) {}

    /// `work(input)`. The name and the input's shape must decide what `work` queues, and it must never wait for the
    /// device. It is recorded the second time; a recording that fails or gives another result is not used.
    at::Tensor run(const std::string& name, const at::Tensor& input, const TensorFunction& work);

private:
    struct Recording {
        std::string key;
        at::Tensor input, output;
        std::function<void()> replay;
        bool attempted = false;
    };

    void record(Recording& recording, const at::Tensor& input, const at::Tensor& expected, const TensorFunction& work);

    std::function<Recorder> recorder_;
    std::mutex mutex_;
    std::list<Recording> recordings_;
};

/// `work(input)`; as a CUDA graph where the input is on a GPU, needs no gradient, and is so small that launching the
/// kernels takes longer than running them.
at::Tensor replayed(const std::string& name, const at::Tensor& input, const TensorFunction& work);

} // namespace rootscope
