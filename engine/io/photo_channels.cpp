#include "engine/io/photo_channels.h"

#include <QStringList>

#include <cmath>

namespace rootscope {
namespace {

constexpr SampleRange noSamples{std::numeric_limits<double>::infinity(), -std::numeric_limits<double>::infinity()};

SampleRange rangeOfType(SampleType type) {
    if (type.kind == SampleType::Kind::Float)
        return {0, 1};
    return {0, std::exp2(type.kind == SampleType::Kind::Signed ? type.bits - 1 : type.bits) - 1};
}

/// Cameras put 10, 12 or 14 bits into 16, and floats run to 1 or to 255. Such a range is the same for a whole series of
/// photos, so it goes before the samples' own, unless it would leave them without contrast.
SampleRange chooseRange(const ChannelLayout& layout, SampleRange samples) {
    const SampleRange whole = rangeOfType(layout.type);
    const auto fitsIn = [&](SampleRange range) { return samples.low >= range.low && samples.high <= range.high; };
    const bool flat = samples.low >= samples.high;
    if ((layout.type.kind == SampleType::Kind::Unsigned && layout.type.bits <= 8) || samples == noSamples)
        return whole;
    if (layout.claimed && layout.claimed != whole && layout.claimed->low < layout.claimed->high &&
        fitsIn(*layout.claimed))
        return *layout.claimed;
    if (flat && fitsIn(whole))
        return whole;
    std::vector<double> tops{255, 1023, 4095, 16383, 65535, whole.high};
    std::ranges::sort(tops);
    const auto top = std::ranges::lower_bound(tops, samples.high);
    if (samples.low >= 0 && top != tops.end() && (flat || samples.high - samples.low >= *top / 8))
        return {0, *top};
    return flat ? SampleRange{samples.low, samples.low + 1} : samples;
}

std::vector<SampleRange> rangesOf(const ChannelLayout& layout, const std::vector<SampleRange>& samples) {
    SampleRange allColors = noSamples;
    for (size_t i = 0; i < samples.size(); ++i) {
        if (!layout.channels[i].isAlpha)
            allColors = {std::min(allColors.low, samples[i].low), std::max(allColors.high, samples[i].high)};
    }
    std::vector<SampleRange> ranges;
    for (size_t i = 0; i < samples.size(); ++i) {
        const Channel& channel = layout.channels[i];
        const SampleRange whole = rangeOfType(layout.type);
        if (channel.isAlpha)
            ranges.push_back(samples[i].high > whole.high ? SampleRange{0, samples[i].high} : whole);
        else if (channel.display && channel.display->low < channel.display->high)
            ranges.push_back(*channel.display);
        else
            ranges.push_back(chooseRange(layout, layout.separateRanges ? samples[i] : allColors));
    }
    return ranges;
}

/// None if the range is simply that of an unsigned type.
std::vector<Message> notesOnRanges(const ChannelLayout& layout, const std::vector<SampleRange>& ranges) {
    QStringList spans;
    bool chosen = layout.type.kind != SampleType::Kind::Unsigned;
    for (size_t i = 0; i < ranges.size(); ++i) {
        if (layout.channels[i].isAlpha)
            continue;
        chosen = chosen || ranges[i] != rangeOfType(layout.type);
        spans << QString("[%1, %2]").arg(ranges[i].low).arg(ranges[i].high);
    }
    if (!chosen)
        return {};
    if (spans.count(spans[0]) == spans.size())
        spans.resize(1);
    return {
        {Engine::tr("Pixel values in the range %1 are scaled to full brightness."), {spans.join(", ").toStdString()}}};
}

QRgb added(QRgb first, QRgb second) {
    const auto sum = [&](int (*part)(QRgb)) { return std::min(255, part(first) + part(second)); };
    return qRgba(sum(qRed), sum(qGreen), sum(qBlue), qAlpha(first));
}

} // namespace

ChannelColors blackTo(QRgb color) {
    ChannelColors colors{};
    for (int level = 0; level < 256; ++level)
        colors.at(level) = qRgb(qRed(color) * level / 255, qGreen(color) * level / 255, qBlue(color) * level / 255);
    return colors;
}

DecodedPhoto mixChannels(const ChannelLayout& layout, const std::function<void(const SampleVisitor&)>& forEachRun) {
    std::vector<SampleRange> samples(layout.channels.size(), noSamples);
    forEachRun([&](const SampleRun& run) {
        SampleRange seen = samples[run.channel];
        for (const double value : run.values) {
            if (std::isfinite(value))
                seen = {std::min(seen.low, value), std::max(seen.high, value)};
        }
        samples[run.channel] = seen;
    });
    const std::vector<SampleRange> ranges = rangesOf(layout, samples);

    const bool hasAlpha = std::ranges::any_of(layout.channels, &Channel::isAlpha);
    const QImage::Format withAlpha = layout.premultiplied ? QImage::Format_ARGB32_Premultiplied : QImage::Format_ARGB32;
    QImage image(layout.size, hasAlpha ? withAlpha : QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(Qt::black);
    forEachRun([&](const SampleRun& run) {
        const Channel& channel = layout.channels[run.channel];
        const SampleRange range = ranges[run.channel];
        const double scale = 255 / (range.high - range.low);
        QRgb* pixel = reinterpret_cast<QRgb*>(image.scanLine(run.start.y())) + run.start.x();
        for (const double value : run.values) {
            const double scaled = (value - range.low) * scale;
            const int level = scaled > 0 ? static_cast<int>(std::min(scaled + 0.5, 255.0)) : 0; // NaN is the lowest.
            *pixel = channel.isAlpha ? qRgba(qRed(*pixel), qGreen(*pixel), qBlue(*pixel), level)
                                     : added(*pixel, channel.colors[level]);
            ++pixel;
        }
    });
    return {image, notesOnRanges(layout, ranges)};
}

} // namespace rootscope
