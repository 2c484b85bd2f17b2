#pragma once

#include "engine/io/photo_decoders.h"

#include <array>
#include <functional>
#include <optional>
#include <span>

// From samples of any type, in any channels, to the colours of a screen.
namespace rootscope {

struct SampleType {
    enum class Kind { Unsigned, Signed, Float };

    Kind kind = Kind::Unsigned;
    int bits = 8;
};

struct SampleRange {
    double low = 0, high = 0;

    bool operator==(const SampleRange&) const = default;
};

/// The colour for each level, from the lowest.
using ChannelColors = std::array<QRgb, 256>;

ChannelColors blackTo(QRgb color);

struct Channel {
    ChannelColors colors{};
    bool isAlpha = false;
    std::optional<SampleRange> display; ///< As it was set in a viewer. Samples outside it are clipped.
};

struct ChannelLayout {
    QSize size;
    SampleType type;
    std::vector<Channel> channels;
    bool premultiplied = false;
    bool separateRanges = false;        ///< Stains have nothing to do with each other; red, green and blue do.
    std::optional<SampleRange> claimed; ///< What the file says that its samples lie within.
};

/// Part of one row of one channel.
struct SampleRun {
    size_t channel;
    QPoint start;
    std::span<const double> values;
};
using SampleVisitor = std::function<void(const SampleRun&)>;

/// Adds up the channels' colours. `forEachRun` goes through all the samples, and is called twice.
DecodedPhoto mixChannels(const ChannelLayout& layout, const std::function<void(const SampleVisitor&)>& forEachRun);

} // namespace rootscope
