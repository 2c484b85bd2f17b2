#pragma once

#include "app/recipe/recipe.h"
#include "app/session/runner.h"

#include <QLockFile>
#include <QTimer>

namespace rootscope {

class MainWindow;

/// Keeps a copy of the window's work on disk while it runs, and offers back one that a killed run has left. Each run
/// has a file of its own, which its lock marks as alive.
class Recovery : public QObject {
    Q_OBJECT
public:
    explicit Recovery(MainWindow& window);

private:
    void offerOrphan();
    void restoreOrphan();
    void discardOrphan();
    void save();

    /// Shared with the writing job, which may outlast this.
    struct Copy;

    MainWindow& window_;
    std::shared_ptr<Copy> copy_;
    QString orphan_;
    std::unique_ptr<QLockFile> orphanLock_;
    Recipe latest_;
    QTimer pause_;
    Job saving_, restoring_;
};

} // namespace rootscope
