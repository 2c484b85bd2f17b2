#include "app/compose/maps.h"

#include "app/compose/sources.h"
#include "app/compose/wording.h"
#include "app/failure.h"
#include "widgets/figure/color_maps.h"
#include "widgets/text.h"

#include <cmath>

namespace rootscope {
namespace {

QRectF coveredBy(const Reading& reading) {
    const Region& region = reading.analysis->covered;
    return {region.x, region.y, region.width, region.height};
}

Heatmap heatmapOf(const Reading& reading, std::vector<float> values, const QString& quantity, ColorScale scale) {
    const LayerShape& layer = reading.analysis->layer;
    return {{static_cast<int>(layer.width), static_cast<int>(layer.height), std::move(values)},
            std::move(scale),
            coveredBy(reading),
            quantity,
            {sourceOf(reading)}};
}

} // namespace

Map overlay(const Reading& reading, const View& view, std::vector<Heatmap> heatmaps) {
    const LayerShape& layer = reading.analysis->layer;
    const QSizeF size = reading.picture.levels.isEmpty()
                            ? QSizeF(static_cast<double>(layer.width), static_cast<double>(layer.height))
                            : reading.picture.levels[0].size();
    Map map{.picture = reading.picture,
            .aspect = size.width() / size.height(),
            .heatmaps = std::move(heatmaps),
            .zoom = view.zoom};
    if (!map.heatmaps.empty()) {
        map.opacity = view.opacity;
        map.smooth = view.smooth;
        map.wipe = view.wipe;
    }
    if (coveredBy(reading) != QRectF(0, 0, 1, 1))
        map.outline = coveredBy(reading);
    return map;
}

Map photoMap(const Reading& reading, const View& view) {
    return overlay(reading, view, {});
}

Heatmap normHeatmap(const Reading& reading) {
    const Request& request = reading.request;
    const QString units = qt(request.model.name + '|' + reading.analysis->layer.name) + '|' +
                          (reading.normalized ? describeMethod(request.method) : "");
    return heatmapOf(reading, reading.spectrum().heatmap(reading.gains), "norm|" + units, {.label = Text::tr("Norm")});
}

Request explaining(Request request, const Probe& probe) {
    request.explained = probe.first;
    request.against = probe.last;
    return request;
}

std::optional<int> locationAt(const Reading& reading, QPointF place) {
    const Heatmap frame = heatmapOf(reading, {}, {}, {});
    return frame.covered.contains(place) ? std::optional(frame.grid.cellAt(frame.toGrid(place))) : std::nullopt;
}

std::pair<int, int> bandOf(const Probe& probe, const Spectrum& spectrum) {
    const int count = static_cast<int>(spectrum.values.size());
    return {std::clamp(probe.first, 1, count) - 1, std::clamp(probe.last, 1, count) - 1};
}

Heatmap probedHeatmap(const Reading& reading, const Probe& probe) {
    const Spectrum& spectrum = reading.spectrum();
    if (probe.kind == Probe::Kind::Band) {
        const auto [first, last] = bandOf(probe, spectrum);
        const QString label = first == last ? Text::tr("Share in direction %1").arg(first + 1)
                                            : Text::tr("Share in directions %1–%2").arg(first + 1).arg(last + 1);
        return heatmapOf(reading, spectrum.bandShare(reading.gains, first, last), "share",
                         {.label = label, .format = NumberFormat::Percent});
    }
    if (const auto location = locationAt(reading, probe.place); probe.kind == Probe::Kind::Location && location)
        return heatmapOf(reading, spectrum.similarity(reading.gains, *location), "cosine",
                         {.label = Text::tr("Cosine with the marked location")});
    return normHeatmap(reading);
}

Heatmap directionHeatmap(const Reading& reading, int direction) {
    const Spectrum& spectrum = reading.spectrum();
    const PerDirection toUnit(spectrum.values[direction] > 0 ? 1 / spectrum.values[direction] : 0,
                              spectrum.values.size());
    return heatmapOf(reading.before(), spectrum.direction(toUnit, direction), "direction",
                     {.colorMap = divergingColorMap, .label = Text::tr("Singular vector")});
}

Heatmap gainHeatmap(const Heatmap& after, const Heatmap& before) {
    Heatmap gain{after.grid,
                 {.colorMap = divergingColorMap, .label = Text::tr("Gain"), .format = NumberFormat::Log2Ratio},
                 after.covered,
                 "gain",
                 before.sources + after.sources};
    const double scale = before.grid.rootMeanSquare() / after.grid.rootMeanSquare();
    for (int cell = 0; cell < static_cast<int>(gain.grid.values.size()); ++cell) {
        const double ratio = scale * after.grid.values[cell] /
                             before.grid.values[before.grid.cellAt(before.toGrid(after.cellRect(cell).center()))];
        gain.grid.values[cell] =
            std::isnormal(ratio) ? static_cast<float>(std::log2(ratio)) : 0; // An empty cell stays empty.
    }
    return gain;
}

Heatmap plainRoot(Heatmap heatmap) {
    for (float& value : heatmap.grid.values)
        value = std::sqrt(value);
    return heatmap;
}

double correlation(const Heatmap& a, const Heatmap& b) {
    const auto centred = [](const Heatmap& heatmap) {
        PerDirection values(heatmap.grid.values.size());
        std::ranges::copy(heatmap.grid.values, std::begin(values));
        values -= values.sum() / static_cast<double>(values.size());
        return PerDirection(values / std::sqrt((values * values).sum()));
    };
    return (centred(a) * centred(b)).sum();
}

} // namespace rootscope
