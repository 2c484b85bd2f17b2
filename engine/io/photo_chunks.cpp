#include "engine/io/photo_chunks.h"

#include <cstdint>

namespace rootscope {
namespace {

/// Zero past the end.
size_t numberAt(std::string_view bytes, size_t at, size_t size, bool bigEndian) {
    size_t number = 0;
    for (size_t i = 0; i < size && at + size <= bytes.size(); ++i)
        number = number << 8 | static_cast<uint8_t>(bytes[at + (bigEndian ? i : size - 1 - i)]);
    return number;
}

} // namespace

std::string_view chunkOf(std::string_view file, std::string_view name) {
    const bool png = file.starts_with("\x89PNG");
    if (!png && !file.starts_with("RIFF"))
        return {};
    // PNG has the length, the name, the content and a checksum. WebP has the name, the length and an even content.
    for (size_t at = png ? 8 : 12; at + 8 <= file.size();) {
        const size_t length = numberAt(file, png ? at : at + 4, 4, png);
        if (file.substr(png ? at + 4 : at, 4) == name)
            return file.substr(at + 8, length);
        at += 8 + length + (png ? 4 : length % 2);
    }
    return {};
}

int orientationOf(std::string_view file) {
    constexpr size_t orientationTag = 274;
    std::string_view exif = chunkOf(file, file.starts_with("RIFF") ? "EXIF" : "eXIf");
    if (exif.starts_with(std::string_view("Exif\0\0", 6)))
        exif.remove_prefix(6);
    const auto number = [&](size_t at, size_t size) { return numberAt(exif, at, size, exif.starts_with("MM")); };
    const size_t directory = number(4, 4);
    for (size_t i = 0; i < number(directory, 2); ++i) {
        const size_t entry = directory + 2 + 12 * i;
        if (const size_t value = number(entry + 8, 2); number(entry, 2) == orientationTag && value >= 1 && value <= 8)
            return static_cast<int>(value);
    }
    return 1;
}

} // namespace rootscope
