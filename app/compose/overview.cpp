#include "app/compose/maps.h"
#include "app/compose/plots.h"
#include "app/compose/sources.h"
#include "app/compose/templates.h"
#include "app/compose/wording.h"
#include "widgets/figure/color_maps.h"
#include "widgets/figure/typesetting.h"
#include "widgets/text.h"

namespace rootscope {
namespace {

/// One of the two things compared: before and after, or A and B.
struct Side {
    Reading reading;
    QString id, title, note;
};

QString shapeOf(const Reading& reading) {
    const Spectrum& spectrum = reading.spectrum();
    return QString("~{D} = %1, ~{N} = %2").arg(spectrum.channels).arg(spectrum.locations);
}

std::pair<Side, Side> sidesOf(const Material& material, size_t image, size_t setting, bool pinned) {
    const Reading current = material.read(image, setting);
    if (pinned) {
        const auto difference = [&](size_t index) {
            return describeDifference(material.settings[index], material.settings);
        };
        const Reading other = material.read(image, 1);
        return {{other, "a", "*{A}: " + difference(1), shapeOf(other)},
                {current, "b", "*{B}: " + difference(0), shapeOf(current)}};
    }
    const MethodSettings& method = current.request.method;
    const Normalizer normalizer = method.method().normalizer;
    const QString power = normalizer == Normalizer::None                              ? ""
                          : normalizer == Normalizer::Power && method.exponent != 0.5 ? "^{~{p}}"
                                                                                      : "^{1/2}";
    return {{current.before(), "before", Text::tr("Before: %1").arg("*{X}"), shapeOf(current)},
            {current, "after", Text::tr("After: %1").arg("*{X}" + power), describeMethod(method)}};
}

std::vector<Panel> gainPanels(const Side& first, const Side& second, const View& view) {
    const Heatmap reference = normHeatmap(first.reading);
    const Heatmap gain = gainHeatmap(normHeatmap(second.reading), reference);
    const Heatmap before = normHeatmap(second.reading.before());
    const Heatmap control = gainHeatmap(plainRoot(before), before);
    const bool pinned = first.reading.normalized;
    return {{"gain", pinned ? Text::tr("Gain: B over A") : Text::tr("Gain: after over before"),
             Text::tr("Each divided by its RMS"), overlay(second.reading, view, {gain})},
            {"control", Text::tr("Control: plain square root"),
             Text::tr("Correlation with the gain: %1")
                 .arg(formatNumber(correlation(gain, control), NumberFormat::Plain, 2)),
             overlay(second.reading, view, {control})}};
}

std::vector<Panel> comparisonPanels(const Side& first, const Side& second, const View& view, bool flipped) {
    if (view.comparison == Comparison::Gain)
        return gainPanels(first, second, view);
    const auto panelOf = [&](const Side& side, const QString& id) {
        return Panel{id, side.title, side.note,
                     overlay(second.reading, view, {probedHeatmap(side.reading, view.probe)})};
    };
    if (view.comparison == Comparison::Wipe && !flipped)
        return {{"wipe", first.title + "   |   " + second.title, second.note,
                 overlay(second.reading, view,
                         {probedHeatmap(first.reading, view.probe), probedHeatmap(second.reading, view.probe)})}};
    if (view.comparison == Comparison::Wipe)
        return {panelOf(first, "wipe")};
    return {panelOf(flipped ? second : first, first.id), panelOf(flipped ? first : second, second.id)};
}

std::vector<Panel> evidencePanels(const Study& study, const Reading& reading, const View& view) {
    const auto name = [&](size_t index) { return literal(QString::fromStdString(study.classes[index])); };
    std::vector<Panel> panels;
    for (const Array& values : study.matrices) {
        const bool own = study.matrices.size() == 1;
        const QString id = own ? "evidence" : panels.empty() ? "evidence-before" : "evidence-after";
        const Region& region = study.covered;
        const Heatmap heatmap{{static_cast<int>(values.shape[1]), static_cast<int>(values.shape[0]), values.values},
                              {.colorMap = divergingColorMap, .label = Text::tr("Contribution to the logit")},
                              {region.x, region.y, region.width, region.height},
                              "evidence",
                              {classSourceOf(reading)}};
        const QString subject = name(1).isEmpty() ? name(0) : Text::tr("%1 against %2").arg(name(0), name(1));
        panels.push_back({id,
                          (own              ? Text::tr("Evidence: %1")
                           : panels.empty() ? Text::tr("Before: %1")
                                            : Text::tr("After: %1"))
                              .arg(subject),
                          Text::tr("These sum to %1")
                              .arg(formatNumber(std::reduce(values.values.begin(), values.values.end(), 0.0))),
                          overlay(reading, view, {heatmap})});
    }
    return panels;
}

Row mapRow(const Material& material, const Side& first, const Side& second) {
    const View& view = material.recipe.view;
    const Reading& reading = second.reading;
    Row row{.id = "maps", .panels = comparisonPanels(first, second, view, material.flipped)};
    const Study* evidence = material.results.study(explaining(reading.request, view.probe), StudyKind::Evidence);
    if (view.probe.kind == Probe::Kind::Class && view.comparison == Comparison::SideBySide && evidence != nullptr)
        std::ranges::copy(evidencePanels(*evidence, reading, view), row.panels.begin());
    if (view.probe.kind == Probe::Kind::Band && view.probe.first == view.probe.last) {
        const int index = bandOf(view.probe, reading.spectrum()).first;
        row.panels.insert(row.panels.begin(), {"direction", Text::tr("Direction %1").arg(index + 1),
                                               QString("~{σ}_{%1} = %2 → %3")
                                                   .arg(index + 1)
                                                   .arg(formatNumber(reading.spectrum().values[index]),
                                                        formatNumber(reading.values()[index])),
                                               overlay(reading, view, {directionHeatmap(reading, index)})});
    } else if (!reading.picture.levels.isEmpty()) {
        const Analysis& analysis = *reading.analysis;
        row.panels.insert(row.panels.begin(),
                          {"input", Text::tr("Input"),
                           literal(QString::fromStdString(analysis.model.architecture + ", " + analysis.layer.name)),
                           photoMap(reading, view)});
    }
    for (Panel& panel : row.panels) {
        if (view.probe.kind == Probe::Kind::Location)
            std::get<Map>(panel.content).pin = view.probe.place;
    }
    return row;
}

Row plotRow(const Material& material, const Side& first, const Side& second) {
    const View& view = material.recipe.view;
    const Reading& reading = second.reading;
    const Reading* pinned = first.reading.normalized ? &first.reading : nullptr;
    Row row{.id = "plots", .panels = {spectrumPanel({reading}, pinned), convergencePanel({reading}, pinned)}};
    if (view.probe.kind == Probe::Kind::Band)
        std::get<Plot>(row.panels[0].content).band = Range{view.probe.first - 0.5, view.probe.last + 0.5};
    if (const auto location = locationAt(reading, view.probe.place);
        view.probe.kind == Probe::Kind::Location && location)
        row.panels.push_back(energyPanel(first.reading, reading, *location));
    else if (view.thirdPanel != ThirdPanel::Classes)
        row.panels.push_back(
            studyPanel(view.thirdPanel, reading, material.results.study(reading.request, studyFor(view.thirdPanel))));
    else if (!reading.analysis->predictions.empty())
        std::ranges::move(classPanels(reading, view.probe), std::back_inserter(row.panels));
    return row;
}

} // namespace

Rows overviewRows(const Material& material) {
    const Comparison comparison = material.recipe.view.comparison;
    const bool pinned = material.settings.size() == 2;
    Rows rows;
    for (size_t image = 0; image < material.images.size(); ++image) {
        for (size_t setting = 0; setting < (pinned ? 1 : material.settings.size()); ++setting) {
            const auto [first, second] = sidesOf(material, image, setting, pinned);
            const auto add = [&](Row row, int across) {
                const QString tag = material.tag(image, pinned ? std::nullopt : std::optional(setting));
                row.id += tag;
                for (Panel& panel : row.panels)
                    panel.id += tag;
                for (Row& part : wrapped(row, across)) {
                    part.columns = 0; // A panel left over takes the whole width.
                    rows.push_back(std::move(part));
                }
            };
            if (comparison == Comparison::Methods && setting == 0)
                std::ranges::move(methodRows(material, image), std::back_inserter(rows));
            else if (comparison == Comparison::Pooled)
                rows.push_back(pooledRow(material, image, setting));
            else
                add(mapRow(material, first, second), 3);
            add(plotRow(material, first, second), material.plotsAcross);
        }
    }
    return rows;
}

} // namespace rootscope
