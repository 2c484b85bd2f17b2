#include "engine/io/dataset_layouts.h"
#include "engine/io/photo_table.h"

#include <QRegularExpression>

namespace rootscope {
namespace {

constexpr qsizetype noColumn = PhotoTable::noColumn;

/// As pandas and spreadsheets write it.
bool isMissing(const QString& cell) {
    static const QRegularExpression marks("^(|NaN|nan|[Nn]/[Aa]|<NA>|#N/A|#[A-Z/0]+[!?])$");
    return cell.contains(marks);
}

std::optional<bool> truthOf(const QString& cell) {
    if (QStringList{"1", "1.0", "true", "yes"}.contains(cell, Qt::CaseInsensitive))
        return true;
    if (QStringList{"0", "0.0", "false", "no"}.contains(cell, Qt::CaseInsensitive))
        return false;
    return {};
}

/// A column of train, val and test; or one of yes and no, under a heading such as is_train.
struct SplitColumn {
    qsizetype column = noColumn;
    std::optional<bool> yesMeansTest;

    [[nodiscard]] std::optional<bool> isTest(const QStringList& row) const {
        if (!yesMeansTest)
            return namesTestSide(row.value(column));
        const std::optional<bool> yes = truthOf(row.value(column));
        return yes ? std::optional(*yes == *yesMeansTest) : std::nullopt;
    }
};

SplitColumn splitColumn(const PhotoTable& table, const QList<qsizetype>& among) {
    if (const qsizetype column = table.headed({"(data_?)?(split|set|subset|partition)"}, among); column != noColumn)
        return {column};
    if (const qsizetype column = table.headed({"is_(train|test|val).*"}, among);
        column != noColumn && namesTestSide(table.heading[column]))
        return {column, namesTestSide(table.heading[column])};
    // From the right, since a first column that holds “train” is more likely one of labels.
    for (const qsizetype column : QList<qsizetype>(among.rbegin(), among.rend())) {
        for (const SplitColumn& split : {SplitColumn{column}, {column, namesTestSide(table.heading.value(column))}}) {
            const auto fits = [&](const QStringList& row) { return split.isTest(row).has_value(); };
            if (2 * std::ranges::count_if(table.rows, fits) > table.rows.size())
                return split;
        }
    }
    return {};
}

} // namespace

Listing listTable(const QString& path) {
    const PhotoTable table(path);
    if (table.rows.isEmpty())
        return {};
    QList<qsizetype> others = table.otherColumns();
    qsizetype labels = table.headed(
        {"labels?", "(class|label)_?(label|name)s?", "class(es)?", "species", "category", "target", "names?"}, others);
    others.removeOne(labels);
    const SplitColumn split = labels == noColumn && others.size() < 2 ? SplitColumn() : splitColumn(table, others);
    others.removeOne(split.column);
    if (labels == noColumn && others.size() != 1)
        throw Error(Engine::tr("It is not clear which column holds the labels. Head it “label”."));
    if (labels == noColumn)
        labels = others[0];

    const bool hasSplit = split.column != noColumn;
    Listing listing;
    QStringList parts;
    for (const QStringList& row : table.rows) {
        const std::optional<bool> test = hasSplit ? split.isTest(row) : std::nullopt;
        if (row.value(table.paths).isEmpty() || isMissing(row.value(labels)) || (hasSplit && !test))
            throw Error(
                Engine::tr("The row “%1” needs a path, a label and, if there is a split column, train, val or test."),
                {row.join(',').toStdString()});
        listing.photos.append({table.pathIn(row), row[labels].simplified(), test});
        if (hasSplit && !split.yesMeansTest && !parts.contains(row[split.column]))
            parts << row[split.column];
    }
    if (hasSplit)
        listing.notes.push_back({Engine::tr("Photos are in column %1, labels in %2, and the split in %3."),
                                 {table.nameOf(table.paths), table.nameOf(labels), table.nameOf(split.column)}});
    else
        listing.notes.push_back({Engine::tr("Photos are in column %1, and labels in %2."),
                                 {table.nameOf(table.paths), table.nameOf(labels)}});
    if (!parts.isEmpty())
        listing.notes.push_back(describeSides(parts));
    return listing;
}

} // namespace rootscope
