#pragma once

#include "app/compose/results.h"

namespace rootscope {

/// What the engine must supply for the recipe's figure.
std::vector<Need> needsOf(const Recipe& recipe);

/// `width` is in multiples of the font size, and decides how many panels stand side by side.
Figure compose(const Recipe& recipe, const Results& results, double width, bool flipped = false);

struct RowChoice {
    QString id, label; ///< The label is plain text.
    bool usual;        ///< Shown when the recipe picks no rows.
};

/// The rows that the recipe's template offers.
QList<RowChoice> rowChoices(const Recipe& recipe, const Results& results);

} // namespace rootscope
