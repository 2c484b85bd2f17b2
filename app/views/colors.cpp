#include "app/compose/grid.h"
#include "app/compose/maps.h"
#include "app/views/view.h"
#include "engine/core/percentile.h"

namespace rootscope {
namespace {

/// Each component spans its colour, over all the sources, but for the 2% at each end. What was left out is black.
std::vector<QImage> colorsOf(const std::vector<Array>& scores) {
    std::array<Range, 3> ranges;
    for (size_t component = 0; component < ranges.size(); ++component) {
        std::vector<float> values{0};
        for (const Array& source : scores) {
            const size_t cells = source.values.size() / 3;
            std::ranges::copy_if(std::span(source.values).subspan(component * cells, cells), std::back_inserter(values),
                                 [](float value) { return !std::isnan(value); });
        }
        ranges.at(component) = {percentile(values, 0.02), percentile(values, 0.98)};
    }
    std::vector<QImage> images;
    for (const Array& source : scores) {
        QImage& image = images.emplace_back(source.shape[2], source.shape[1], QImage::Format_RGB32);
        const size_t cells = source.values.size() / 3;
        auto* pixels = reinterpret_cast<QRgb*>(image.bits());
        for (size_t cell = 0; cell < cells; ++cell) {
            const auto level = [&](size_t component) {
                const Range& range = ranges.at(component);
                const double share = (source.values[component * cells + cell] - range.low) / (range.high - range.low);
                return std::isnan(share) ? 0 : qRound(255 * std::clamp(share, 0.0, 1.0));
            };
            pixels[cell] = qRgb(level(0), level(1), level(2));
        }
    }
    return images;
}

void offerColors(Material& material, Rows& rows, size_t setting, bool normalized, const RowChoice& choice) {
    if (!material.offers(choice))
        return;
    const Display& display = material.display;
    const Study* study = material.study(
        componentStudy(material.recipe.sources, material.recipe.settings[setting], normalized, display.foreground));
    const std::vector<Array> standIn(material.recipe.sources.size(), {{3, 1, 1}, {0, 0, 0}});
    const std::vector<Array>& scores = study != nullptr ? study->matrices : standIn;
    const std::vector<QImage> colors = colorsOf(scores);
    const QString about =
        QString("Red, green and blue are the first three principal components of the %1features %2 normalisation%3.")
            .arg(display.foreground ? "foreground's " : "", "%1",
                 material.recipe.sources.size() > 1 ? ", over all the images together" : "");
    offerRow(material, rows, setting, choice, [&](const Reading& reading) {
        Heatmap heatmap =
            heatmapOf(normalized ? reading : reading.before(), {}, {.about = about, .colors = colors[reading.photo]});
        const std::vector<float>& values = scores[reading.photo].values;
        const std::ptrdiff_t cells = std::ssize(values) / 3;
        for (auto first = values.begin(); first != values.end(); first += cells)
            heatmap.components.push_back({heatmap.colors.width(), heatmap.colors.height(), {first, first + cells}});
        return Panel{.content = overlay(reading, display, {heatmap})};
    });
}

Rows colorRows(Material& material) {
    Rows rows = inputRow(material);
    for (size_t setting = 0; setting < material.recipe.settings.size(); ++setting) {
        if (bringsOwnFeatures(material, setting))
            offerColors(material, rows, setting, false,
                        rowOfSetting(material, setting, {"before", Text::tr("Before")}));
        offerColors(material, rows, setting, true, rowOfSetting(material, setting, {"after", Text::tr("After")}));
    }
    return rows;
}

} // namespace

View colorsView() {
    return {"colors", Text::tr("Colours"), "7; V, U", colorRows, {}, {"foreground"}, inBlocks};
}

} // namespace rootscope
