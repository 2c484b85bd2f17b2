#pragma once

#include "engine/io/dataset_layouts.h"

namespace rootscope {

/// A CSV file with a row for each photo, or file of features.
class PhotoTable {
public:
    static constexpr qsizetype noColumn = -1;

    /// It has no rows if the file names no photo.
    explicit PhotoTable(const QString& path);

    QStringList heading; ///< Empty if it has none.
    QList<QStringList> rows;
    qsizetype paths = noColumn;

    [[nodiscard]] QString pathIn(const QStringList& row) const { return pathIn(row, paths); }
    /// All that are in use, but that of the paths.
    [[nodiscard]] QList<qsizetype> otherColumns() const;
    [[nodiscard]] std::string nameOf(qsizetype column) const;
    /// The column whose heading fits the earliest of the patterns, with spaces and hyphens read as underscores.
    [[nodiscard]] qsizetype headed(const QStringList& patterns, const QList<qsizetype>& among) const;

private:
    [[nodiscard]] QString pathIn(const QStringList& row, qsizetype column) const;
    [[nodiscard]] qsizetype pathColumn() const;

    QDir folder_;
};

/// A photo for each row, with the row's box if it has one. Nothing if no heading speaks of boxes.
std::optional<Listing> listBoxes(const PhotoTable& table);

} // namespace rootscope
