#pragma once

#include "app/session/saver.h"
#include "app/window/actions.h"
#include "app/window/library.h"
#include "app/window/opener.h"

#include <QMainWindow>

class QLabel;
class QToolButton;

namespace rootscope {

/// Places the panels and connects them.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The recipe's input may be empty; `open` then supplies one.
    MainWindow(const Recipe& recipe, Analyzer& analyzer);
    ~MainWindow() override;

    void open(const QStringList& paths) { opener_.open(paths); }
    void relist() { library_.relist(); }
    void report(const QString& problem) { messages_->report(problem); }
    void recover(const StoredRecipe& own) { opener_.restore(own, true); }
    /// In a banner that stays until it is answered or dismissed.
    void offer(const QString& text, const QList<MessageBar::Remedy>& remedies);
    void offerExamples();
    Workspace& workspace() { return workspace_; }
    /// Whether it was closed only to be made again in another language.
    [[nodiscard]] bool wantsRestart() const { return restart_; }

signals:
    /// What the user is now working on: the session, or a figure in the composer.
    void edited(const rootscope::Recipe& recipe);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QDockWidget* addSide(const QString& id, QWidget* content, Qt::DockWidgetArea area);
    void placePanels();
    void connectFileActions();
    void connectDatasetActions();
    void connectChoices();
    /// A view, or a part of the overview.
    void choose(const QString& option, const QString& value);
    void changeLanguage(const QString& language);
    /// What would be lost by closing, as a question; empty if nothing would.
    [[nodiscard]] QString questionOnClosing() const;
    void showState();
    void compose(const Recipe& recipe);

    Workspace workspace_;
    Actions actions_{this};
    MessageBar* messages_ = new MessageBar;
    PhotoList* photos_;
    QLabel* device_;
    QToolButton* assumptions_;
    Library library_;
    Opener opener_;
    Saver saver_;
    bool restart_ = false;
};

} // namespace rootscope
