#include "app/compose/maps.h"
#include "app/compose/plots.h"
#include "app/compose/templates.h"
#include "app/compose/wording.h"

namespace rootscope {

Rows curveRows(const Material& material) {
    const bool spectrum = material.recipe.composition.kind == Template::Spectrum;
    Row row{spectrum ? "spectrum" : "convergence"};
    for (size_t setting = 0; setting < material.settings.size(); ++setting) {
        std::vector<Reading> readings;
        for (size_t image = 0; image < material.images.size(); ++image)
            readings.push_back(material.read(image, setting));
        Panel& panel = row.panels.emplace_back(spectrum ? spectrumPanel(readings) : convergencePanel(readings));
        panel.id += material.tag({}, setting);
        panel.title = describeDifference(material.settings[setting], material.settings);
    }
    return wrapped(row, material.plotsAcross);
}

Rows predictionRows(const Material& material) {
    Row row{"predictions"};
    for (size_t image = 0; image < material.images.size(); ++image) {
        row.panels.push_back(
            {"input" + material.tag(image, {}), {}, {}, photoMap(material.read(image, 0), material.recipe.view)});
        for (size_t setting = 0; setting < material.settings.size(); ++setting) {
            const Reading reading = material.read(image, setting);
            for (Panel& panel : classPanels(reading, {})) {
                panel.id += material.tag(image, setting);
                if (!reading.analysis->trainedWith || material.settings.size() > 1)
                    panel.title = (reading.analysis->trainedWith ? panel.title + ", " : "") +
                                  describeDifference(material.settings[setting], material.settings);
                if (!std::get<Bars>(panel.content).empty()) // The caption says it once for all.
                    panel.note = reading.analysis->seenInTraining ? trainingMark() : QString();
                row.panels.push_back(panel);
            }
        }
    }
    // A photo stays in one row with its bars.
    const int group = static_cast<int>(row.panels.size() / material.images.size());
    const int groups = std::clamp(material.mapsAcross * 2 / 3 / group, 1, static_cast<int>(material.images.size()));
    Rows rows;
    for (auto first = row.panels.begin(); first != row.panels.end();) {
        const auto last = first + std::min<std::ptrdiff_t>(groups * group, row.panels.end() - first);
        rows.push_back({.id = row.id, .panels = {first, last}, .columns = groups * group});
        first = last;
    }
    return rows;
}

ThirdPanel thirdPanelOf(const Recipe& recipe) {
    const ThirdPanel chosen = recipe.view.thirdPanel;
    switch (recipe.composition.kind) {
    case Template::Overview:
        return chosen;
    case Template::Precision:
        return ThirdPanel::Precision;
    case Template::Sketch:
        return ThirdPanel::Sketch;
    case Template::Solvers:
        return chosen == ThirdPanel::SolverIterations || chosen == ThirdPanel::SolverTime ? chosen
                                                                                          : ThirdPanel::SolverProducts;
    default:
        return ThirdPanel::Classes;
    }
}

Rows studyRows(const Material& material) {
    const ThirdPanel kind = thirdPanelOf(material.recipe);
    Row row{"study"};
    for (size_t image = 0; image < material.images.size(); ++image) {
        for (size_t setting = 0; setting < material.settings.size(); ++setting) {
            const Reading reading = material.read(image, setting);
            Panel& panel = row.panels.emplace_back(
                studyPanel(kind, reading, material.results.study(reading.request, studyFor(kind))));
            panel.id += material.tag(image, setting);
            panel.title = material.caption(image, setting);
        }
    }
    return wrapped(row, material.plotsAcross);
}

} // namespace rootscope
