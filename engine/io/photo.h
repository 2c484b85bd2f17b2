#pragma once

#include "engine/core/error.h"

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace rootscope {

/// Opaque pixels, 0xffRRGGBB, row after row with no gaps.
struct Bitmap {
    int width = 0;
    int height = 0;
    std::shared_ptr<const uint32_t> pixels;
    std::vector<Message> notes; ///< What had to be chosen in reading it: a range of values, or one page of several.
};

inline constexpr int64_t mostPhotoPixels = 250'000'000;

/// Upright, in 8 bits, with any transparency over white. With `longSide`, quickly and no larger than that.
Bitmap decodePhoto(const std::string& path, int longSide = 0);

/// The top rows alone. For a JPEG that is quick, as the rest is not decoded; and they are then as it stores them,
/// unturned.
Bitmap decodeTopRows(const std::string& path, int rows);

/// The photo for display: at most 3,072 pixels long, then halved again and again, so that drawing it at any size is
/// quick and does not alias.
std::vector<Bitmap> displayLevels(const Bitmap& photo);

} // namespace rootscope
