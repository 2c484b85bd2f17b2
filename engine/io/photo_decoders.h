#pragma once

#include "engine/core/error.h"

#include <QImage>

// The formats that Qt does not read, or reads wrongly. Each decoder throws an Error that names the cause.
namespace rootscope {

struct DecodedPhoto {
    QImage image;
    std::vector<Message> notes;
    int orientation = 1; ///< EXIF's number for how it is still to be turned, from 1, which is not at all, to 8.
};

/// Throws if so many pixels are past the limit, or the memory.
void requirePhotoSize(int64_t width, int64_t height);

Message firstOfSeveral(int64_t images);

bool isTiff(std::string_view bytes);
DecodedPhoto decodeTiff(std::string_view bytes);

/// HEIC or AVIF.
bool isHeif(std::string_view bytes);
DecodedPhoto decodeHeif(std::string_view bytes);

/// A PNG of 16 bits.
DecodedPhoto decodeDeepPng(std::string_view bytes);

/// Of a PNG or WebP file, where Qt passes over it.
int exifOrientation(std::string_view bytes);

} // namespace rootscope
