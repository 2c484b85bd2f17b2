#include "widgets/panels/photo_index.h"

#include <algorithm>
#include <cmath>

namespace rootscope {

QStringView fileNameIn(const QString& path) {
    return QStringView(path).mid(path.lastIndexOf('/') + 1);
}

std::vector<int> PhotoIndex::select(int group, const QString& text, int column, bool descending) const {
    std::vector<int> rows;
    if (group < 0 || group >= std::ssize(groups))
        return rows;
    std::ranges::copy_if(groups[group].rows, std::back_inserter(rows), [&](int row) {
        return fileNameIn(photos[row].path).contains(text, Qt::CaseInsensitive) ||
               photos[row].label.contains(text, Qt::CaseInsensitive);
    });
    if (column >= 0)
        std::ranges::stable_sort(rows, {}, [&, &values = columns[column].values](int row) {
            return std::isnan(values[row]) ? HUGE_VAL : descending ? -values[row] : values[row];
        });
    else if (descending)
        std::ranges::reverse(rows);
    return rows;
}

} // namespace rootscope
