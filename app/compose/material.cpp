#include "app/compose/material.h"

#include "app/compose/wording.h"
#include "app/failure.h"
#include "widgets/figure/typesetting.h"

namespace rootscope {
namespace {

/// A tiny analysis that has all that the request's own may have.
Reading standIn(const Request& request) {
    const Setting& setting = request.setting;
    Analysis analysis{.spectrum = {{1, 0.125}, 0, 2, 2, {0.8F, 0.6F, -0.075F, 0.1F}}};
    analysis.model.architecture = "stand-in";
    analysis.photoSize = {3, 2};
    analysis.covered.height = 0.999;
    analysis.layer = {setting.layer, 2, 1, 2};
    analysis.predictions = {{.label = setting.head.empty() ? setting.classes : ""}};
    if (!setting.head.empty()) {
        analysis.headSetting.emplace();
        analysis.trainedWith.emplace();
    }
    static const Picture photo{{QImage(3, 2, QImage::Format_RGB32)}};
    return Reading{request, std::make_shared<Analysis>(analysis),
                   photoUnder(request.source).empty() ? Picture() : photo}
        .with(setting.method);
}

} // namespace

int Material::across(const Row& row, size_t alike) const {
    if (!room.height)
        return mapsAcross;
    const auto count = static_cast<double>(row.panels.size());
    double aspect = 0;
    for (const Panel& panel : row.panels)
        aspect += std::get<Map>(panel.content).aspect / count;
    const double heading = row.panels[0].title.isEmpty() ? 1 : 4;
    // Large maps are good, and empty places bad.
    const auto merit = [&](int columns) {
        const double filled = count / (std::ceil(count / columns) * columns);
        const double rows = std::ceil(count / columns) * static_cast<double>(alike);
        return filled * std::min(((room.width - 6) / columns - 1) / aspect, *room.height / rows - heading);
    };
    int best = std::min(3, static_cast<int>(count)); // Input, before and after stay side by side.
    for (int columns = best + 1; columns <= count; ++columns)
        best = merit(columns) > merit(best) ? columns : best;
    return best;
}

std::vector<Cell> Material::cells() const {
    std::vector<Cell> all;
    for (size_t source = 0; source < recipe.sources.size(); ++source) {
        for (size_t setting = 0; setting < recipe.settings.size(); ++setting)
            all.push_back({source, setting});
    }
    return all;
}

Reading Material::read(Cell cell, bool valuesOnly) {
    Reading reading = read(Request{recipe.sources[cell.source], recipe.settings[cell.setting]}, valuesOnly);
    reading.photo = static_cast<int>(cell.source);
    return reading;
}

Reading Material::read(const Request& request, bool valuesOnly) {
    Need& need = needs.emplace_back(); // Made in place, as GCC 12 warns falsely where it is moved.
    need.key.emplace<AnalysisKey>(AnalysisKey::of(request.source, request.setting));
    need.valuesOnly = valuesOnly;
    std::optional<Reading> found = results_.read(request, valuesOnly);
    Reading reading = found ? std::move(*found) : standIn(request);
    reading.annotation = recipe.annotations.value(qt(request.source.path));
    return reading;
}

const Study* Material::study(const StudyKey& key) {
    needs.push_back({key});
    return results_.study(key);
}

bool Material::offers(const RowChoice& row) {
    auto known = std::ranges::find(offered, row.id, &RowChoice::id);
    if (known == offered.end())
        known = offered.insert(known, row);
    return recipe.composition.rows.isEmpty() ? known->usual : recipe.composition.rows.contains(row.id);
}

QString Material::tag(std::optional<size_t> source, std::optional<size_t> setting) const {
    QString tag;
    if (source && recipe.sources.size() > 1) {
        const QString stem = stemOf(recipe.sources[*source].path);
        const auto namesakes = std::ranges::count_if(std::span(recipe.sources).first(*source),
                                                     [&](const Source& other) { return stemOf(other.path) == stem; });
        tag += '.' + stem + (namesakes > 0 ? QString("~%1").arg(namesakes + 1) : "");
    }
    return setting && recipe.settings.size() > 1 ? tag + QString(".%1").arg(*setting + 1) : tag;
}

QString Material::caption(Cell cell) const {
    QStringList parts{recipe.sources.size() > 1 ? literal(stemOf(recipe.sources[cell.source].path)) : "",
                      difference(cell.setting)};
    parts.removeAll("");
    return parts.join(", ");
}

QString Material::difference(size_t setting) const {
    return describeDifference(recipe.settings[setting], recipe.settings);
}

Rows wrapped(const Row& row, int across) {
    const int count = static_cast<int>(row.panels.size());
    const int parts = (count + across - 1) / across;
    const int columns = (count + parts - 1) / parts;
    Rows rows;
    for (int first = 0; first < count; first += columns)
        rows.push_back({row.id,
                        row.label,
                        {row.panels.begin() + first, row.panels.begin() + std::min(count, first + columns)},
                        columns});
    return rows;
}

void append(Rows& rows, Rows more) {
    std::ranges::move(more, std::back_inserter(rows));
}

} // namespace rootscope
