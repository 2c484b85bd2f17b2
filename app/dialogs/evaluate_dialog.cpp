#include "app/dialogs/evaluate_dialog.h"

#include "app/class_name.h"
#include "app/dialogs/prompts.h"
#include "app/export/outputs.h"
#include "app/export/panel_data.h"
#include "engine/io/figure_mark.h"
#include "widgets/panels/confusion_matrix.h"
#include "widgets/panels/form.h"
#include "widgets/panels/message_bar.h"
#include "widgets/text.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QPushButton>
#include <QSplitter>
#include <QTabWidget>
#include <QTableWidget>

namespace rootscope {

EvaluateDialog::EvaluateDialog(Workspace& workspace, QWidget* parent)
    : DatasetDialog(workspace, Text::tr("Evaluate the Head"), Text::tr("Evaluate"), parent),
      flip_(new QCheckBox(Text::tr("Average each photo with its mirror image"))), matrix_(new ConfusionMatrix),
      photos_(new QTableWidget), classes_(new QTableWidget), export_(new QPushButton(Text::tr("Export the Matrix…"))),
      browse_(new QPushButton(Text::tr("List the Photos in the Window"))) {
    form_->addRow({}, flip_);
    photos_->setObjectName("verdicts");
    photos_->setAccessibleName(Text::tr("Photos"));
    classes_->setAccessibleName(Text::tr("Classes"));
    auto* tabs = new QTabWidget;
    tabs->addTab(photos_, Text::tr("Worst mistakes"));
    tabs->addTab(classes_, Text::tr("Classes"));
    auto* halves = new QSplitter;
    halves->addWidget(matrix_);
    halves->addWidget(tabs);
    halves->setSizes({600, 560});
    body_->addWidget(halves, 1);
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {export_, browse_}) {
        button->setAutoDefault(false);
        button->setEnabled(false);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    body_->addLayout(buttons);
    export_->setObjectName("export-matrix");
    browse_->setObjectName("browse");
    browse_->setToolTip(plainToolTip(Text::tr("The list can then show those that normalisation fixed, or broke.")));
    connect(browse_, &QPushButton::clicked, this, [this] { browse(qt(evaluation_.verdicts.front().path)); });
    connect(export_, &QPushButton::clicked, this, &EvaluateDialog::exportMatrix);
    resize(1180, 660);

    connect(photos_, &QTableWidget::currentCellChanged, this, [this](int row) { openPhoto(row); });
    connect(matrix_, &ConfusionMatrix::cellPicked, this, [this, tabs](int truth, int predicted) {
        std::vector<Verdict> inCell = evaluation_.verdicts;
        std::erase_if(inCell,
                      [&](const Verdict& verdict) { return verdict.truth != truth || verdict.predicted != predicted; });
        list(inCell.empty() ? evaluation_.mistakes() : inCell);
        tabs->setTabText(0, inCell.empty() ? Text::tr("Worst mistakes") : Text::tr("Photos"));
        tabs->setCurrentIndex(0);
        if (!inCell.empty())
            photos_->setCurrentCell(0, 0);
    });
}

DatasetDialog::Reader EvaluateDialog::reader() const {
    return [](const std::string& path, const Progress& progress) { return readDataset(path, std::nullopt, progress); };
}

DatasetDialog::Work EvaluateDialog::prepare() {
    const Setting setting = workspace_.session.setting();
    if (setting.head.empty())
        throw UsageError(Text::tr("This needs a trained head"));
    return [this, setting, flip = flip_->isChecked(),
            &analyzer = workspace_.analyzer](const Dataset& dataset, const ExperimentWatcher& watcher) {
        return [this, evaluation = evaluate(analyzer, setting, dataset, flip, watcher)] {
            evaluation_ = evaluation;
            export_->setEnabled(true);
            say(describeEvaluation(evaluation));
            QStringList names;
            std::ranges::transform(evaluation.classes, std::back_inserter(names), readableClass);
            matrix_->setCounts(names, evaluation.confusion());
            fillTable(classes_, perClassTable(evaluation), 1);
            list(evaluation.mistakes());
            browse_->setEnabled(true);
            emit evaluated(evaluation);
        };
    };
}

void EvaluateDialog::exportMatrix() try {
    const QString path =
        askForPath(this, Text::tr("Export"), "confusion", {"PDF (*.pdf)", "SVG (*.svg)", "PNG (*.png)", "CSV (*.csv)"});
    if (path.isEmpty())
        return;
    QStringList lines{"class"};
    for (const std::vector<int>& counts : evaluation_.confusion()) {
        const QString name = csvText(qt(evaluation_.classes[lines.size() - 1]));
        lines[0] += ',' + name;
        lines << name;
        for (const int count : counts)
            lines.back() += ',' + QString::number(count);
    }
    FilesRead read = FilesRead{{datasetPath()}, {datasetPath()}}.add(workspace_.session.recipe());
    for (const Verdict& verdict : evaluation_.verdicts)
        read.files << qt(verdict.path);
    const std::optional<Format> format = formatOf(path);
    Outputs(read, {.confirmed = path})
        .write(path, format ? OutputKind::Figure : OutputKind::PanelData,
               format ? encode(matrix_->sheet(), *format, 300, QByteArray::fromStdString(figureMark({})))
                      : (lines.join('\n') + '\n').toUtf8());
} catch (const std::exception& failure) {
    messages_->report(describe(failure));
}

void EvaluateDialog::list(const std::vector<Verdict>& verdicts) {
    const QSignalBlocker quiet(photos_);
    listed_ = verdicts;
    Table table{{Text::tr("Photo"), Text::tr("Class"), Text::tr("Taken for"), Text::tr("Probability")}};
    for (const Verdict& verdict : verdicts)
        table.append({QFileInfo(qt(verdict.path)).fileName(), readableClass(evaluation_.classes[verdict.truth]),
                      readableClass(evaluation_.classes[verdict.predicted]), percent(verdict.probability)});
    photos_->setCurrentCell(-1, -1);
    fillTable(photos_, table, 3);
}

void EvaluateDialog::openPhoto(int row) {
    if (row < 0 || row >= std::ssize(listed_))
        return;
    workspace_.session.edit({}, [&](Recipe& recipe) {
        recipe = showing(recipe, {recipe.sourceAt(qt(listed_[row].path))});
        recipe.browsed.clear();
        for (const Verdict& verdict : listed_)
            recipe.browsed << qt(verdict.path);
    });
}

} // namespace rootscope
