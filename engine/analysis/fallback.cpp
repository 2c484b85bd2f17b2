#include "engine/analysis/fallback.h"

#include "engine/io/disk_cache.h"

namespace rootscope {

DeviceChoice& deviceChoice() {
    static DeviceChoice choice(DiskCache::folder().parent_path() / "gpus");
    return choice;
}

} // namespace rootscope
