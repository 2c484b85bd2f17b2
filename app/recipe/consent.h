#pragma once

#include "engine/analysis/request.h"

#include <QStringList>

// A recipe, a figure or a head may come from anyone. It is read, but the model that it names is neither run as a
// program nor downloaded until the user has named or confirmed that model.
namespace rootscope {

class Analyzer;

struct Demand {
    enum class Kind { Program, Download };

    Kind kind;
    QString model;

    bool operator==(const Demand&) const = default;
    /// What would happen, as a sentence.
    [[nodiscard]] QString describe() const;
};

/// What working with these settings would do with models other than the `agreed` ones. It reads files, and runs
/// nothing.
QList<Demand> demandsOf(const std::vector<Setting>& settings, const QStringList& agreed, Analyzer& analyzer);

/// Whether it names a model on the hub that is not here yet.
bool needsDownload(const std::string& name);

/// Whether two names are of one model, under whatever path.
bool isSameModel(const QString& first, const QString& second);

} // namespace rootscope
