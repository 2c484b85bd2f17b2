#pragma once

#include "app/reports/measures.h"
#include "widgets/panels/photo_index.h"

#include <QHash>

namespace rootscope {

/// What surveys and evaluations have found out about photos, for the list to sort and group them by.
class Findings {
public:
    /// Each replaces what the last of its kind found.
    void take(const Survey& survey, size_t setting);
    void take(const Evaluation& evaluation);

    /// With groups for the splits, the verdicts, the gathered photos and the folders.
    [[nodiscard]] PhotoIndex indexOf(const Catalog& catalog, const QStringList& gathered) const;

private:
    void addMeasures(PhotoIndex& index) const;
    void addVerdicts(PhotoIndex& index) const;

    QHash<QString, PhotoMeasures> measures_;
    std::vector<Quantity> quantities_;
    QString surveyed_;
    QHash<QString, Verdict> verdicts_;
};

} // namespace rootscope
