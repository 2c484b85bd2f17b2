#include "engine/io/file_kinds.h"

#include "engine/core/error.h"
#include "engine/io/files.h"
#include "engine/io/npy.h"
#include "engine/io/weight_file.h"

#include <filesystem>
#include <fstream>

namespace rootscope {

namespace {

/// Empty if the file has no such entry, or is no safetensors file.
std::string metadataEntry(const std::string& path, const std::string& key) try {
    return decodeSafetensors(MappedFile(path).bytes).metadata[key];
} catch (const Error&) {
    return {};
}

} // namespace

bool isHeadFile(const std::string& path) {
    return metadataEntry(path, "format") == headFormat;
}

bool isTunedHead(const std::string& path) {
    return isHeadFile(path) && metadataEntry(path, "head.tuned").starts_with('1');
}

bool isFineTuningState(const std::string& path) {
    return !metadataEntry(path, "signature").empty();
}

bool isPanelData(const std::string& path) try {
    std::error_code ignored;
    return std::filesystem::exists(std::filesystem::path(path).replace_extension("csv"), ignored) &&
           npyShape(MappedFile(std::filesystem::path(path).replace_extension("npy")).bytes).size() == 2;
} catch (const Error&) {
    return false;
}

bool isFeatureFile(const std::string& path) {
    std::string start(8, 0);
    std::error_code ignored;
    if (std::filesystem::is_regular_file(path, ignored))
        std::ifstream(path).read(start.data(), static_cast<std::streamsize>(start.size()));
    return path.ends_with(".npy") || isNpy(start);
}

} // namespace rootscope
