#include "engine/io/photo.h"

#include "engine/core/memory_limit.h"
#include "engine/core/memory_pool.h"
#include "engine/io/file_error.h"
#include "engine/io/files.h"
#include "engine/io/photo_chunks.h"

#include <QImageReader>
#include <QPainter>
#include <QtEndian>

#include <opencv2/imgproc.hpp>

namespace rootscope {
namespace {

/// Notes a read past the end. The JPEG decoder makes one for a truncated file, then paints the rest grey and succeeds.
class WatchedBytes : public QIODevice {
public:
    explicit WatchedBytes(std::string_view bytes) : bytes_(bytes) { QIODevice::open(ReadOnly | Unbuffered); }

    [[nodiscard]] qint64 size() const override { return static_cast<qint64>(bytes_.size()); }

    bool ranOut = false;

protected:
    qint64 readData(char* to, qint64 most) override {
        ranOut = ranOut || (most > 0 && pos() >= size());
        return static_cast<qint64>(bytes_.copy(to, most, std::min(pos(), size())));
    }
    qint64 writeData(const char* /*from*/, qint64 /*count*/) override { return -1; }

private:
    std::string_view bytes_;
};

/// Qt 6.4 scrambles a 16-bit colour PNG that names one colour as transparent, so it is not told of that.
QImage readWithColorKey(std::string_view file, std::string_view key) {
    QByteArray bytes(file.data(), std::ssize(file));
    bytes.remove(key.data() - file.data() - 8, 12 + std::ssize(key));
    QImage image = QImage::fromData(bytes).convertToFormat(QImage::Format_RGBX64);
    const auto channel = [&](size_t index) { return qFromBigEndian<quint16>(&key[2 * index]); };
    auto* pixels = reinterpret_cast<quint64*>(image.bits());
    std::replace(pixels, pixels + image.sizeInBytes() / sizeof(quint64),
                 quint64{qRgba64(channel(0), channel(1), channel(2), 0xffff)}, ~quint64{0});
    return image;
}

/// A decoder fills the image that it is given, if that fits.
QImage readIntoHugePages(QImageReader& reader) {
    QImage image(reader.scaledSize().isValid() ? QSize() : reader.size(), reader.imageFormat());
    // Smaller ones lie in the heap, whose other blocks would swell.
    if (image.sizeInBytes() > 32 << 20)
        preferHugePages(image.bits(), image.sizeInBytes());
    return reader.read(&image) ? image : QImage();
}

QImage upright(const QImage& image, int orientation) {
    constexpr std::array degrees{0, 0, 180, 180, 90, 90, 270, 270};
    const bool mirrored = orientation == 2 || orientation == 4 || orientation == 5 || orientation == 7;
    return image.transformed(QTransform().rotate(degrees.at(orientation - 1))).mirrored(mirrored, false);
}

QImage overWhite(QImage image) {
    if (!image.hasAlphaChannel())
        return std::move(image).convertToFormat(QImage::Format_RGB32);
    QImage opaque(image.size(), QImage::Format_RGB32);
    opaque.fill(Qt::white);
    image.setDevicePixelRatio(1);
    QPainter(&opaque).drawImage(0, 0, image);
    return opaque;
}

Bitmap shrunk(const Bitmap& photo, double factor) {
    const cv::Mat from(photo.height, photo.width, CV_8UC4, const_cast<uint32_t*>(photo.pixels.get()));
    const auto side = [&](int size) { return std::max(1, static_cast<int>(size * factor)); };
    const cv::Size size(side(photo.width), side(photo.height));
    // An odd last row or column is left out of a halving, which keeps OpenCV on its fast path.
    const cv::Rect used =
        factor == 0.5 ? cv::Rect({}, size * 2) & cv::Rect({}, from.size()) : cv::Rect({}, from.size());
    const auto to = std::make_shared<cv::Mat>();
    cv::resize(from(used), *to, size, 0, 0, cv::INTER_AREA);
    return {size.width, size.height, {to, to->ptr<uint32_t>()}};
}

} // namespace

Bitmap decodePhoto(const std::string& path, int longSide) {
    [[maybe_unused]] static const bool unlimited = (QImageReader::setAllocationLimit(4096), true);
    const MappedFile file(path, mostPhotoBytes);
    WatchedBytes bytes(file.bytes);
    QImageReader reader(&bytes);
    reader.setAutoTransform(true);
    // Asked first, as the reader forgets the format once it has refused the header.
    const QByteArray format = reader.format();
    if (format.isEmpty())
        throw fileError(path, Engine::tr("This is not a photo in a format that Rootscope reads."));
    const QSize size = reader.size();
    if (int64_t{size.width()} * size.height() > mostPhotoPixels)
        throw fileError(path, Engine::tr("The photo has %1 x %2 pixels; the limit is 250 megapixels."),
                        {std::to_string(size.width()), std::to_string(size.height())});
    requireMemory(8.0 * size.width() * size.height()); // It may be copied, to be turned or converted.
    if (longSide > 0 && std::max(size.width(), size.height()) > longSide)
        reader.setScaledSize(size.scaled(longSide, longSide, Qt::KeepAspectRatio).expandedTo({1, 1}));
    const std::string_view key = chunkOf(file.bytes, "tRNS");
    const bool deepColor =
        format == "png" && file.bytes.substr(std::min<size_t>(24, file.bytes.size())).starts_with("\x10\x02");
    QImage decoded =
        upright(deepColor && key.size() == 6 ? readWithColorKey(file.bytes, key) : readIntoHugePages(reader),
                orientationOf(file.bytes));
    if (format == "jpeg" && bytes.ranOut)
        throw fileError(path, Engine::tr("The file is truncated."));
    if (decoded.isNull())
        throw fileError(path, Engine::tr("The %1 data is truncated, damaged, or in a rare coding such as 12-bit JPEG."),
                        {format.toUpper().toStdString()});
    const auto image = std::make_shared<QImage>(overWhite(std::move(decoded)));
    if (image->isNull())
        throw std::bad_alloc();
    return {image->width(), image->height(), {image, reinterpret_cast<const uint32_t*>(image->constBits())}};
}

std::vector<Bitmap> displayLevels(const Bitmap& photo) {
    constexpr int longest = 3072;
    constexpr int shortest = 96;
    const auto length = [](const Bitmap& bitmap) { return std::max(bitmap.width, bitmap.height); };
    std::vector<Bitmap> levels{photo};
    while (length(levels[0]) > longest)
        levels[0] = shrunk(levels[0], std::max(0.5, static_cast<double>(longest) / length(levels[0])));
    while (length(levels.back()) >= 2 * shortest)
        levels.push_back(shrunk(levels.back(), 0.5));
    return levels;
}

} // namespace rootscope
