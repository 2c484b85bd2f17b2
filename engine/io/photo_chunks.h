#pragma once

#include <string_view>

namespace rootscope {

// What Qt's PNG and WebP readers pass over.

/// The content of the first chunk of that name; empty if there is none, or if the file is of another format.
std::string_view chunkOf(std::string_view file, std::string_view name);

/// EXIF's number for how a PNG or WebP file is to be turned, from 1, which is not at all, to 8.
int orientationOf(std::string_view file);

} // namespace rootscope
