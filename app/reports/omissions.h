#pragma once

#include "engine/experiments/experiments.h"

#include <QSet>
#include <QStringList>

#include <map>

namespace rootscope {

/// Counts and names all that an experiment leaves out. It is used from one thread at a time.
class Omissions {
public:
    /// `report` hears a line for each at once; but not for the training photos of a data set without a split, where
    /// there is nothing amiss in them.
    Omissions(const Dataset& dataset, std::function<void(const QString&)> report);

    /// It must not outlive this.
    ExperimentWatcher watcher(const Progress& progress);

    [[nodiscard]] const std::vector<LeftOut>& all() const { return all_; }
    [[nodiscard]] bool anyUnreadable() const { return !unreadable_.isEmpty(); }
    /// A sentence with the count for each reason, and one for each kind of note on the photos.
    [[nodiscard]] QStringList summary() const;

private:
    void add(const LeftOut& photo);

    struct Noted {
        QString first;
        QSet<QString> paths;
    };

    bool ownSplit_;
    std::function<void(const QString&)> report_;
    std::vector<LeftOut> all_;
    QSet<QString> unreadable_;
    std::map<std::string, Noted> notes_; // By their pattern.
};

/// For JSON.
const char* nameOf(LeftOut::Reason reason);

} // namespace rootscope
