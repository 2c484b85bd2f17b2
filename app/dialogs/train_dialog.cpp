#include "app/dialogs/train_dialog.h"

#include "app/compose/wording.h"
#include "app/dialogs/prompts.h"
#include "app/export/outputs.h"
#include "widgets/figure/typesetting.h"
#include "widgets/panels/canvas.h"
#include "widgets/panels/gestures.h"
#include "widgets/text.h"

#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace rootscope {
namespace {

/// One that replaces no earlier head.
QString freeHeadPath() {
    QString path = QDir::current().filePath("head.safetensors");
    for (int number = 2; QFile::exists(path); ++number)
        path = QDir::current().filePath(QString("head-%1.safetensors").arg(number));
    return path;
}

/// Throws unless the head may be written, or the user agrees to lose the file that is there.
Overwrite askToOverwrite(QWidget* parent, const QString& path, bool fineTuned, const FilesRead& read) try {
    prepareHeadPath(path, fineTuned, read, {});
    return {};
} catch (const Error& error) {
    if (!error.asksForSetting)
        throw;
    if (!confirm(parent, Text::tr("%1 is not a head of this kind. Replace it?").arg(qt(error.subject))))
        fail(qt(error.subject), Text::tr("The file is kept. Choose another name."));
    return {.confirmed = qt(error.subject)};
}

} // namespace

TrainDialog::TrainDialog(Workspace& workspace, QWidget* parent)
    : DatasetDialog(workspace, Text::tr("Train a Head"), Text::tr("Train"), parent),
      out_(new QLineEdit(freeHeadPath())), schedule_(new QComboBox), from_(new QComboBox), epochs_(new QSpinBox),
      canvas_(new Canvas) {
    out_->setObjectName("out");
    schedule_->addItems({Text::tr("No: keep the network frozen"),
                         Text::tr("Quickly: the last layers, from cached features"),
                         Text::tr("As Xu et al. for VGG and ResNet"), Text::tr("As Xu et al. for iSQRT"),
                         Text::tr("As Gou et al. for MoNet")});
    schedule_->setObjectName("schedule");
    from_->setObjectName("tune-from");
    from_->setEnabled(false);
    from_->addItem(Text::tr("The last quarter of the layers"), QString());
    from_->addItem(Text::tr("The input"), Schedule::wholeNetwork);
    if (const auto shown = workspace.explorer.reading()) {
        for (const std::string& layer : shown->analysis->layers)
            from_->addItem(qt(layer), qt(layer));
    }
    epochs_->setRange(1, 10'000);
    epochs_->setEnabled(false);
    auto* setting = new QLabel;
    setting->setTextFormat(Qt::PlainText);
    form_->addRow(Text::tr("From the window"), setting);
    form_->addRow(Text::tr("Save as"), out_);
    form_->addRow(Text::tr("Fine-tune"), schedule_);
    form_->addRow(Text::tr("Starting from"), from_);
    form_->addRow(Text::tr("Epochs"), epochs_);
    canvas_->setMinimumHeight(260);
    canvas_->setPlaceholder(Text::tr("The curves appear here as training goes on."));
    new Gestures(canvas_); // For its readout of values.
    body_->addWidget(canvas_);
    resize(760, 560);

    const auto follow = [this, setting] {
        const Setting& chosen = workspace_.session.setting();
        setting->setText(QFileInfo(qt(chosen.model.name)).fileName() + "; " + plainText(describeMethod(chosen.method)) +
                         "; " + titleOf(chosen.method.chosenPooling()));
    };
    follow();
    connect(&workspace.session, &Session::changed, this, follow);
    connect(schedule_, &QComboBox::currentIndexChanged, this, [this](int index) {
        epochs_->setEnabled(index > 0);
        from_->setEnabled(index > 0);
        const Schedule schedule = schedules().at(std::max(0, index - 1));
        epochs_->setValue(schedule.epochs);
        from_->setCurrentIndex(from_->findData(qt(schedule.from)));
    });
}

DatasetDialog::Work TrainDialog::prepare() {
    Setting setting = workspace_.session.setting();
    setting.head.clear();
    const QString path = QFileInfo(out_->text()).absoluteFilePath();
    std::optional<Schedule> schedule;
    if (schedule_->currentIndex() > 0) {
        schedule = schedules().at(schedule_->currentIndex() - 1);
        schedule->epochs = epochs_->value();
        schedule->from = from_->currentData().toString().toStdString();
    }
    const FilesRead read = FilesRead{.folders = {datasetPath()}}.add(setting);
    const Overwrite overwrite = askToOverwrite(this, path, schedule.has_value(), read);
    curves_.clear();
    canvas_->setFigure({});
    return [this, setting, path, schedule, read, overwrite,
            &analyzer = workspace_.analyzer](const Dataset& dataset, const ExperimentWatcher& watcher) {
        prepareHeadPath(path, schedule.has_value(), FilesRead(read).add(dataset), overwrite);
        const TrainingReport report = train(analyzer, setting, dataset, schedule, path.toStdString(), watcher);
        Setting trained = setting;
        trained.head = path.toStdString();
        trained = analyzer.withFileDefaults(trained);
        return [this, report, trained] {
            say(describeTraining(report));
            workspace_.session.edit({}, [&](Recipe& recipe) { recipe.settings = {trained}; });
            workspace_.explorer.reload();
        };
    };
}

void TrainDialog::showCurve(const Curve& curve) {
    curves_[curve.name] = curve;
    Plot fit{.x = {.label = Text::tr("Regularisation"), .logarithmic = true},
             .y = {.label = Text::tr("Accuracy"), .format = NumberFormat::Percent}};
    Plot losses{.x = {.label = Text::tr("Epochs")}, .y = {.label = Text::tr("Loss")}};
    for (const auto& [name, shown] : curves_) {
        if (name == "fit")
            fit.series.push_back({.x = shown.x, .y = shown.y});
        else if (name == "loss")
            losses.series.push_back({Text::tr("Training photos"), BeforeStyle, shown.x, shown.y});
        else
            losses.series.push_back(
                {.name = Text::tr("Held-out photos"), .x = shown.x, .y = shown.y, .marks = Marks::LineAndDots});
    }
    Row row{.panels = {{"fit", Text::tr("Leave-one-out, on the training photos"), {}, fit}}};
    if (!losses.series.empty())
        row.panels.push_back({"loss", Text::tr("Fine-tuning"), {}, losses});
    canvas_->setFigure({{row}});
}

} // namespace rootscope
