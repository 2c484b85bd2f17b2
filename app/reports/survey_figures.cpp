#include "app/reports/survey_figures.h"

#include "app/compose/material.h"
#include "app/compose/wording.h"
#include "app/failure.h"
#include "app/reports/survey_tables.h"
#include "app/reports/sweep.h"
#include "widgets/figure/typesetting.h"
#include "widgets/text.h"

#include <QFileInfo>

namespace rootscope {
namespace {

Axis axisOf(const Quantity& quantity, const QString& label) {
    Axis axis{.label = label, .format = quantity.kind.format, .fromZero = false};
    if (quantity.kind.needsAnnotations() && quantity.part != Quantity::Part::Change)
        axis.limits = {0, 1}; // The interval of a share can reach past these.
    return axis;
}

Series meansAlong(const SweepLine& line, const Survey& survey, const Quantity& quantity) {
    Series series{.name = line.name, .style = line.style, .x = line.x, .marks = line.marks};
    for (const size_t setting : line.settings) {
        const Estimate estimate = quantity.mean(survey.settings[setting]);
        series.y.push_back(estimate.mean);
        series.low.push_back(estimate.low);
        series.high.push_back(estimate.high);
    }
    return series;
}

Panel sweepPanel(const Survey& survey, const Sweep& sweep, const MeasureKind& kind) {
    Plot plot{.x = sweep.axis, .y = axisOf({kind}, {})};
    std::vector<Series> befores;
    for (const SweepLine& line : sweep.lines) {
        plot.series.push_back(meansAlong(line, survey, {kind}));
        const Series before = meansAlong(line, survey, {kind, Quantity::Part::Before});
        if (kind.paired() && std::ranges::count(befores, before.y, &Series::y) == 0)
            befores.push_back(before);
    }
    QStringList about{QString("Means over %1 photos, with their 95\\% intervals.").arg(survey.photos.size()),
                      kind.about};
    if (kind.paired() && sweep.lines.size() == 1)
        plot.series[0].name = Text::tr("After");
    for (Series& before : befores) {
        if (befores.size() == 1) {
            before.name = Text::tr("Before");
            if (before.marks == Marks::Dots) // It is one level for all methods, and its dots would hide theirs.
                before.marks = Marks::Line;
            before.style = sweep.lines.size() == 1 ? BeforeStyle : static_cast<int>(sweep.lines.size());
        } else {
            before = {.style = before.style, .x = before.x, .y = before.y, .marks = Marks::Reference};
            about << "Dotted lines are before normalisation.";
        }
        plot.series.push_back(before);
    }
    return {kind.key, kind.title, befores.size() > 1 ? Text::tr("Dotted: before") : QString(), plot, {}, about};
}

Figure figureOf(const Survey& survey, Row row, int across) {
    row.panels[0].lineages = lineagesOf(survey);
    return {wrapped(row, across)};
}

} // namespace

Figure sweepFigure(const Survey& survey, int across) {
    const std::vector<Setting> settings = settingsOf(survey);
    const Sweep sweep = sweepOf(settings, sweptOption(settings));
    Row row{"sweep"};
    for (const MeasureKind& kind : measuresIn(survey))
        row.panels.push_back(sweepPanel(survey, sweep, kind));
    return figureOf(survey, row, across);
}

Panel scatterPanel(const Survey& survey, const std::vector<size_t>& settings, const Quantity& x, const Quantity& y) {
    Plot plot{.x = axisOf(x, x.title()), .y = axisOf(y, y.title())};
    QStringList photos;
    for (const CatalogEntry& photo : survey.photos)
        photos << literal(QFileInfo(qt(photo.path)).fileName());
    const std::vector<Setting> all = settingsOf(survey);
    Range both{HUGE_VAL, -HUGE_VAL};
    for (const size_t index : settings) {
        const SurveyedSetting& setting = survey.settings[index];
        Series points{.name = describeDifference(setting.setting, all),
                      .style = static_cast<int>(plot.series.size()),
                      .x = x.of(setting),
                      .y = y.of(setting),
                      .marks = Marks::Dots,
                      .names = photos};
        for (size_t photo = 0; photo < points.x.size(); ++photo)
            both = {std::fmin(both.low, std::fmin(points.x[photo], points.y[photo])),
                    std::fmax(both.high, std::fmax(points.x[photo], points.y[photo]))};
        plot.series.push_back(std::move(points));
    }
    QStringList about{QString("A point for each of %1 photos.").arg(photos.size()), x.kind.about, y.kind.about};
    if (x.kind.measure == y.kind.measure && x.part != Quantity::Part::Change && y.part != Quantity::Part::Change) {
        plot.series.push_back(
            {.style = ExactStyle, .x = {both.low, both.high}, .y = {both.low, both.high}, .marks = Marks::Reference});
        about << "On the dotted line nothing has changed.";
    }
    return {.id = "scatter-" + y.key(), .content = plot, .lineages = lineagesOf(survey), .about = about};
}

Figure beforeAfterFigure(const Survey& survey, int across) {
    std::vector<size_t> settings(survey.settings.size());
    std::iota(settings.begin(), settings.end(), 0);
    Row row{"photos"};
    for (const MeasureKind& kind : measuresIn(survey)) {
        if (!kind.paired() || kind.measure == Measure::Pointing)
            continue;
        Panel& panel = row.panels.emplace_back(scatterPanel(survey, settings, {kind, Quantity::Part::Before}, {kind}));
        panel.title = kind.title;
        std::get<Plot>(panel.content).x.label = Text::tr("Before");
        std::get<Plot>(panel.content).y.label = Text::tr("After");
    }
    return figureOf(survey, row, across);
}

Figure alignmentFigure(const Survey& survey) {
    std::vector<Setting> maps;
    for (const size_t setting : survey.aligned)
        maps.push_back(survey.settings[setting].setting);
    const int size = static_cast<int>(maps.size());
    Heatmap cells{.grid = {size, size}, .scale = {0, 1, Display().colorMap, Text::tr("Linear CKA")}};
    Axis axis;
    for (int row = 0; row < size; ++row) {
        axis.categories << describeFeaturesAmong(maps[row], maps);
        cells.grid.values.insert(cells.grid.values.end(), survey.alignment[row].begin(), survey.alignment[row].end());
    }
    const Panel panel{
        .id = "cka",
        .content = Plot{.x = axis, .y = axis, .cells = cells},
        .about = {QString("Linear CKA between the feature maps' means over locations, before normalisation, "
                          "on %1 photos, by the unbiased estimator.")
                      .arg(survey.photos.size())}};
    return figureOf(survey, {.id = "cka", .panels = {panel}}, 1);
}

} // namespace rootscope
