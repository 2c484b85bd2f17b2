#include "engine/io/photo_table.h"

#include "engine/io/folders.h"
#include "engine/io/tables.h"

#include <QRegularExpression>

namespace rootscope {
namespace {

bool namesInput(const QString& cell) {
    return hasPhotoEnding(cell.toStdString()) || hasFeatureEnding(cell.toStdString());
}

} // namespace

PhotoTable::PhotoTable(const QString& path) : folder_(QFileInfo(path).dir()) {
    const QList<QStringList> all = parseTable(readText(path.toStdString()));
    // What stands above the first photo is title and heading.
    const auto first =
        std::ranges::find_if(all, [](const QStringList& row) { return std::ranges::any_of(row, namesInput); });
    if (first == all.end())
        return;
    heading = first == all.begin() ? QStringList() : *std::prev(first);
    rows = {first, all.end()};
    paths = pathColumn();
    // A row of units may stand under the heading. It has none for the paths.
    const auto filled = [](const QStringList& row) { return row.size() - row.count(QString()); };
    if (first - all.begin() > 1 && heading.value(paths).isEmpty() && filled(first[-2]) > filled(heading))
        heading = first[-2];
}

QString PhotoTable::pathIn(const QStringList& row, qsizetype column) const {
    return folder_.filePath(row.value(column).replace('\\', '/'));
}

QList<qsizetype> PhotoTable::otherColumns() const {
    QList<qsizetype> others;
    for (qsizetype column = 0; column < std::max(rows[0].size(), heading.size()); ++column) {
        if (column != paths && !(rows[0].value(column) + heading.value(column)).isEmpty())
            others << column;
    }
    return others;
}

std::string PhotoTable::nameOf(qsizetype column) const {
    const QString name = heading.value(column);
    return (name.isEmpty() ? QString::number(column + 1) : "“" + name + "”").toStdString();
}

qsizetype PhotoTable::headed(const QStringList& patterns, const QList<qsizetype>& among) const {
    for (const QString& pattern : patterns) {
        const QRegularExpression form(QRegularExpression::anchoredPattern(pattern),
                                      QRegularExpression::CaseInsensitiveOption);
        for (const qsizetype column : among) {
            if (heading.value(column).simplified().replace(' ', '_').replace('-', '_').contains(form))
                return column;
        }
    }
    return noColumn;
}

/// Of several columns of photos' names, the one that leads to a file, or else the one whose heading says so.
qsizetype PhotoTable::pathColumn() const {
    QList<qsizetype> named;
    QList<qsizetype> found;
    for (qsizetype column = 0; column < rows[0].size(); ++column) {
        if (!namesInput(rows[0][column]))
            continue;
        named << column;
        if (QFileInfo::exists(pathIn(rows[0], column)))
            found << column;
    }
    QList<qsizetype> candidates = found.isEmpty() ? named : found;
    const auto namesPhoto = [&](qsizetype column) { return hasPhotoEnding(rows[0][column].toStdString()); };
    if (std::ranges::any_of(candidates, namesPhoto)) // Rather than the features that were made from them.
        candidates.removeIf(std::not_fn(namesPhoto));
    const qsizetype byHeading = headed({"((file|image|img|photo)_?)?paths?", "(file|image|img|photo).*"}, candidates);
    return byHeading == noColumn ? candidates[0] : byHeading;
}

} // namespace rootscope
