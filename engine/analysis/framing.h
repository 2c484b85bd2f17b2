#pragma once

#include "engine/analysis/request.h"
#include "engine/io/photo.h"

#include <ATen/ATen.h>

namespace rootscope {

struct FramedPhoto {
    at::Tensor pixels; ///< (1, 3, h, w) bytes: red, green, blue.
    Region covered;
};

/// Crops and resizes as Pillow and torchvision do, antialiased.
FramedPhoto framePhoto(const Bitmap& photo, const Region& crop, const Framing& framing);

} // namespace rootscope
