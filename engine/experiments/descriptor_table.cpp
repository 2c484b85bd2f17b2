#include "engine/experiments/descriptor_table.h"

#include "engine/core/error.h"
#include "engine/core/memory_limit.h"
#include "engine/io/disk_cache.h"

#include <ATen/ATen.h>

#include <fcntl.h>
#include <unistd.h>

namespace rootscope {

namespace {

void requireRoomFor(int64_t photos, int64_t size) {
    const double needed = static_cast<double>(photos) * static_cast<double>(size) * sizeof(float) / 1e9;
    const double allowed = usableMemory() / 2e9;
    if (needed > allowed)
        throw Error(Engine::tr("%1 descriptors of %2 values need %3 GB, and half this machine's memory is %4 GB. "
                               "Choose a sketch, such as --pooling ts."),
                    {std::to_string(photos), std::to_string(size), c10::str(std::ceil(needed * 10) / 10),
                     c10::str(std::floor(allowed * 10) / 10)});
}

} // namespace

at::Tensor descriptorTable(int64_t photos, int64_t size) {
    requireRoomFor(photos, size);
    return at::empty({photos, size}, at::kFloat);
}

at::Tensor spilledTable(int64_t rows, int64_t columns) {
    requireRoomFor(rows, columns); // It must fit by itself, to be solved.
    const auto bytes = static_cast<off_t>(rows * columns * sizeof(float));
    if (bytes < 4 << 20)
        return descriptorTable(rows, columns);
    std::string path = DiskCache::folder() / "table-XXXXXX";
    const int file = mkstemp(path.data());
    const bool reserved = file >= 0 && posix_fallocate(file, 0, bytes) == 0;
    const at::Tensor table = reserved ? at::from_file(path, true, rows * columns, at::kFloat) : at::Tensor();
    unlink(path.c_str());
    close(file);
    return reserved ? table.view({rows, columns}) : descriptorTable(rows, columns);
}

at::Tensor keepRows(const at::Tensor& table, const std::vector<int64_t>& rows) {
    for (int64_t i = 0; i < std::ssize(rows); ++i) {
        if (rows[i] != i)
            table[i].copy_(table[rows[i]]);
    }
    return table.narrow(0, 0, std::ssize(rows));
}

at::Tensor labelsOf(const std::vector<Sample>& samples, const std::vector<int64_t>& rows) {
    std::vector<int64_t> labels;
    std::ranges::transform(rows, std::back_inserter(labels), [&](int64_t row) { return samples[row].label; });
    return at::tensor(labels);
}

} // namespace rootscope
