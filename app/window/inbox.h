#pragma once

#include "app/recipe/recipe.h"
#include "app/window/hand_over.h"

#include <QTimer>

namespace rootscope {

class MainWindow;

/// Shows what is handed over. Arrays may come faster than they can be drawn, and then the newest wins. The window
/// follows a series from its first step, for as long as the user stays on its last.
class Inbox : public QObject {
public:
    explicit Inbox(MainWindow& window);

    void take(const Handover& handover);

private:
    struct Series {
        QString newest, newestListed;
    };
    struct SetOption {
        QString before, after;
    };

    void showPending();
    /// And takes back those of the handover before, unless the user has changed them since.
    void setOptions(Recipe& recipe, const QMap<QString, QString>& options);
    void noticeUsersChoice();
    void relist();

    MainWindow& window_;
    std::optional<Handover> pending_;
    Handover latest_;              // The last that went into the session.
    QMap<QString, SetOption> set_; // By that one.
    QMap<QString, Series> series_; // By their folders.
    QString followed_;             // One of those, or none.
    std::string source_;           // The session's, when it last changed.
    QTimer relisting_;
};

} // namespace rootscope
