#pragma once

#include "app/window/actions.h"
#include "app/window/library.h"
#include "app/window/opener.h"
#include "app/window/saver.h"

#include <QMainWindow>

class QLabel;

namespace rootscope {

/// Places the panels and connects them.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The recipe's input may be empty; `open` then supplies one.
    MainWindow(const Recipe& recipe, Analyzer& analyzer);
    ~MainWindow() override;

    void open(const QStringList& paths) { opener_.open(paths); }
    Workspace& workspace() { return workspace_; }
    /// Whether it was closed only to be made again in another language.
    [[nodiscard]] bool wantsRestart() const { return restart_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QDockWidget* addSide(const QString& id, QWidget* content, Qt::DockWidgetArea area);
    void placePanels();
    void connectFileActions();
    void connectChoices();
    void showState();
    void compose(const Recipe& recipe);

    Workspace workspace_;
    Actions actions_{this};
    MessageBar* messages_ = new MessageBar;
    PhotoList* photos_;
    QLabel* device_;
    Library library_;
    Opener opener_;
    Saver saver_;
    bool restart_ = false;
};

/// Runs the window until the user quits, on the paths or else on the sample photo.
int runWindow(Analyzer& analyzer, Recipe recipe, QStringList paths);

} // namespace rootscope
