#include "app/compose/grid.h"
#include "app/compose/maps.h"
#include "app/compose/probes.h"
#include "app/failure.h"
#include "app/views/view.h"

namespace rootscope {
namespace {

/// The rows that answer the probe, which then stand in for those of the norms.
void offerProbeRows(Material& material, Rows& rows, size_t setting) {
    const Probe& probe = material.display.probe;
    const auto offer = [&](const RowChoice& row, const std::function<Panel(const Reading&)>& panelOf) {
        offerRow(material, rows, setting, rowOfSetting(material, setting, row), panelOf);
    };
    const auto evidence = [&](size_t stage) {
        return [&material, stage](const Reading& reading) {
            const std::vector<Panel> panels = evidencePanels(material, reading, false);
            return Panel{.title = panels.at(stage).title, .content = panels.at(stage).content};
        };
    };
    const auto probed = [&](const Reading& reading) {
        return Panel{.content = overlay(reading, material.display, {probedHeatmap(material, reading)})};
    };
    if (std::holds_alternative<ClassProbe>(probe) && material.recipe.settings[setting].head.empty()) {
        offer({"evidence", Text::tr("Evidence")}, evidence(0));
    } else if (std::holds_alternative<ClassProbe>(probe)) {
        offer({"evidence-before", Text::tr("Evidence before")}, evidence(0));
        offer({"evidence-after", Text::tr("Evidence after")}, evidence(1));
    } else if (probe != Probe()) {
        const auto* band = std::get_if<BandProbe>(&probe);
        if (band != nullptr && band->first == band->last)
            offer({"direction", Text::tr("Direction %1").arg(band->first)},
                  [&](const Reading& reading) { return Panel{.content = directionPanel(material, reading)->content}; });
        offer({"probe-before", band != nullptr ? Text::tr("Share before") : Text::tr("Likeness before")},
              [&](const Reading& reading) { return probed(reading.before()); });
        offer({"probe-after", band != nullptr ? Text::tr("Share after") : Text::tr("Likeness after")}, probed);
    }
}

Panel ownMapPanel(Material& material, const Reading& reading) {
    const std::string path = material.recipe.maps.value(qt(reading.request.source.path));
    if (path.empty())
        return {.content = overlay(reading, material.display)};
    const Study* study = material.study(ownMapStudy(path));
    const Array values = study != nullptr ? study->matrices[0] : Array{{1, 2}, {0, 1}};
    const Heatmap heatmap{.grid = {static_cast<int>(values.shape[1]), static_cast<int>(values.shape[0]), values.values},
                          .scale = {.label = Text::tr("Value")},
                          .quantity = "own",
                          .units = "as given",
                          .about = "The given map is stretched over the whole photo."};
    return {.content = overlay(reading, material.display, {heatmap})};
}

Rows beforeAfterRows(Material& material) {
    const std::vector<Setting>& settings = material.recipe.settings;
    bool sameFeatures = true;
    for (size_t setting = 1; setting < settings.size(); ++setting)
        sameFeatures = sameFeatures && !bringsOwnFeatures(material, setting);
    const bool unprobed = material.display.probe == Probe();
    Rows rows = inputRow(material);
    for (size_t setting = 0; setting < settings.size(); ++setting) {
        const auto offer = [&](const RowChoice& row, const std::function<Heatmap(const Reading&)>& heatmapOf) {
            offerRow(material, rows, setting, row,
                     [&](const Reading& r) { return Panel{.content = overlay(r, material.display, {heatmapOf(r)})}; });
        };
        const auto against = [](Heatmap (*compare)(const Heatmap&, const Heatmap&)) {
            return [compare](const Reading& r) { return compare(normHeatmap(r), normHeatmap(r.before())); };
        };
        RowChoice before = rowOfSetting(material, setting, {"before", Text::tr("Before"), unprobed});
        RowChoice after = rowOfSetting(material, setting, {"after", Text::tr("After"), unprobed});
        if (sameFeatures && !material.difference(setting).isEmpty()) {
            before.label = Text::tr("Before");
            after.label = material.difference(setting);
        }
        if (bringsOwnFeatures(material, setting))
            offer(before, [](const Reading& r) { return normHeatmap(r.before()); });
        offer(after, normHeatmap);
        offer(rowOfSetting(material, setting, {"moved", Text::tr("What moved"), false}), against(movedHeatmap));
        offer(rowOfSetting(material, setting, {"gain", Text::tr("Gain"), false}), against(gainHeatmap));
        offer(rowOfSetting(material, setting, {"control", Text::tr("Control"), false}), against(controlHeatmap));
        offerProbeRows(material, rows, setting);
    }
    if (std::ranges::any_of(material.recipe.sources,
                            [&](const Source& source) { return material.recipe.maps.contains(qt(source.path)); }))
        offerRow(material, rows, 0, {"map", Text::tr("Given map")},
                 [&](const Reading& r) { return ownMapPanel(material, r); });
    return rows;
}

} // namespace

View beforeAfterView() {
    const Part side{"compare", "side",     Text::tr("Side by side"),
                    "1",       sideBySide, Text::tr("The norm ‖xₙ‖ of each location, before and after.")};
    return {paperView, Text::tr("Before and after"), "6; V, B", beforeAfterRows, {side}, {}, inBlocks};
}

} // namespace rootscope
