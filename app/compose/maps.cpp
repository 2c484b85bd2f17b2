#include "app/compose/maps.h"

#include "app/compose/lineage.h"
#include "app/compose/wording.h"
#include "app/failure.h"
#include "engine/analysis/map_measures.h"
#include "widgets/figure/color_maps.h"
#include "widgets/text.h"

#include <cmath>

namespace rootscope {
namespace {

QRectF coveredBy(const Reading& reading) {
    const Region& region = reading.analysis->covered;
    return {region.x, region.y, region.width, region.height};
}

} // namespace

Map overlay(const Reading& reading, const Display& display, std::vector<Heatmap> heatmaps) {
    const LayerShape& layer = reading.analysis->layer;
    const QSizeF size = reading.picture.levels.isEmpty()
                            ? QSizeF(static_cast<double>(layer.width), static_cast<double>(layer.height))
                            : reading.picture.levels[0].size();
    QRectF frame = display.frame == Frame::Photo ? QRectF(0, 0, 1, 1) : coveredBy(reading);
    double aspect = frame.width() * size.width() / (frame.height() * size.height());
    if (display.frame == Frame::Square) {
        const double sides = frame.width() * std::max(0.0, 1 - 1 / aspect) / 2;
        const double ends = frame.height() * std::max(0.0, 1 - aspect) / 2;
        frame.adjust(sides, ends, -sides, -ends);
        aspect = 1;
    }
    Map map{.picture = reading.picture,
            .frame = frame,
            .aspect = aspect,
            .heatmaps = std::move(heatmaps),
            .photo = reading.photo,
            .zoom = display.zoom};
    if (!map.heatmaps.empty()) {
        map.opacity = map.picture.levels.isEmpty() ? 1 : display.opacity;
        map.smooth = display.smooth;
    }
    if (const auto* location = std::get_if<LocationProbe>(&display.probe);
        location != nullptr && location->photo.value_or(reading.photo) == reading.photo)
        map.pin = location->place;
    if (display.frame == Frame::Photo && coveredBy(reading) != frame)
        map.outline = coveredBy(reading);
    if (const PixelSize pixels = reading.analysis->photoSize; display.annotate && pixels.width > 0) {
        const Annotation annotation = reading.annotation.inFractionsOf(pixels.width, pixels.height);
        for (const Annotation::Box& box : annotation.boxes)
            map.boxes << QRectF(QPointF(box.left, box.top), QPointF(box.right, box.bottom));
        for (const Annotation::Point& part : annotation.parts)
            map.parts << QPointF(part.x, part.y);
    }
    return map;
}

Heatmap heatmapOf(const Reading& reading, std::vector<float> values, Heatmap kind) {
    const LayerShape& layer = reading.analysis->layer;
    kind.grid = {static_cast<int>(layer.width), static_cast<int>(layer.height), std::move(values)};
    kind.covered = coveredBy(reading);
    kind.lineages = {lineageOf(reading)};
    return kind;
}

Heatmap normHeatmap(const Reading& reading) {
    const QStringList units{qt(reading.request.setting.model.name), qt(reading.analysis->layer.name),
                            reading.normalized ? describeMethod(reading.method()) : ""};
    return heatmapOf(reading, reading.spectrum().heatmap(reading.gains),
                     {.scale = {.label = Text::tr("Norm")},
                      .quantity = "norm",
                      .units = units.join(", "),
                      .about = "The $L_2$ norm of each location's features %1 normalisation."});
}

Heatmap gainHeatmap(const Heatmap& after, const Heatmap& before) {
    const QString stages = before.lineages[0].method.isEmpty() ? "after normalisation over that before"
                                                               : "over that of the pinned setting";
    Heatmap gain{.grid = after.grid,
                 .scale = {.colorMap = divergingColorMap, .label = Text::tr("Gain"), .format = NumberFormat::Log2Ratio},
                 .covered = after.covered,
                 .quantity = "gain",
                 .about = "The gain is the norm of each location's features " + stages + ", each divided by its RMS.",
                 .lineages = before.lineages + after.lineages};
    const double scale = before.grid.rootMeanSquare() / after.grid.rootMeanSquare();
    for (int cell = 0; cell < static_cast<int>(gain.grid.values.size()); ++cell) {
        const double ratio = scale * after.grid.values[cell] /
                             before.grid.values[before.grid.cellAt(before.toGrid(after.cellRect(cell).center()))];
        gain.grid.values[cell] =
            std::isnormal(ratio) ? static_cast<float>(std::log2(ratio)) : 0; // An empty cell stays empty.
    }
    return gain;
}

Heatmap controlHeatmap(const Heatmap& after, const Heatmap& before) {
    Heatmap dealt = after;
    dealt.grid.values = rankMatchedControl(before.grid.values, after.grid.values);
    Heatmap control = gainHeatmap(dealt, before);
    control.about =
        "The control is the gain if the norms after normalisation were dealt out in the rank order of those before.";
    return control;
}

Heatmap movedHeatmap(const Heatmap& after, const Heatmap& before) {
    const std::vector<float> control = rankMatchedControl(before.grid.values, after.grid.values);
    const auto [least, most] = std::ranges::minmax(control);
    Heatmap moved = after;
    std::ranges::transform(after.grid.values, control, moved.grid.values.begin(), std::minus());
    moved.scale = {.colorMap = divergingColorMap, .label = Text::tr("After − control")};
    moved.quantity = "moved";
    moved.leastReach = (most - least) / 2;
    moved.about = "What moved is the map after normalisation, less a control that has its values in the rank order of "
                  "the map before.";
    moved.lineages += before.lineages;
    return moved;
}

} // namespace rootscope
