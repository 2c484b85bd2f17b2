#include "app/compose/grid.h"

#include "app/compose/maps.h"
#include "app/compose/wording.h"
#include "widgets/figure/typesetting.h"
#include "widgets/text.h"

namespace rootscope {

void offerRow(Material& material, Rows& rows, size_t setting, const RowChoice& choice,
              const std::function<Panel(const Reading&)>& panelOf) {
    if (!material.offers(choice))
        return;
    Row& row = rows.emplace_back(Row{choice.id, choice.label});
    for (size_t source = 0; source < material.recipe.sources.size(); ++source) {
        Panel& panel = row.panels.emplace_back(panelOf(material.read(Cell{source, setting})));
        panel.id = choice.id + material.tag(source, {});
        if (setting > 0) // One picture for a column is stored once in a PDF.
            std::get<Map>(panel.content).picture = material.read(Cell{source, 0}).picture;
    }
}

Rows inputRow(Material& material) {
    Rows rows;
    if (std::ranges::any_of(material.recipe.sources, [](const Source& source) { return !photoUnder(source).empty(); }))
        offerRow(material, rows, 0, {"input", Text::tr("Input")},
                 [&](const Reading& reading) { return Panel{.content = overlay(reading, material.display)}; });
    return rows;
}

RowChoice rowOfSetting(const Material& material, size_t setting, RowChoice row) {
    if (setting > 0)
        row.id += QString("-%1").arg(setting + 1);
    if (const QString difference = material.difference(setting); !difference.isEmpty())
        row.label += ": " + difference;
    return row;
}

bool bringsOwnFeatures(const Material& material, size_t setting) {
    const std::vector<Setting>& settings = material.recipe.settings;
    return std::ranges::none_of(std::span(settings).first(setting), [&](const Setting& earlier) {
        return AnalysisKey::of({}, earlier) == AnalysisKey::of({}, settings[setting]);
    });
}

Rows inBlocks(Material& material, const Rows& rows) {
    if (material.recipe.sources.size() == 1) {
        Row strip{"image"};
        for (const Row& row : rows) {
            Panel& panel = strip.panels.emplace_back(row.panels.front());
            panel.note = std::exchange(panel.title, row.label);
        }
        return wrapped(strip, material.across(strip));
    }
    const int across = material.across(rows[0], rows.size());
    Rows blocks;
    for (size_t index = 0; index < rows.size(); ++index) {
        Row row = rows[index];
        for (size_t source = 0; index == 0 && source < row.panels.size(); ++source) {
            if (std::get<Map>(row.panels[source].content).picture.levels.isEmpty()) // Nothing else tells it apart.
                row.panels[source].title = literal(stemOf(material.recipe.sources[source].path));
        }
        const Rows parts = wrapped(row, across);
        blocks.resize(parts.size() * rows.size());
        for (size_t block = 0; block < parts.size(); ++block) {
            Row& placed = blocks[block * rows.size() + index] = parts[block];
            placed.continues = index > 0;
        }
    }
    return blocks;
}

} // namespace rootscope
