#include "app/dialogs/dataset_dialog.h"

#include "app/dialogs/prompts.h"
#include "app/reports/omissions.h"
#include "widgets/panels/message_bar.h"
#include "widgets/text.h"

#include <QClipboard>
#include <QFileDialog>
#include <QFormLayout>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QTableWidget>

#include <mutex>

namespace rootscope {

struct DatasetDialog::Mailbox {
    std::mutex mutex;
    QStringList news;
    std::map<std::string, Curve> curves;
    QStringList leftOut;
};

DatasetDialog::DatasetDialog(Workspace& workspace, const QString& title, const QString& verb, QWidget* parent)
    : QDialog(parent), workspace_(workspace), form_(new QFormLayout), body_(new QVBoxLayout), messages_(new MessageBar),
      path_(new QLineEdit(QSettings().value("dataset").toString())), summary_(new QLabel),
      start_(new QPushButton(verb)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    path_->setObjectName("dataset");
    path_->setAccessibleName(Text::tr("Data set"));
    path_->setPlaceholderText(Text::tr("A folder for each class, a CSV file, CUB, Aircraft or Cars"));
    summary_->setObjectName("summary");
    summary_->setTextFormat(Qt::PlainText);
    summary_->setWordWrap(true);
    summary_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    start_->setObjectName("start");
    start_->setDefault(true);
    auto* choice = new QHBoxLayout;
    choice->addWidget(path_);
    for (const bool folder : {true, false}) {
        auto* browse = new QPushButton(folder ? Text::tr("Folder…") : Text::tr("File…"));
        choice->addWidget(browse);
        connect(browse, &QPushButton::clicked, this, [this, folder] {
            const QString chosen = folder ? QFileDialog::getExistingDirectory(this, {}, datasetPath())
                                          : QFileDialog::getOpenFileName(this, {}, datasetPath(), "CSV (*.csv *.tsv)");
            path_->setText(chosen.isEmpty() ? datasetPath() : chosen);
        });
    }
    form_->addRow(Text::tr("Data set"), choice);
    auto* close = new QPushButton(Text::tr("Close"));
    auto* footer = new QHBoxLayout;
    footer->addWidget(activityBarFor(workspace.runner, job_));
    footer->addStretch();
    footer->addWidget(close);
    footer->addWidget(start_);
    auto* column = new QVBoxLayout(this);
    column->addLayout(form_);
    column->addWidget(messages_);
    column->addWidget(summary_);
    column->addLayout(body_, 1);
    column->addLayout(footer);

    connect(start_, &QPushButton::clicked, this, &DatasetDialog::start);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(&poll_, &QTimer::timeout, this, &DatasetDialog::collect);
}

QString DatasetDialog::datasetPath() const {
    return path_->text();
}

DatasetDialog::Reader DatasetDialog::reader() const {
    return [](const std::string& path, const Progress& progress) { return readDataset(path, 0, progress); };
}

void DatasetDialog::browse(const QString& photo) {
    const auto absolute = [](const QString& path) { return QDir::cleanPath(QFileInfo(path).absoluteFilePath()); };
    workspace_.session.edit({}, [&](Recipe& recipe) {
        recipe = showing(recipe, {recipe.sourceAt(absolute(photo))});
        if (!workedOn_.isEmpty())
            recipe.browsed = QStringList{absolute(workedOn_)};
    });
}

void DatasetDialog::say(const QString& text) {
    summary_->setText((news_ + QStringList{text}).join('\n').trimmed());
    // A window's least size takes no account of text that wraps.
    resize(width(), std::max(height(), layout()->totalMinimumHeightForWidth(width())));
}

void DatasetDialog::reject() {
    if (!running() || confirm(this, Text::tr("The work is not finished. Stop and close?")))
        QDialog::reject();
}

void DatasetDialog::start() try {
    messages_->hide();
    const Work work = prepare();
    workedOn_ = datasetPath();
    if (!workedOn_.isEmpty())
        QSettings().setValue("dataset", workedOn_);
    mailbox_ = std::make_shared<Mailbox>();
    job_ = workspace_.runner.run(
        Runner::Lane::Owned,
        [work, path = datasetPath(), read = reader(), mailbox = mailbox_](const Progress& progress) {
            const auto post = [&](const auto& write) {
                const std::lock_guard lock(mailbox->mutex);
                write();
            };
            const Dataset dataset = read(path.toStdString(), progress);
            if (!dataset.classes.empty())
                post([&] { mailbox->news = describeDataset(dataset).mid(0, 5); });
            Omissions omissions(dataset, [&](const QString& line) { post([&] { mailbox->leftOut << line; }); });
            ExperimentWatcher watcher = omissions.watcher(progress);
            watcher.curve = [&](const Curve& curve) { post([&] { mailbox->curves[curve.name] = curve; }); };
            std::function<void()> show = work(dataset, watcher);
            post([&] { mailbox->news << omissions.summary(); });
            return show;
        },
        [this](const std::function<void()>& show) {
            finish();
            show();
        },
        [this](const QString& why) {
            finish();
            messages_->report(why.isEmpty() ? Text::tr("Cancelled. What was done is kept for the next run.") : why);
        });
    start_->setEnabled(false);
    poll_.start(200);
} catch (const std::exception& failure) {
    messages_->report(describe(failure));
}

void DatasetDialog::collect() {
    const std::lock_guard lock(mailbox_->mutex);
    if (std::exchange(news_, mailbox_->news) != mailbox_->news)
        say({});
    for (const auto& [name, curve] : std::exchange(mailbox_->curves, {}))
        showCurve(curve);
}

void DatasetDialog::finish() {
    poll_.stop();
    collect();
    start_->setEnabled(true);
    if (const QStringList lines = mailbox_->leftOut; !lines.isEmpty())
        messages_->report(firstFew(lines), {{Text::tr("Copy the List"),
                                             [lines] { QGuiApplication::clipboard()->setText(lines.join('\n')); }}});
}

void fillTable(QTableWidget* widget, const Table& table, int textColumns) {
    widget->setEditTriggers(QAbstractItemView::NoEditTriggers);
    widget->setSelectionBehavior(QAbstractItemView::SelectRows);
    widget->setShowGrid(false);
    widget->setAlternatingRowColors(true);
    widget->setWordWrap(false);
    widget->setTextElideMode(Qt::ElideMiddle);
    widget->verticalHeader()->hide();
    widget->setColumnCount(static_cast<int>(table[0].size()));
    widget->setRowCount(static_cast<int>(table.size()) - 1);
    widget->setHorizontalHeaderLabels(table[0]);
    for (int column = 0; column < widget->columnCount(); ++column) {
        const Qt::Alignment alignment = Qt::AlignVCenter | (column < textColumns ? Qt::AlignLeft : Qt::AlignRight);
        widget->horizontalHeaderItem(column)->setTextAlignment(alignment);
        widget->horizontalHeader()->setSectionResizeMode(column, column < textColumns ? QHeaderView::Stretch
                                                                                      : QHeaderView::ResizeToContents);
        for (int row = 0; row < widget->rowCount(); ++row) {
            auto* item = new QTableWidgetItem(table[row + 1][column]);
            item->setTextAlignment(alignment);
            widget->setItem(row, column, item);
        }
    }
}

} // namespace rootscope
