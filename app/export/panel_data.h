#pragma once

#include "engine/core/array.h"
#include "widgets/figure/figure.h"

namespace rootscope {

/// The numbers that a panel shows.
struct PanelTable {
    QString suffix; ///< Tells apart the two heatmaps of a wipe.
    QByteArray csv;
    Array array; ///< The same numbers, without headings or labels.
};

/// None for a bare photo.
std::vector<PanelTable> tablesOf(const Panel& panel);

/// Quoted, and kept from being taken for a formula by a spreadsheet.
QString csvText(QString text);

} // namespace rootscope
