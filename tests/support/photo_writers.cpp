#include "tests/support/photo_writers.h"

#include "tests/support/fixtures.h"

#include <QFloat16>

namespace rootscope::testing {
namespace {

template <class Stored>
QByteArray bytesOf(double value) {
    const auto stored = static_cast<Stored>(value);
    return {reinterpret_cast<const char*>(&stored), sizeof stored};
}

QByteArray sampleOf(const TiffLayout& layout, int level) {
    const double value = level * layout.scale + layout.offset;
    if (layout.format != SAMPLEFORMAT_IEEEFP)
        return bytesOf<int64_t>(value).left(layout.bits / 8);
    if (layout.bits == 16)
        return bytesOf<qfloat16>(static_cast<float>(value));
    return layout.bits == 32 ? bytesOf<float>(value) : bytesOf<double>(value);
}

void writePage(TIFF* tiff, const TiffLayout& layout, const QImage& image) {
    const int colors = layout.photometric == PHOTOMETRIC_RGB ? 3 : 1;
    const int samples = colors + (layout.extra ? 1 : 0);
    const QSize block(layout.tiled ? 16 : image.width(), 16);
    for (const auto& [tag, value] :
         std::map<uint32_t, int>{{TIFFTAG_IMAGEWIDTH, image.width()},
                                 {TIFFTAG_IMAGELENGTH, image.height()},
                                 {TIFFTAG_BITSPERSAMPLE, layout.bits},
                                 {TIFFTAG_SAMPLEFORMAT, layout.format},
                                 {TIFFTAG_PHOTOMETRIC, layout.photometric},
                                 {TIFFTAG_SAMPLESPERPIXEL, samples},
                                 {TIFFTAG_ORIENTATION, layout.orientation},
                                 {TIFFTAG_COMPRESSION, layout.tiled ? COMPRESSION_LZW : COMPRESSION_NONE},
                                 {TIFFTAG_PLANARCONFIG, layout.planar ? PLANARCONFIG_SEPARATE : PLANARCONFIG_CONTIG},
                                 {layout.tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, block.height()}})
        TIFFSetField(tiff, tag, value);
    if (layout.tiled)
        TIFFSetField(tiff, TIFFTAG_TILEWIDTH, block.width());
    if (layout.extra)
        TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, 1, &*layout.extra);
    layout.tags(tiff);

    const auto bytesIn = [&](const QImage& part, int plane) {
        QByteArray bytes;
        for (int pixel = 0; pixel < part.width() * part.height(); ++pixel) {
            const QRgb color = reinterpret_cast<const QRgb*>(part.constBits())[pixel];
            const std::array levels{qRed(color), qGreen(color), qBlue(color)};
            for (int sample = 0; sample < samples; ++sample) {
                if (!layout.planar || sample == plane)
                    bytes += sampleOf(layout, sample < colors ? levels.at(sample) : qAlpha(color));
            }
        }
        return bytes;
    };
    uint32_t index = 0;
    for (int plane = 0; plane < (layout.planar ? samples : 1); ++plane) {
        for (int y = 0; y < image.height(); y += block.height()) {
            for (int x = 0; x < image.width(); x += block.width()) {
                const QRect area({x, y}, block);
                QByteArray bytes = bytesIn(image.copy(layout.tiled ? area : area & image.rect()), plane);
                (layout.tiled ? TIFFWriteEncodedTile : TIFFWriteEncodedStrip)(tiff, index++, bytes.data(),
                                                                              bytes.size());
            }
        }
    }
    TIFFWriteDirectory(tiff);
}

} // namespace

QByteArray tiffOf(const TiffLayout& layout, const QList<QImage>& pages) {
    const QString path = scratch("written.tif");
    TIFF* tiff = TIFFOpen(qPrintable(path), layout.bigEndian ? "wb" : "wl");
    for (const QImage& page : pages)
        writePage(tiff, layout, page);
    TIFFClose(tiff);
    return readFile(path);
}

QByteArray heifOf(const QImage& image, heif_compression_format format) {
    const QImage rgb = image.convertToFormat(QImage::Format_RGB888);
    heif_init(nullptr);
    heif_context* context = heif_context_alloc();
    heif_encoder* encoder = nullptr;
    heif_image* picture = nullptr;
    heif_context_get_encoder_for_format(context, format, &encoder);
    heif_encoder_set_lossy_quality(encoder, 90);
    heif_image_create(rgb.width(), rgb.height(), heif_colorspace_RGB, heif_chroma_interleaved_RGB, &picture);
    heif_image_add_plane(picture, heif_channel_interleaved, rgb.width(), rgb.height(), 8);
    int stride = 0;
    uint8_t* pixels = heif_image_get_plane(picture, heif_channel_interleaved, &stride);
    for (int y = 0; y < rgb.height(); ++y)
        std::copy_n(rgb.constScanLine(y), 3 * rgb.width(), pixels + y * stride);
    heif_context_encode_image(context, picture, encoder, nullptr, nullptr);
    heif_context_write_to_file(context, qPrintable(scratch("written.heif")));
    heif_image_release(picture);
    heif_encoder_release(encoder);
    heif_context_free(context);
    return readFile(scratch("written.heif"));
}

} // namespace rootscope::testing

#ifdef __SANITIZE_ADDRESS__
/// The HEVC encoder, which only these writers use, does not free its parameters.
extern "C" const char* __lsan_default_suppressions() {
    return "leak:x265_malloc";
}
#endif
