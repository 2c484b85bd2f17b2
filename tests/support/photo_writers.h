#pragma once

#include <QImage>

#include <functional>
#include <libheif/heif.h>
#include <optional>
#include <tiffio.h>

// Photos as libtiff and libheif write them.
namespace rootscope::testing {

struct TiffLayout {
    uint16_t bits = 8, format = SAMPLEFORMAT_UINT, photometric = PHOTOMETRIC_RGB;
    double scale = 1, offset = 0; ///< From a level of 0 to 255 to the sample.
    bool planar = false, tiled = false, bigEndian = false;
    std::optional<uint16_t> extra; ///< The kind of a further sample, which holds the image's alpha.
    uint16_t orientation = ORIENTATION_TOPLEFT;
    std::function<void(TIFF*)> tags = [](TIFF*) {};
};

/// A page for each image. A grey page holds its image's red.
QByteArray tiffOf(const TiffLayout& layout, const QList<QImage>& pages);

QByteArray heifOf(const QImage& image, heif_compression_format format);

} // namespace rootscope::testing
