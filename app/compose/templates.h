#pragma once

#include "app/compose/results.h"

namespace rootscope {

/// What a template is filled from.
struct Material {
    const Recipe& recipe;
    const Results& results;
    /// How many panels fit side by side and still read.
    int mapsAcross, plotsAcross;
    bool flipped; ///< The overview shows its first heatmap in the place of its second.
    std::vector<Request> images = recipe.images();
    std::vector<Request> settings = recipe.settings();

    [[nodiscard]] Reading read(size_t image, size_t setting) const {
        return results.read(combined(images[image], settings[setting]));
    }
    /// Ends an id, making it this cell's own. It stays the same when the images are reordered.
    [[nodiscard]] QString tag(std::optional<size_t> image, std::optional<size_t> setting) const;
    /// Names what varies: the image's file, the setting, both or neither.
    [[nodiscard]] QString caption(size_t image, size_t setting) const;
};

using Rows = std::vector<Row>;

/// In rows of equal length, with at most `across` panels.
Rows wrapped(const Row& row, int across);

Rows overviewRows(const Material& material);
Rows beforeAfterRows(const Material& material);
Rows iterationRows(const Material& material);
Rows curveRows(const Material& material);
Rows predictionRows(const Material& material);
Rows studyRows(const Material& material);

/// Parts that the overview shares with the templates of the same names.
Rows methodRows(const Material& material, size_t image);
Row pooledRow(const Material& material, size_t image, size_t setting);

/// The settings of the grid of methods: the recipe's own if they are methods, and else one for each kind of
/// normalisation.
std::vector<Request> methodGrid(const Recipe& recipe);

/// What the third panel is in this recipe's figure.
ThirdPanel thirdPanelOf(const Recipe& recipe);

} // namespace rootscope
