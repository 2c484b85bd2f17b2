#include "app/compose/maps.h"
#include "app/compose/sources.h"
#include "app/compose/templates.h"
#include "app/compose/wording.h"
#include "engine/pooling/gains.h"
#include "widgets/figure/typesetting.h"
#include "widgets/text.h"

namespace rootscope {
namespace {

Row rowOver(const Material& material, size_t setting, const QString& id, const QString& label,
            const std::function<std::vector<Heatmap>(const Reading&)>& heatmaps) {
    Row row{id, label};
    for (size_t image = 0; image < material.images.size(); ++image) {
        const Reading reading = material.read(image, setting);
        Map map = overlay(reading, material.recipe.view, heatmaps(reading));
        map.picture = material.read(image, 0).picture; // One picture for a column is stored once in a PDF.
        row.panels.push_back({id + material.tag(image, {}), {}, {}, map});
    }
    return row;
}

/// Every row that the template offers, whole.
Rows offeredRows(const Material& material) {
    using Heatmaps = std::vector<Heatmap>;
    const std::vector<Request>& settings = material.settings;
    std::vector<Request> sources;
    for (const Request& setting : settings) {
        if (std::ranges::count(sources, setting.ofAnalysis()) == 0)
            sources.push_back(setting.ofAnalysis());
    }
    Rows rows;
    Row photos = rowOver(material, 0, "input", Text::tr("Input"), [](const Reading&) { return Heatmaps(); });
    if (std::ranges::any_of(photos.panels,
                            [](const Panel& panel) { return !std::get<Map>(panel.content).picture.levels.isEmpty(); }))
        rows.push_back(photos);
    for (size_t setting = 0; setting < settings.size(); ++setting) {
        const QString suffix = setting == 0 ? "" : QString("-%1").arg(setting + 1);
        const QString difference = describeDifference(settings[setting], settings);
        const auto labelled = [&](const QString& word) {
            return difference.isEmpty() ? word : word + ": " + difference;
        };
        const bool newSource = std::ranges::find(settings, settings[setting].ofAnalysis(), &Request::ofAnalysis) ==
                               settings.begin() + static_cast<std::ptrdiff_t>(setting);
        const auto sourced = [&](const QString& word) { return sources.size() > 1 ? labelled(word) : word; };
        if (newSource)
            rows.push_back(rowOver(material, setting, "before" + suffix, sourced(Text::tr("Before")),
                                   [](const Reading& r) { return Heatmaps{normHeatmap(r.before())}; }));
        rows.push_back(rowOver(material, setting, "after" + suffix,
                               sources.size() == 1 && settings.size() > 1 ? difference : labelled(Text::tr("After")),
                               [](const Reading& r) { return Heatmaps{normHeatmap(r)}; }));
        rows.push_back(rowOver(material, setting, "gain" + suffix, labelled(Text::tr("Gain")), [](const Reading& r) {
            return Heatmaps{gainHeatmap(normHeatmap(r), normHeatmap(r.before()))};
        }));
        if (newSource)
            rows.push_back(
                rowOver(material, setting, "control" + suffix, sourced(Text::tr("Control")), [](const Reading& r) {
                    const Heatmap before = normHeatmap(r.before());
                    return Heatmaps{gainHeatmap(plainRoot(before), before)};
                }));
    }
    return rows;
}

/// The photo, if there is one, and the heatmap before: how a row of normalisations starts.
Row startRow(const Material& material, const Reading& reading, const QString& kind, const QString& tag) {
    Row row{kind + tag};
    if (!reading.picture.levels.isEmpty())
        row.panels.push_back({"input" + tag, Text::tr("Input"), {}, photoMap(reading, material.recipe.view)});
    row.panels.push_back({"before" + tag,
                          Text::tr("Before"),
                          {},
                          overlay(reading, material.recipe.view, {normHeatmap(reading.before())})});
    return row;
}

} // namespace

Rows beforeAfterRows(const Material& material) {
    Rows rows;
    for (const Row& row : offeredRows(material))
        std::ranges::move(wrapped(row, material.mapsAcross), std::back_inserter(rows));
    return rows;
}

Rows iterationRows(const Material& material) {
    const View& view = material.recipe.view;
    Rows rows;
    for (size_t image = 0; image < material.images.size(); ++image) {
        for (size_t setting = 0; setting < material.settings.size(); ++setting) {
            const Reading reading = material.read(image, setting);
            const QString tag = material.tag(image, setting);
            Row row = startRow(material, reading, "iterations", tag);
            row.label = describeDifference(material.settings[setting], material.settings);
            MethodSettings method =
                reading.request.method.method().iterates() ? reading.request.method : MethodSettings();
            for (const int count : material.recipe.composition.counts) {
                method.iterations = count;
                const Reading step = reading.with(method);
                row.panels.push_back({QString("k%1").arg(count) + tag, QString("~{k} = %1").arg(count),
                                      formatError(errorToExact(step.spectrum(), step.gains)),
                                      overlay(step, view, {normHeatmap(step)})});
            }
            row.panels.push_back({"exact" + tag,
                                  Text::tr("Exact"),
                                  {},
                                  overlay(reading, view, {normHeatmap(reading.with({.name = "exact"}))})});
            std::ranges::move(wrapped(row, material.mapsAcross + 1), std::back_inserter(rows));
        }
    }
    return rows;
}

std::vector<Request> methodGrid(const Recipe& recipe) {
    std::vector<Request> settings = recipe.settings();
    if (recipe.composition.kind == Template::Methods && settings.size() > 1)
        return settings;
    settings.resize(1);
    // The methods left out normalise as one of these does, or not at all.
    for (const char* name : {"pseudo-root", "fast-root", "exact", "mpn-cov", "monet", "monet-u", "ipccp", "srm-plus"})
        settings.emplace_back(Request(settings[0])).method.name = name;
    settings.erase(settings.begin());
    return settings;
}

Rows methodRows(const Material& material, size_t image) {
    const QString tag = material.tag(image, {});
    const Reading first = material.read(image, 0);
    Row row = startRow(material, first, "methods", tag);
    const std::vector<Request> settings = methodGrid(material.recipe);
    for (const Request& setting : settings) {
        const Reading reading = material.results.read(combined(material.images[image], setting));
        row.panels.push_back({QString("method%1").arg(&setting - settings.data() + 1) + tag,
                              describeDifference(setting, settings),
                              {},
                              overlay(first, material.recipe.view, {normHeatmap(reading)})});
    }
    return wrapped(row, std::min(material.mapsAcross, 5));
}

Row pooledRow(const Material& material, size_t image, size_t setting) {
    const Reading reading = material.read(image, setting);
    const QString tag = material.tag(image, setting);
    const int64_t channels = reading.spectrum().channels;
    Row row{"pooled" + tag, material.caption(image, setting)};
    for (const size_t side : {0, 1}) {
        const Array& matrix = material.results.study(reading.request, StudyKind::Pooled)->matrices[side];
        const int size = static_cast<int>(matrix.shape[0]);
        const Heatmap heatmap{.grid = {size, size, matrix.values},
                              .scale = {.label = size < channels ? Text::tr("RMS of a block") : Text::tr("Magnitude")},
                              .quantity = QString("norm|pooled%1").arg(side),
                              .sources = {sourceOf(side == 0 ? reading.before() : reading)}};
        const Map map{.heatmaps = {heatmap}, .smooth = false, .linked = false, .zoom = material.recipe.view.zoom};
        const QString note = side == 0 ? QString("%1 × %1").arg(channels) : describeMethod(reading.request.method);
        row.panels.push_back(
            {(side == 0 ? "pooled-before" : "pooled-after") + tag,
             side == 0 ? Text::tr("Before: %1").arg("*{A} = *{XX}^{T}") : Text::tr("After: %1").arg("*{LL}^{T}"), note,
             map});
    }
    return row;
}

} // namespace rootscope
