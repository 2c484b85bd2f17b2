#include "engine/io/tiff_file.h"

#include <QDataStream>

namespace rootscope {
namespace {

/// In ImageJ's order for a composite that has no colours of its own.
constexpr std::array<QRgb, 7> channelColors{0xff0000, 0x00ff00, 0x0000ff, 0xffffff, 0x00ffff, 0xff00ff, 0xffff00};

/// How the file was on show when ImageJ saved it.
struct ImageJDisplay {
    size_t composedPages = 1; ///< A composite has a page for each channel.
    int64_t images = 0;       ///< Past 4 GB it lists only the first as a page.
    std::vector<SampleRange> ranges;
    std::vector<ChannelColors> colors;
};

/// The tag starts with a list of kinds and counts. The entries follow, with their lengths in a tag of their own.
void readImageJEntries(const TiffFile& file, bool inColor, ImageJDisplay& display) {
    constexpr quint32 rangesKind = 0x72616e67; // "rang"
    constexpr quint32 colorsKind = 0x6c757473; // "luts"
    const auto lengths = file.values<uint32_t>(50838, TIFF_LONG);
    const auto bytes = file.values<char>(50839, TIFF_BYTE);
    size_t entry = 0;
    qsizetype offset = 0;
    const auto nextEntry = [&] {
        const qsizetype length = entry < lengths.size() ? lengths[entry] : 0;
        ++entry;
        return QByteArray::fromRawData(bytes.data(), std::ssize(bytes))
            .mid(std::exchange(offset, offset + length), length);
    };
    const auto order = TIFFIsBigEndian(file.handle()) != 0 ? QDataStream::BigEndian : QDataStream::LittleEndian;
    QDataStream list(nextEntry().mid(4));
    list.setByteOrder(order);
    while (!list.atEnd()) {
        quint32 kind = 0;
        quint32 count = 0;
        for (list >> kind >> count; count > 0 && entry < lengths.size(); --count) {
            const QByteArray content = nextEntry();
            if (kind == rangesKind) {
                QDataStream numbers(content);
                numbers.setByteOrder(order);
                display.ranges.resize(content.size() / (2 * sizeof(double)));
                for (SampleRange& range : display.ranges)
                    numbers >> range.low >> range.high;
            } else if (kind == colorsKind && content.size() == 3 * 256 && inColor) {
                ChannelColors& colors = display.colors.emplace_back();
                for (int level = 0; level < 256; ++level)
                    colors.at(level) = qRgb(content[level], content[256 + level], content[512 + level]);
            }
        }
    }
}

ImageJDisplay imageJDisplay(const TiffFile& file) {
    const QString description = '\n' + QString(file.field<const char*>(TIFFTAG_IMAGEDESCRIPTION).value_or(""));
    if (!description.startsWith("\nImageJ="))
        return {};
    const auto value = [&](const QString& key) { return description.section('\n' + key + '=', 1).section('\n', 0, 0); };
    ImageJDisplay display{.images = value("images").toLongLong()};
    if (value("mode") == "composite" && file.samplesPerPixel() == 1)
        display.composedPages = std::clamp<size_t>(value("channels").toUInt(), 1, channelColors.size());
    if (!value("max").isEmpty())
        display.ranges = {{value("min").toDouble(), value("max").toDouble()}};
    readImageJEntries(file, value("mode") == "composite" || value("mode") == "color", display);
    return display;
}

std::optional<SampleRange> claimedRange(const TiffFile& file) {
    if (const auto high = file.field<double>(TIFFTAG_SMAXSAMPLEVALUE))
        return SampleRange{file.field<double>(TIFFTAG_SMINSAMPLEVALUE).value_or(0), *high};
    if (const auto high = file.field<uint16_t>(TIFFTAG_MAXSAMPLEVALUE))
        return SampleRange{static_cast<double>(file.field<uint16_t>(TIFFTAG_MINSAMPLEVALUE).value_or(0)),
                           static_cast<double>(*high)};
    return {};
}

Message unusedChannels(size_t count) {
    return {Engine::tr("Further channels are not used: %1."), {std::to_string(count)}};
}

/// A page of grey, or of red, green and blue, with any alpha.
DecodedPhoto mixPage(TiffFile& file, uint16_t photometric, const ImageJDisplay& display) {
    ChannelLayout layout{.size = file.size(), .type = file.sampleType(), .claimed = claimedRange(file)};
    if (photometric == PHOTOMETRIC_RGB)
        layout.channels = {{blackTo(channelColors[0])}, {blackTo(channelColors[1])}, {blackTo(channelColors[2])}};
    else
        layout.channels = {{display.colors.empty() ? blackTo(0xffffff) : display.colors[0]}};
    if (photometric == PHOTOMETRIC_MINISWHITE)
        std::ranges::reverse(layout.channels[0].colors);
    if (photometric != PHOTOMETRIC_RGB && !display.ranges.empty())
        layout.channels[0].display = display.ranges[0];
    const auto samples = static_cast<size_t>(file.samplesPerPixel());
    const std::span<const uint16_t> extras = file.extraSamples();
    if (samples < layout.channels.size() + extras.size())
        throw Error(Engine::tr("The file is damaged: %1."), {"too few samples for its colours"});
    std::map<int, size_t> channelOfSample;
    for (size_t channel = 0; channel < layout.channels.size(); ++channel)
        channelOfSample[static_cast<int>(channel)] = channel;
    const auto alpha = std::ranges::find_if(extras, [](uint16_t kind) { return kind != EXTRASAMPLE_UNSPECIFIED; });
    if (alpha != extras.end()) {
        channelOfSample[static_cast<int>(samples - (extras.end() - alpha))] = layout.channels.size();
        layout.channels.push_back({.isAlpha = true});
        layout.premultiplied = *alpha == EXTRASAMPLE_ASSOCALPHA;
    }
    DecodedPhoto photo =
        mixChannels(layout, [&](const SampleVisitor& visit) { file.forEachRun(channelOfSample, visit); });
    if (samples > layout.channels.size())
        photo.notes.push_back(unusedChannels(samples - layout.channels.size()));
    return photo;
}

DecodedPhoto mixComposite(TiffFile& file, std::span<const tdir_t> pages, const ImageJDisplay& display) {
    ChannelLayout layout{.size = file.size(), .type = file.sampleType(), .separateRanges = true};
    for (size_t i = 0; i < pages.size(); ++i)
        layout.channels.push_back(
            {.colors = i < display.colors.size() ? display.colors[i] : blackTo(channelColors.at(i)),
             .display = i < display.ranges.size() ? std::optional(display.ranges[i]) : std::nullopt});
    return mixChannels(layout, [&](const SampleVisitor& visit) {
        for (size_t channel = 0; channel < pages.size(); ++channel) {
            file.turnTo(pages[channel]);
            if (file.size() != layout.size)
                throw Error(Engine::tr("The file is damaged: %1."), {"its channels differ in size"});
            file.forEachRun({{0, channel}}, visit);
        }
    });
}

DecodedPhoto decodePage(TiffFile& file, const ImageJDisplay& display) {
    const uint16_t photometric = file.field<uint16_t>(TIFFTAG_PHOTOMETRIC).value_or(PHOTOMETRIC_MINISBLACK);
    const SampleType type = file.sampleType();
    const bool greyOrRgb = photometric == PHOTOMETRIC_MINISWHITE || photometric == PHOTOMETRIC_MINISBLACK ||
                           photometric == PHOTOMETRIC_RGB;
    // libtiff is quicker for these, and right. It takes any fourth sample for alpha, and only the top of 16 bits.
    const bool plain = type.kind == SampleType::Kind::Unsigned && type.bits == 8 && file.extraSamples().empty() &&
                       display.ranges.empty() && display.colors.empty();
    if (greyOrRgb && !plain)
        return mixPage(file, photometric, display);
    DecodedPhoto photo{file.toColors()};
    if (!file.extraSamples().empty())
        photo.notes.push_back(unusedChannels(file.extraSamples().size()));
    return photo;
}

} // namespace

bool isTiff(std::string_view bytes) {
    using namespace std::string_view_literals;
    return std::ranges::count(std::array{"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv}, bytes.substr(0, 4)) > 0;
}

DecodedPhoto decodeTiff(std::string_view bytes) {
    TiffFile file(bytes);
    // These are TIFFs too, whose first page is only a preview. Canon marks its own in the header.
    const bool raw = file.field<uint8_t*>(TIFFTAG_DNGVERSION) || bytes.substr(8).starts_with("CR\x02");
    const std::vector<tdir_t> pages = file.pages();
    if (raw || pages.empty())
        throw Error(Engine::tr("This is a camera's raw file, or holds only a preview. Export it as TIFF or JPEG."));
    file.turnTo(pages[0]);
    const int orientation = file.field<uint16_t>(TIFFTAG_ORIENTATION).value_or(ORIENTATION_TOPLEFT);
    const ImageJDisplay display = imageJDisplay(file);
    const size_t used = display.composedPages;
    if (used > pages.size())
        throw Error(Engine::tr("The file is truncated."));
    DecodedPhoto photo =
        used > 1 ? mixComposite(file, std::span(pages).first(used), display) : decodePage(file, display);
    photo.orientation = orientation;
    if (const int64_t all = std::max<int64_t>(display.images, std::ssize(pages)); all > static_cast<int64_t>(used))
        photo.notes.push_back(firstOfSeveral((all + used - 1) / used));
    return photo;
}

} // namespace rootscope
