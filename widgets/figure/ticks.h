#pragma once

#include "widgets/figure/typesetting.h"

namespace rootscope {

/// Maps values along an axis to fractions of its length, and back.
struct AxisScale {
    Range range;
    bool logarithmic = false;

    [[nodiscard]] double fraction(double value) const;
    [[nodiscard]] double value(double fraction) const;
};

struct Tick {
    double value;
    double fraction;
    TextBlock label;
};

/// Round values, as many as have room for their labels along a side of that length.
std::vector<Tick> ticksAlong(const Axis& axis, const AxisScale& scale, double length, Qt::Orientation side,
                             const Style& style);

/// Each category in sight, or every so many if a side of that length has no room for their lines.
std::vector<Tick> categoryTicks(const Axis& axis, const AxisScale& scale, double length, double longestName,
                                const Style& style);

double widestLabel(const std::vector<Tick>& ticks);

} // namespace rootscope
