#pragma once

#include "app/export/export.h"
#include "app/session/workspace.h"

#include <list>

namespace rootscope {

/// Writes figures and sessions in the background.
class Saver : public QObject {
    Q_OBJECT

public:
    explicit Saver(Workspace& workspace) : workspace_(workspace) {}

    void exportFigure(const Recipe& recipe, const ExportTarget& target);
    void copyFigure(const Recipe& recipe);
    /// To a path that the user has confirmed.
    void saveSession(const QString& path);

    [[nodiscard]] bool busy() const { return std::ranges::any_of(jobs_, &Job::running); }

signals:
    void succeeded(const QString& text);
    void failed(const QString& text);

private:
    template <class Work, class Deliver>
    void start(Work work, Deliver deliver);

    Workspace& workspace_;
    std::list<Job> jobs_;
};

} // namespace rootscope
