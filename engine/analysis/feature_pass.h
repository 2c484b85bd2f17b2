#pragma once

#include "engine/analysis/learning.h"
#include "engine/analysis/resources.h"
#include "engine/io/disk_cache.h"

namespace rootscope {

/// Takes many photos through one network, by way of the disk cache.
class FeaturePass {
public:
    FeaturePass(std::shared_ptr<const Model> model, Request setting, const LearningWatcher& watcher);

    /// D. It runs the network once, at the setting's size, which may be the only one that a traced model takes.
    [[nodiscard]] int64_t channels() const;
    /// What the network is given, (3, h, w).
    [[nodiscard]] at::Tensor input(const std::string& path, bool flipped) const;

    /// Hands each photo's features to `use`, on several threads at once, so that reading, computing and writing
    /// overlap. Gives the positions of the photos that could be read.
    std::vector<int64_t> run(const std::vector<Sample>& samples, bool flipped,
                             const std::function<void(int64_t, const at::Tensor&)>& use);

private:
    std::shared_ptr<const Model> model_;
    Request setting_;
    const LearningWatcher& watcher_;
    std::string key_;
    DiskCache cache_;
};

/// Throws, with the size, if so many descriptors would not fit in half the memory.
void requireRoomFor(int64_t photos, int64_t size);

/// An uninitialised table of descriptors, if there is room for it.
at::Tensor descriptorTable(int64_t photos, int64_t size);

/// Moves the given rows, which are in order, to the top of the table, and gives just those.
at::Tensor keepRows(const at::Tensor& table, const std::vector<int64_t>& rows);

at::Tensor labelsOf(const std::vector<Sample>& samples, const std::vector<int64_t>& rows);

} // namespace rootscope
