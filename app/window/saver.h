#pragma once

#include "app/export/export.h"
#include "app/window/explorer.h"

#include <list>

namespace rootscope {

/// The filters read “Name (*.ending)”. A name typed without an ending gets the chosen one before the dialog checks
/// whether it would overwrite something. Empty if the user thinks better of it.
QString askForPath(QWidget* parent, const QString& title, const QString& name, const QStringList& filters);

/// Writes figures and sessions in the background.
class Saver : public QObject {
    Q_OBJECT

public:
    Saver(Workspace& workspace, QWidget* window) : workspace_(workspace), window_(window) {}

    /// Empty if the user thinks better of it.
    QString askForFigurePath(const Recipe& recipe, QWidget* parent);
    void exportFigure(const Recipe& recipe, const ExportTarget& target);
    void copyFigure(const Recipe& recipe);
    void saveSession();

    [[nodiscard]] bool busy() const { return std::ranges::any_of(jobs_, &Job::running); }

signals:
    void succeeded(const QString& text);
    void failed(const QString& text);

private:
    template <class Work, class Deliver>
    void start(Work work, Deliver deliver);

    Workspace& workspace_;
    QWidget* window_;
    std::list<Job> jobs_;
};

} // namespace rootscope
