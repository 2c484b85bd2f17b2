#pragma once

#include "widgets/figure/numbers.h"

#include <QStringList>

#include <vector>

namespace rootscope {

struct ListedPhoto {
    QString path, label;
    QString split; ///< In words; empty where there is none.
};

/// A number for each photo, to sort by. Those that have none are NaN.
struct PhotoColumn {
    QString title;
    NumberFormat format = NumberFormat::Plain;
    std::vector<double> values;
};

/// Some of the photos, to show alone: a folder, a split, or those that have something in common.
struct PhotoGroup {
    QString id, title;
    std::vector<int> rows;
    int depth = 0; ///< Within the groups above it.
};

/// All that a browser can show.
struct PhotoIndex {
    std::vector<ListedPhoto> photos;
    /// The first is shown until another is chosen.
    std::vector<PhotoGroup> groups;
    std::vector<PhotoColumn> columns;
    QString source; ///< What the columns were measured with.

    /// The rows of a group that have the text in their name or label, sorted by a column if that is not negative. Those
    /// without a value come last either way.
    [[nodiscard]] std::vector<int> select(int group, const QString& text, int column, bool descending) const;
};

QStringView fileNameIn(const QString& path);

} // namespace rootscope
