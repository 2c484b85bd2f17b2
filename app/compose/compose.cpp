#include "app/compose/compose.h"

#include "app/compose/maps.h"
#include "app/compose/plots.h"
#include "app/compose/scales.h"
#include "app/compose/templates.h"
#include "app/compose/wording.h"
#include "app/failure.h"
#include "widgets/figure/typesetting.h"
#include "widgets/text.h"

namespace rootscope {
namespace {

bool shows(const Recipe& recipe, Template kind, Comparison comparison) {
    return recipe.composition.kind == kind ||
           (recipe.composition.kind == Template::Overview && recipe.view.comparison == comparison);
}

Rows templateRows(const Material& material) {
    Rows rows;
    switch (material.recipe.composition.kind) {
    case Template::Overview:
        return overviewRows(material);
    case Template::BeforeAfter:
        return beforeAfterRows(material);
    case Template::Iterations:
        return iterationRows(material);
    case Template::Spectrum:
    case Template::Convergence:
        return curveRows(material);
    case Template::Predictions:
        return predictionRows(material);
    case Template::Methods:
        for (size_t image = 0; image < material.images.size(); ++image)
            std::ranges::move(methodRows(material, image), std::back_inserter(rows));
        return rows;
    case Template::Pooled:
        for (size_t image = 0; image < material.images.size(); ++image) {
            for (size_t setting = 0; setting < material.settings.size(); ++setting)
                rows.push_back(pooledRow(material, image, setting));
        }
        return rows;
    default:
        return studyRows(material);
    }
}

QList<RowChoice> choicesAmong(const Rows& rows) {
    QList<RowChoice> choices;
    for (const Row& row : rows) {
        if (std::ranges::count(choices, row.id, &RowChoice::id) == 0)
            choices.append({row.id, row.label.isEmpty() ? row.id : plainText(row.label),
                            !row.id.startsWith("gain") && !row.id.startsWith("control")});
    }
    return choices;
}

Rows pickRows(const Rows& offered, const Composition& composition) {
    const QList<RowChoice> choices = choicesAmong(offered);
    QStringList known;
    QStringList ids = composition.rows;
    for (const RowChoice& choice : choices) {
        known << choice.id;
        if (composition.rows.isEmpty() && choice.usual)
            ids << choice.id;
    }
    // In a grid of images, the rows of one block of columns stay together.
    const bool grid = composition.kind == Template::BeforeAfter;
    std::vector<std::pair<int, Row>> picked;
    for (const QString& id : ids) {
        if (!known.contains(id))
            throw UsageError(Text::tr("“%1” is not one of %2.").arg(id, known.join(", ")));
        int block = 0;
        for (const Row& row : offered) {
            if (row.id != id)
                continue;
            Row& kept = picked.emplace_back(grid ? block++ : 0, row).second;
            kept.continues = grid && id != ids.front();
        }
    }
    std::ranges::stable_sort(picked, {}, &std::pair<int, Row>::first);
    Rows rows;
    std::ranges::transform(picked, std::back_inserter(rows), [](auto& entry) { return std::move(entry.second); });
    return rows;
}

/// A grid of one image would be a tall strip, so its rows stand side by side instead.
Rows sideBySide(const Rows& rows, int across) {
    Row strip{"image"};
    for (const Row& row : rows)
        strip.panels.emplace_back(row.panels.front()).title = row.label;
    return wrapped(strip, across);
}

QString letterFor(int index) {
    return (index >= 26 ? letterFor(index / 26 - 1) : "") + QChar('a' + index % 26);
}

void applyEdits(Figure& figure, const Recipe& recipe) {
    const QMap<QString, QString>& titles = recipe.composition.titles;
    int letters = 0;
    for (Row& row : figure.rows) {
        if (titles.contains(row.id) && !row.label.isEmpty())
            row.label = literal(titles[row.id]);
        for (Panel& panel : row.panels) {
            if (titles.contains(panel.id))
                panel.title = literal(titles[panel.id]);
            if (recipe.composition.letters && !row.continues)
                panel.title = ("*{(" + letterFor(letters++) + ")} " + panel.title).trimmed();
            if (auto* plot = std::get_if<Plot>(&panel.content)) {
                const PlotView view = recipe.view.plots.value(plotKind(panel.id));
                plot->y.logarithmic = view.logarithmic.value_or(plot->y.logarithmic);
                plot->x.range = view.x;
                plot->y.range = view.y;
            }
        }
    }
}

} // namespace

QString Material::tag(std::optional<size_t> image, std::optional<size_t> setting) const {
    QString tag;
    if (image && images.size() > 1) {
        const QString stem = stemOf(images[*image].input);
        const auto namesakes = std::count_if(images.begin(), images.begin() + static_cast<std::ptrdiff_t>(*image),
                                             [&](const Request& other) { return stemOf(other.input) == stem; });
        tag += '.' + stem + (namesakes > 0 ? QString("~%1").arg(namesakes + 1) : "");
    }
    return setting && settings.size() > 1 ? tag + QString(".%1").arg(*setting + 1) : tag;
}

QString Material::caption(size_t image, size_t setting) const {
    QStringList parts{images.size() > 1 ? literal(stemOf(images[image].input)) : "",
                      describeDifference(settings[setting], settings)};
    parts.removeAll("");
    return parts.join(", ");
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

std::vector<Need> needsOf(const Recipe& recipe) {
    const std::vector<Request> settings = recipe.settings();
    std::vector<Request> analysed = settings;
    if (shows(recipe, Template::Methods, Comparison::Methods))
        std::ranges::copy(methodGrid(recipe), std::back_inserter(analysed));
    // Of A and B, only B has its studies shown.
    const bool pinned = recipe.composition.kind == Template::Overview && settings.size() == 2;
    std::vector<Need> needs;
    for (const Request& image : recipe.images()) {
        const auto add = [&, first = static_cast<std::ptrdiff_t>(needs.size())](const Request& setting,
                                                                                StudyKind kind) {
            const Need need(combined(image, setting), kind);
            if (std::find(needs.begin() + first, needs.end(), need) == needs.end())
                needs.push_back(need);
        };
        for (const Request& setting : analysed)
            add(setting, StudyKind::None);
        for (const Request& setting : std::span(settings).first(pinned ? 1 : settings.size())) {
            add(setting, shows(recipe, Template::Pooled, Comparison::Pooled) ? StudyKind::Pooled : StudyKind::None);
            add(setting, studyFor(thirdPanelOf(recipe)));
            if (recipe.composition.kind == Template::Overview && recipe.view.probe.kind == Probe::Kind::Class)
                add(explaining(setting, recipe.view.probe), StudyKind::Evidence);
        }
    }
    return needs;
}

Figure compose(const Recipe& recipe, const Results& results, double width, bool flipped) {
    const Material material{recipe, results, std::max(2, static_cast<int>(width / 8)),
                            std::clamp(static_cast<int>(width / 13), 1, 4), flipped};
    Figure figure{pickRows(templateRows(material), recipe.composition)};
    if (recipe.composition.kind == Template::BeforeAfter && material.images.size() == 1)
        figure.rows = sideBySide(figure.rows, material.mapsAcross);
    applyEdits(figure, recipe);
    assignScales(figure, recipe);
    return figure;
}

QList<RowChoice> rowChoices(const Recipe& recipe, const Results& results) {
    return choicesAmong(templateRows({recipe, results, 100, 100, false}));
}

} // namespace rootscope
