#pragma once

#include "engine/io/photo_channels.h"

#include <QBuffer>

#include <map>
#include <tiffio.h>

namespace rootscope {

/// libtiff over bytes in memory, with its complaints as errors. It is always on one page.
class TiffFile {
public:
    explicit TiffFile(std::string_view bytes);
    TiffFile(const TiffFile&) = delete;
    TiffFile& operator=(const TiffFile&) = delete;
    ~TiffFile();

    [[nodiscard]] TIFF* handle() const { return tiff_; }

    /// Empty if the page does not state it.
    template <class Value>
    [[nodiscard]] std::optional<Value> field(uint32_t tag) const {
        Value value{};
        return TIFFGetField(tiff_, tag, &value) != 0 ? std::optional(value) : std::nullopt;
    }
    /// Of a private tag, which libtiff knows only as so many values.
    template <class Value>
    [[nodiscard]] std::span<const Value> values(uint32_t tag, TIFFDataType type) const {
        const TIFFField* known = TIFFFindField(tiff_, tag, type);
        uint32_t count = 0;
        Value* first = nullptr;
        if (known == nullptr || TIFFFieldReadCount(known) != TIFF_VARIABLE2 ||
            TIFFGetField(tiff_, tag, &count, &first) == 0)
            return {};
        return {first, count};
    }

    /// Less thumbnails and masks.
    std::vector<tdir_t> pages();
    void turnTo(tdir_t page);

    [[nodiscard]] QSize size() const;
    [[nodiscard]] int samplesPerPixel() const { return field<uint16_t>(TIFFTAG_SAMPLESPERPIXEL).value_or(1); }
    [[nodiscard]] std::span<const uint16_t> extraSamples() const;
    [[nodiscard]] SampleType sampleType() const;

    /// From strips or tiles, interleaved or in planes. The map gives the channel for each sample that is wanted.
    void forEachRun(const std::map<int, size_t>& channelOfSample, const SampleVisitor& visit);
    /// libtiff's own conversion to colours, which knows palettes, YCbCr, CMYK and Lab. It is not turned.
    QImage toColors();

private:
    void require(bool succeeded) const;

    QBuffer bytes_;
    std::string complaint_;
    TIFF* tiff_ = nullptr;
};

} // namespace rootscope
