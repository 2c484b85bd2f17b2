#include "engine/devices/device_choice.h"

#include "engine/core/device.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace rootscope {
namespace {

/// Rounding leaves about a twentieth of this.
constexpr double mostDistance = 1e-4;

constexpr std::string_view passed = "passed";
constexpr std::string_view unfinished = "the program ended during the check";

/// A GPU's outcome: nothing, `passed`, or why it failed. The file is locked while this lives, so that another process
/// waits for a check in progress and does not take it for one that crashed.
class Outcome {
public:
    Outcome(const std::filesystem::path& folder, const Gpu& gpu) {
        std::error_code ignored;
        std::filesystem::create_directories(folder, ignored);
        const std::filesystem::path path = folder / c10::str(std::hash<std::string>()(gpu.identity));
        file_ = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0644);
        flock(file_, LOCK_EX);
    }
    ~Outcome() { close(file_); }
    Outcome(const Outcome&) = delete;
    Outcome& operator=(const Outcome&) = delete;

    [[nodiscard]] std::string read() const {
        std::array<char, 512> text{};
        return pread(file_, text.data(), text.size() - 1, 0) > 0 ? text.data() : "";
    }

    /// Where it cannot be kept, the check is simply made at each start.
    void write(std::string_view text) const {
        if (ftruncate(file_, 0) == 0)
            std::ignore = pwrite(file_, text.data(), text.size(), 0);
    }

private:
    int file_;
};

Error failedCheck(const std::string& reason) {
    return Error(Engine::tr("The GPU cannot be used, as it failed its check against the CPU (%1). Update its driver, "
                            "and check it again with rootscope doctor."),
                 {reason});
}

Error fullMemory() {
    return Error(Engine::tr("The GPU cannot be used, as its memory is full. nvidia-smi shows what is using it."));
}

double check(const Gpu& gpu, const Outcome& outcome) {
    const Progress never; // Half a check tells nothing.
    const CancellationScope uncancellable(never);
    gpu.start();
    outcome.write(unfinished);
    std::string reason;
    try {
        const double distance = gpu.check();
        if (distance <= mostDistance) {
            outcome.write(passed);
            return distance;
        }
        reason = c10::str("its results are off by ", static_cast<float>(distance));
    } catch (const std::exception& failure) {
        if (deviceFaultOf(failure) == DeviceFault::Memory) { // That will pass, and is no fault of the card.
            outcome.write("");
            throw fullMemory();
        }
        reason = failure.what();
        reason.resize(std::min(reason.size(), reason.find('\n')));
    }
    outcome.write(reason);
    throw failedCheck(reason);
}

} // namespace

double DeviceChoice::examine(const Gpu& gpu) const {
    return check(gpu, Outcome(folder_, gpu));
}

std::string DeviceChoice::firstChoice(const std::string& asked, const Progress& progress) const try {
    const std::optional<Gpu> gpu = find_(asked);
    if (!gpu)
        return "cpu";
    const Outcome outcome(folder_, *gpu);
    const std::string known = outcome.read();
    if (!known.empty() && known != passed && asked == "auto")
        throw failedCheck(known);
    progress.report({Engine::tr("Starting the GPU")}, -1);
    if (known == passed)
        gpu->start();
    else
        check(*gpu, outcome);
    return gpu->device;
} catch (const Error& error) {
    if (asked != "auto")
        throw;
    progress.notice(error.message());
    return "cpu";
}

std::string DeviceChoice::choose(const std::string& asked, const std::string& job, const Progress& progress) {
    if (asked == "cpu")
        return asked;
    const std::lock_guard lock(mutex_);
    if (!chosen_.contains(asked))
        chosen_.emplace(asked, firstChoice(asked, progress));
    return tooLarge_.contains(job) || (broken_ && asked == "auto") ? "cpu" : chosen_.at(asked);
}

bool DeviceChoice::retreats(const std::string& asked, const std::string& job, const Error& error,
                            const Progress& progress) {
    const std::lock_guard lock(mutex_);
    if (error.ofDevice == DeviceFault::Memory) {
        if (tooLarge_.insert(job).second)
            progress.notice({Engine::tr("The GPU's memory is full, so the work has moved to the CPU.")});
        return true;
    }
    if (error.ofDevice == DeviceFault::None || asked != "auto")
        return false;
    if (!std::exchange(broken_, true))
        progress.notice({Engine::tr("The GPU failed (%1), so the work has moved to the CPU."), {error.what()}});
    return true;
}

bool DeviceChoice::hasRetreated(const std::string& job) {
    const std::lock_guard lock(mutex_);
    return broken_ || tooLarge_.contains(job);
}

} // namespace rootscope
