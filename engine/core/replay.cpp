#include "engine/core/replay.h"

#include <ATen/ATen.h>

#include <dlfcn.h>

namespace rootscope {

at::Tensor Replayer::run(const std::string& name, const at::Tensor& input, const TensorFunction& work) {
    constexpr size_t mostRecordings = 8;
    const std::string key = c10::str(name, input.sizes(), input.scalar_type(), input.device(),
                                     static_cast<int>(at::globalContext().allowTF32CuBLAS()));
    const std::lock_guard lock(mutex_);
    const auto found = std::ranges::find(recordings_, key, &Recording::key);
    if (found == recordings_.end()) {
        recordings_.push_front({key});
        recordings_.resize(std::min(recordings_.size(), mostRecordings));
        return work(input);
    }
    recordings_.splice(recordings_.begin(), recordings_, found);
    if (found->replay) {
        found->input.copy_(input);
        found->replay();
        return found->output.clone();
    }
    at::Tensor result = work(input);
    if (!std::exchange(found->attempted, true))
        record(*found, input, result, work);
    return result;
}

void Replayer::record(Recording& recording, const at::Tensor& input, const at::Tensor& expected,
                      const TensorFunction& work) try {
    const at::Tensor from = input.clone();
    const at::Tensor to = at::empty_like(expected);
    std::function<void()> replay;
    recorder_(
        input.device().index(), [from, to, work] { to.copy_(work(from)); }, replay);
    to.zero_();
    replay();
    if ((at::dist(to, expected) <= 1e-5 * expected.norm()).item<bool>())
        recording = {recording.key, from, to, replay, true};
} catch (const c10::Error&) {
    // Recording is only for speed, and the result is at hand.
}

at::Tensor replayed(const std::string& name, const at::Tensor& input, const TensorFunction& work) {
    if (!input.is_cuda() || input.requires_grad() || input.numel() > 1 << 21)
        return work(input);
    // Never destroyed, as the driver may be gone by then. The recorder is a module, since it links to the CUDA half.
    static Replayer* const replayer = []() -> Replayer* {
        void* module = dlopen("librootscope_cuda.so", RTLD_NOW);
        void* recorder = module != nullptr ? dlsym(module, "rootscopeRecordGraph") : nullptr;
        return recorder != nullptr ? new Replayer(reinterpret_cast<Recorder*>(recorder)) : nullptr;
    }();
    return replayer != nullptr ? replayer->run(name, input, work) : work(input);
}

} // namespace rootscope
