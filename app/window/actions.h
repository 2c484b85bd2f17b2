#pragma once

#include <QAction>
#include <QMap>

class QMainWindow;
class QMenu;

namespace rootscope {

/// The one list behind the menus, the tool bar, the shortcuts and their sheet. An action's id is its object name; one
/// of the form name=value is a choice among those of that name.
class Actions {
public:
    explicit Actions(QMainWindow* window);

    QAction* operator[](const QString& id) const { return actions_[id]; }
    [[nodiscard]] QList<QAction*> all() const { return actions_.values(); }
    [[nodiscard]] QMenu* recentMenu() const { return recent_; }

    template <class Slot>
    void on(const QString& id, Slot slot) const {
        QObject::connect(actions_[id], &QAction::triggered, actions_[id], slot);
    }

    /// After a change of theme.
    void paintIcons() const;
    void showSheet() const;

private:
    QMainWindow* window_;
    QMap<QString, QAction*> actions_;
    QMenu* recent_ = nullptr;
};

} // namespace rootscope
