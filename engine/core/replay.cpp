#include "engine/core/replay.h"

#include "engine/core/tensor.h"

#include <c10/util/ScopeExit.h>

namespace rootscope {
namespace {

using Tensors = Replayer::Tensors;

constexpr size_t mostRecordings = 16;
/// Past this many values the kernels are long enough, and copying the input in would cost more than is saved.
constexpr int64_t largestInput = 1 << 21;

/// Held only while work is queued or recorded, never while the device runs a replay.
std::mutex oneAtATime;
std::atomic<int64_t> replayCount = 0;

enum class Doing { Nothing, Running, Recording };
thread_local Doing doing = Doing::Nothing;

template <class Work>
auto whileDoing(Doing what, const Work& work) {
    doing = what;
    const auto done = c10::make_scope_exit([] { doing = Doing::Nothing; });
    return work();
}

Tensors copiesOf(Tensors tensors) {
    for (at::Tensor& tensor : tensors)
        tensor = tensor.detach().clone();
    return tensors;
}

void copyAll(const Tensors& from, const Tensors& to) {
    for (size_t i = 0; i < from.size(); ++i)
        to[i].copy_(from[i].detach());
}

bool agree(const at::Tensor& actual, const at::Tensor& expected) {
    const at::Tensor wide = expected.to(at::kDouble);
    return isTrue(at::dist(actual.to(at::kDouble), wide) <= 1e-5 * wide.norm());
}

} // namespace

Tensors Replayer::run(const std::string& name, const Tensors& inputs, const Work& work) {
    // A recording would disturb a host that uses the GPU itself, so it takes a GPU that the engine has selected.
    const bool canRecord = recorder_ || (inputs[0].is_cuda() && isCudaModuleLoaded());
    // Work within other work becomes part of that one's graph.
    if (!canRecord || doing != Doing::Nothing || inputs[0].numel() > largestInput ||
        std::ranges::any_of(inputs, needsGradient))
        return work(inputs);
    std::string key = name;
    for (const at::Tensor& input : inputs)
        key += c10::str(input.sizes(), input.strides(), input.scalar_type(), input.device());

    std::unique_lock lock(oneAtATime);
    const auto find = [&] { return std::ranges::find(recordings_, key, &Recording::key); };
    const auto found = find();
    const bool metBefore = found != recordings_.end();
    if (metBefore)
        recordings_.splice(recordings_.begin(), recordings_, found);
    else
        recordings_.push_front({key});
    recordings_.resize(std::min(recordings_.size(), mostRecordings));
    if (const Recording& recording = recordings_.front(); recording.replay) {
        copyAll(inputs, recording.inputs);
        recording.replay();
        ++replayCount;
        return copiesOf(recording.outputs);
    }
    lock.unlock();
    Tensors results = whileDoing(Doing::Running, [&] { return work(inputs); });
    lock.lock();
    // Other threads may have recorded it, or pushed it out, meanwhile.
    if (const auto still = find(); metBefore && still != recordings_.end() && !still->replay && !still->failed)
        record(*still, inputs, results, work);
    return results;
}

// A cancellation passes through, and leaves the recording to be tried again.
void Replayer::record(Recording& recording, const Tensors& inputs, const Tensors& expected, const Work& work) try {
    if (!std::ranges::equal(expected, expected, agree))
        return; // A result that is not finite can confirm nothing.
    const Tensors from = copiesOf(inputs);
    const Tensors to = copiesOf(expected);
    const std::function<void()> replay = whileDoing(Doing::Recording, [&] {
        return (recorder_ ? recorder_ : cudaModule().record)(from[0].device(), [=] { copyAll(work(from), to); });
    });
    std::ranges::for_each(to, &at::Tensor::zero_);
    replay();
    recording.failed = !std::ranges::equal(to, expected, agree);
    if (!recording.failed)
        recording = {recording.key, from, to, replay};
} catch (const c10::Error&) {
    recording.failed = true; // Recording is only for speed, and the result is at hand.
}

bool Replayer::isRecording() {
    return doing == Doing::Recording;
}

int64_t Replayer::replays() {
    return replayCount;
}

Tensors replayed(const std::string& name, const Tensors& inputs, const Replayer::Work& work) {
    static auto* const replayer = new Replayer; // Never destroyed, as the driver may be gone by then.
    return replayer->run(name, inputs, work);
}

} // namespace rootscope
