#include "engine/analysis/framing.h"

#include "engine/core/error.h"

namespace rootscope {
namespace {

constexpr int64_t mostInputPixels = int64_t{4096} * 4096;

struct Span {
    int64_t first, count;
};

Span pixelSpan(double start, double length, int size) {
    const int64_t first = std::clamp<int64_t>(std::lround(start * size), 0, size - 1);
    return {first, std::clamp<int64_t>(std::lround((start + length) * size) - first, 1, size - first)};
}

/// Height and width at the photo's aspect ratio that just cover a box.
std::array<int64_t, 2> covering(int64_t height, int64_t width, PixelSize box) {
    if (box.width * height >= box.height * width)
        return {height * box.width / width, box.width};
    return {box.height, width * box.height / height};
}

std::array<int64_t, 2> resizedShape(int64_t height, int64_t width, const Framing& framing) {
    if (framing.fit == Fit::Stretch)
        return {framing.size.height, framing.size.width};
    if (framing.fit == Fit::Keep || framing.resize.width == 0)
        return covering(height, width, framing.size);
    if (framing.resize.height == 0)
        return covering(height, width, {framing.resize.width, framing.resize.width});
    return {framing.resize.height, framing.resize.width};
}

} // namespace

FramedPhoto framePhoto(const Bitmap& photo, const Region& crop, const Framing& framing) {
    const Span rows = pixelSpan(crop.y, crop.height, photo.height);
    const Span columns = pixelSpan(crop.x, crop.width, photo.width);
    const auto shape = resizedShape(rows.count, columns.count, framing);
    if (shape[0] * shape[1] > mostInputPixels)
        throw Error(Engine::tr("The network's input would be %1 x %2 pixels; the limit is 16 megapixels."),
                    {std::to_string(shape[1]), std::to_string(shape[0])});
    const at::Tensor all =
        at::from_blob(const_cast<uint32_t*>(photo.pixels.get()), {1, photo.height, photo.width, 4}, at::kByte);
    const at::Tensor part = all.narrow(1, rows.first, rows.count)
                                .narrow(2, columns.first, columns.count)
                                .contiguous()
                                .permute({0, 3, 1, 2});
    at::Tensor resized = framing.interpolation == Interpolation::Bilinear
                             ? at::_upsample_bilinear2d_aa(part, shape, false)
                             : at::_upsample_bicubic2d_aa(part, shape, false);
    const auto fraction = [](int64_t part, int64_t whole) {
        return static_cast<double>(part) / static_cast<double>(whole);
    };
    Region covered{fraction(columns.first, photo.width), fraction(rows.first, photo.height),
                   fraction(columns.count, photo.width), fraction(rows.count, photo.height)};
    if (framing.fit == Fit::Crop) {
        const PixelSize size = framing.size;
        if (shape[0] < size.height || shape[1] < size.width)
            throw Error(Engine::tr("The photo is resized to %1 x %2 pixels, which is smaller than the crop."),
                        {std::to_string(shape[1]), std::to_string(shape[0])});
        const int64_t top = std::lrint(fraction(shape[0] - size.height, 2)); // Halves go to even, as in Python.
        const int64_t left = std::lrint(fraction(shape[1] - size.width, 2));
        resized = resized.narrow(2, top, size.height).narrow(3, left, size.width);
        covered = {covered.x + covered.width * fraction(left, shape[1]),
                   covered.y + covered.height * fraction(top, shape[0]), covered.width * fraction(size.width, shape[1]),
                   covered.height * fraction(size.height, shape[0])};
    }
    return {resized.narrow(1, 0, 3).flip(1), covered}; // In memory a pixel is blue, green, red, filler.
}

} // namespace rootscope
