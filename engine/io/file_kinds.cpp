#include "engine/io/file_kinds.h"

#include "engine/core/error.h"
#include "engine/io/files.h"
#include "engine/io/npy.h"
#include "engine/io/weight_file.h"

#include <filesystem>
#include <fstream>

namespace rootscope {

bool isHeadFile(const std::string& path) try {
    return decodeSafetensors(MappedFile(path).bytes).metadata["format"] == headFormat;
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
