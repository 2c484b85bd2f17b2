#pragma once

#include "engine/core/array.h"

#include <filesystem>
#include <mutex>
#include <optional>

namespace rootscope {

/// Arrays kept between runs, in at most ROOTSCOPE_CACHE_GB gigabytes (10 by default) and half the free space. It
/// never fails: what is damaged, or cannot be read or written, is simply not cached. Threads and processes may share
/// it.
class DiskCache {
public:
    /// Throws, and removes nothing, if ROOTSCOPE_CACHE_GB is not a size.
    DiskCache();

    std::optional<Array> load(const std::string& key);
    void store(const std::string& key, const Array& array);

    /// Under XDG_CACHE_HOME.
    static std::filesystem::path folder();

private:
    struct Stored {
        std::filesystem::file_time_type time;
        std::filesystem::path path;
        int64_t bytes;
    };

    bool makeRoom(int64_t bytes);

    std::mutex mutex_;
    std::vector<Stored> older_; // Than this run; the oldest last.
    int64_t room_ = 0;
};

} // namespace rootscope
