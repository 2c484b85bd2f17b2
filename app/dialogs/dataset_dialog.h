#pragma once

#include "app/reports/training_reports.h"
#include "app/session/workspace.h"

#include <QDialog>

class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;
class QTableWidget;
class QVBoxLayout;

namespace rootscope {

class MessageBar;

/// What the dialogs that work through a data set share: its choice, a start button, progress, and cancelling.
class DatasetDialog : public QDialog {
    Q_OBJECT

public:
    [[nodiscard]] bool running() const { return job_.running(); }
    void reject() override;

protected:
    /// Runs off the GUI thread, and gives what is then to be done on it.
    using Work = std::function<std::function<void()>(const Dataset&, const ExperimentWatcher&)>;

    DatasetDialog(Workspace& workspace, const QString& title, const QString& verb, QWidget* parent);

    /// May throw, to refuse to start.
    virtual Work prepare() = 0;
    using Reader = std::function<Dataset(const std::string& path, const Progress&)>;
    /// By default, with a split drawn if it has none.
    [[nodiscard]] virtual Reader reader() const;
    virtual void showCurve(const Curve& /*curve*/) {}
    [[nodiscard]] QString datasetPath() const;
    /// Lists the data set in the window, and shows one of its photos.
    void browse(const QString& photo);
    /// Under how the data set was read, and what was left out.
    void say(const QString& text);

    Workspace& workspace_;
    QFormLayout* form_;
    QVBoxLayout* body_;
    MessageBar* messages_;
    QLineEdit* path_;

private:
    void start();
    void collect();
    void finish();

    /// What the worker has to tell, collected by a timer, since the dialog may be gone before the worker is.
    struct Mailbox;

    QLabel* summary_;
    QPushButton* start_;
    QString workedOn_;
    QStringList news_;
    QTimer poll_;
    std::shared_ptr<Mailbox> mailbox_;
    Job job_;
};

/// A table whose text stays text.
void fillTable(QTableWidget* widget, const Table& table, int textColumns);

} // namespace rootscope
