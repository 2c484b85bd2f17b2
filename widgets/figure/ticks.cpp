#include "widgets/figure/ticks.h"

#include <qcustomplot.h>

namespace rootscope {
namespace {

std::vector<double> roundValues(const Range& range, int count, bool whole) {
    QCPAxisTicker ticker;
    // On a short axis of whole numbers, steps of 2.5 would lose every other tick.
    ticker.setTickCount(whole && range.high - range.low < 4 * count ? count + 1 : count);
    ticker.setTickStepStrategy(QCPAxisTicker::tssReadability);
    QVector<double> values;
    ticker.generate({range.low, range.high}, QLocale::c(), 'g', 6, values, nullptr, nullptr);
    return {values.begin(), values.end()};
}

std::vector<double> powersOfTen(const Range& range, int count) {
    const double step = std::ceil(std::log10(range.high / range.low) / count - 1e-9);
    std::vector<double> values;
    for (int k = static_cast<int>(std::ceil(std::log10(range.low) / step - 1e-9));
         k * step <= std::log10(range.high) + 1e-9; ++k)
        values.push_back(std::pow(10, k * step));
    return values;
}

std::vector<Tick> candidates(const Axis& axis, const AxisScale& scale, int count, const Style& style) {
    const Range& range = scale.range;
    const bool decades = scale.logarithmic && range.high / range.low > 30;
    const double magnitude = std::max(std::abs(range.low), std::abs(range.high));
    const int digits = axis.format == NumberFormat::Log2Ratio
                           ? 2
                           : 3 + static_cast<int>(std::log10(magnitude / (range.high - range.low)));
    std::vector<Tick> ticks;
    for (const double value : decades ? powersOfTen(range, count) : roundValues(range, count, axis.whole)) {
        const double fraction = scale.fraction(value);
        if (!(fraction > -1e-6 && fraction < 1 + 1e-6) || (axis.whole && std::abs(value - std::round(value)) > 1e-9))
            continue;
        const QString label = decades
                                  ? QString("10^{%1}").arg(std::lround(std::log10(value))).replace('-', QChar(0x2212))
                                  : formatNumber(std::abs(value) < 1e-9 * magnitude ? 0 : value, axis.format, digits);
        ticks.push_back({value, fraction, TextBlock(label, style, style.smallFont())});
    }
    return ticks;
}

} // namespace

double AxisScale::fraction(double value) const {
    return logarithmic ? std::log(value / range.low) / std::log(range.high / range.low)
                       : (value - range.low) / (range.high - range.low);
}

double AxisScale::value(double fraction) const {
    return logarithmic ? range.low * std::pow(range.high / range.low, fraction)
                       : std::lerp(range.low, range.high, fraction);
}

std::vector<Tick> ticksAlong(const Axis& axis, const AxisScale& scale, double length, Qt::Orientation side,
                             const Style& style) {
    const bool across = side == Qt::Horizontal;
    const auto crowded = [&](const Tick& a, const Tick& b) {
        // Labels at the ends are moved inwards, so each may take up more than half its width.
        const double needed =
            across ? 0.75 * (a.label.width() + b.label.width()) + style.em(0.3) : 1.25 * a.label.height();
        return (b.fraction - a.fraction) * length < needed;
    };
    std::vector<Tick> ticks;
    for (int count = std::clamp(static_cast<int>(length / style.em(across ? 3.5 : 2)), 3, 7); count > 0; --count) {
        std::vector<Tick> fewer = candidates(axis, scale, count, style);
        if (fewer.size() < 2 && ticks.size() >= 2)
            break;
        ticks = std::move(fewer);
        if (std::ranges::adjacent_find(ticks, crowded) == ticks.end())
            return ticks;
    }
    if (ticks.size() > 2)
        ticks.erase(ticks.begin() + 1, ticks.end() - 1);
    if (ticks.size() == 2 && crowded(ticks[0], ticks[1]))
        ticks.erase(ticks.begin());
    return ticks;
}

std::vector<Tick> categoryTicks(const Axis& axis, const AxisScale& scale, double length, double longestName,
                                const Style& style) {
    const double lines = std::max(1.0, length / (0.9 * TextBlock::lineHeight(style.smallFont())));
    const auto step = static_cast<qsizetype>(std::ceil((scale.range.high - scale.range.low) / lines));
    std::vector<Tick> ticks;
    for (qsizetype index = axis.categories.size() - 1; index >= 0; index -= step) {
        const auto value = static_cast<double>(index);
        if (const double fraction = scale.fraction(value); fraction >= 0 && fraction <= 1)
            ticks.push_back(
                {value, fraction, TextBlock(axis.categories[index], style, style.smallFont(), longestName)});
    }
    return ticks;
}

double widestLabel(const std::vector<Tick>& ticks) {
    double widest = 0;
    for (const Tick& tick : ticks)
        widest = std::max(widest, tick.label.width());
    return widest;
}

} // namespace rootscope
