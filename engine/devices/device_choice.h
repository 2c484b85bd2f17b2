#pragma once

#include "engine/core/progress.h"
#include "engine/devices/gpu.h"

#include <filesystem>
#include <map>
#include <mutex>
#include <set>

namespace rootscope {

/// Decides where work runs. No GPU is trusted until it has matched the CPU, and the outcome of that check is kept
/// between runs. Threads may share it.
class DeviceChoice {
public:
    using Finder = std::function<std::optional<Gpu>(const std::string& asked)>;

    /// Outcomes are kept in the folder, if it can be written.
    explicit DeviceChoice(std::filesystem::path folder, Finder find = findGpu)
        : folder_(std::move(folder)), find_(std::move(find)) {}

    /// `cpu` or `cuda:N`. Where a GPU cannot be used, `auto` gives the CPU and says why, once; a GPU that was asked for
    /// by name throws. A job that has filled the GPU's memory stays on the CPU.
    std::string choose(const std::string& asked, const std::string& job, const Progress& progress);

    /// After a job has failed on a GPU: whether to do it again on the CPU. If so, that is said and remembered.
    bool retreats(const std::string& asked, const std::string& job, const Error& error, const Progress& progress);

    /// Whether the job is on the CPU because of such a failure.
    bool hasRetreated(const std::string& job);

    /// Checks the GPU afresh, and keeps the outcome. Gives its distance from the CPU, or throws.
    [[nodiscard]] double examine(const Gpu& gpu) const;

private:
    [[nodiscard]] std::string firstChoice(const std::string& asked, const Progress& progress) const;

    std::filesystem::path folder_;
    Finder find_;
    std::mutex mutex_;
    std::map<std::string, std::string> chosen_;
    std::set<std::string> tooLarge_;
    bool broken_ = false;
};

} // namespace rootscope
