#include "app/dialogs/model_dialog.h"

#include "app/dialogs/prompts.h"
#include "app/recipe/consent.h"
#include "app/session/recent.h"
#include "engine/io/hub.h"
#include "widgets/panels/form.h"
#include "widgets/panels/message_bar.h"
#include "widgets/text.h"

#include <QFileDialog>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace rootscope {
namespace {

const QStringList suggestedModels{"timm/resnet50.a1_in1k",
                                  "timm/vgg16.tv_in1k",
                                  "timm/resnet18.a1_in1k",
                                  "timm/convnext_tiny.fb_in1k",
                                  "google/vit-base-patch16-224",
                                  "facebook/dinov2-small",
                                  "microsoft/swin-tiny-patch4-window7-224",
                                  "openai/clip-vit-base-patch16",
                                  "google/siglip-base-patch16-224",
                                  "timm/vit_small_patch16_dinov3.lvd1689m"};

QString describeModel(const ModelSummary& summary) {
    const auto triple = [](const std::array<double, 3>& values) {
        return printNumbers({values.begin(), values.end()}).replace(',', ", ");
    };
    QStringList lines{Text::tr("Architecture: %1").arg(qt(summary.architecture)),
                      Text::tr("Input: mean %1; deviation %2").arg(triple(summary.mean), triple(summary.deviation))};
    if (summary.framing)
        lines
            << Text::tr("Its own size is %1 × %2.").arg(summary.framing->size.width).arg(summary.framing->size.height);
    if (summary.classes > 0)
        lines << (summary.classesNamed ? Text::tr("Classes: %1") : Text::tr("Classes: %1, without names"))
                     .arg(summary.classes);
    for (const std::vector<Message>& assumptions : {summary.assumptions, summary.classifierAssumptions})
        std::ranges::transform(assumptions, std::back_inserter(lines), translated);
    return lines.join('\n');
}

} // namespace

ModelDialog::ModelDialog(Workspace& workspace, Setting setting, QWidget* parent)
    : QDialog(parent), workspace_(workspace), setting_(std::move(setting)), list_(new QListWidget),
      name_(new QLineEdit(qt(setting_.model.name))), summary_(new QLabel), messages_(new MessageBar), form_(new Form),
      use_(new QPushButton) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Text::tr("Choose a Model"));
    list_->setAccessibleName(windowTitle());
    list_->setFixedWidth(270);
    list_->setTextElideMode(Qt::ElideMiddle);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    fillList();
    name_->setObjectName("model");
    name_->setAccessibleName(Text::tr("Model"));
    name_->setPlaceholderText(options_.find("model")->field.help);
    summary_->setObjectName("summary");
    summary_->setTextFormat(Qt::PlainText);
    summary_->setWordWrap(true);
    summary_->setAlignment(Qt::AlignTop);
    summary_->setMargin(10);
    summary_->setMinimumWidth(300);
    use_->setObjectName("use");
    use_->setDefault(true);
    form_->addHeading(Text::tr("Model settings"));
    for (const QString& name : fileOptionNames())
        form_->addField(options_.find(name)->field);

    auto* browse = new QPushButton(Text::tr("File…"));
    auto* close = new QPushButton(Text::tr("Close"));
    auto* grid = new QGridLayout(this);
    grid->addWidget(list_, 0, 0, 4, 1);
    grid->addWidget(name_, 0, 1);
    grid->addWidget(browse, 0, 2);
    grid->addWidget(messages_, 1, 1, 1, 2);
    grid->addWidget(summary_, 2, 1, 1, 2);
    grid->addWidget(form_, 3, 1, 1, 2);
    grid->setRowStretch(2, 1);
    auto* footer = new QHBoxLayout;
    footer->addWidget(activityBarFor(workspace.runner));
    footer->addStretch();
    footer->addWidget(close);
    footer->addWidget(use_);
    grid->addLayout(footer, 4, 0, 1, 3);
    resize(880, 600);

    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) { choose(selected.indexes().value(0).data().toString()); });
    connect(name_, &QLineEdit::editingFinished, this, [this] { choose(name_->text().trimmed()); });
    connect(browse, &QPushButton::clicked, this,
            [this] { choose(QFileDialog::getOpenFileName(this, windowTitle(), lastFolder())); });
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(use_, &QPushButton::clicked, this, [this] {
        choose(name_->text().trimmed());
        examine(true);
    });
    connect(form_, &Form::edited, this, [this](const QString& name, const QString& value) {
        try {
            options_.find(name)->set(setting_, value);
            examine(false);
        } catch (const UsageError& error) {
            messages_->report(describe(error));
        }
    });
    showOptions({});
    examine(false);
}

void ModelDialog::fillList() {
    QStringList listed;
    const auto addGroup = [&](const QString& heading, QStringList names) {
        names.removeIf([&](const QString& name) { return listed.contains(name); });
        if (names.isEmpty())
            return;
        auto* item = new QListWidgetItem(heading, list_);
        item->setFlags(Qt::NoItemFlags);
        item->setSizeHint({0, 2 * fontMetrics().height()});
        item->setTextAlignment(Qt::AlignBottom);
        list_->addItems(names);
        listed += names;
    };
    addGroup(Text::tr("Suggested"), suggestedModels);
    addGroup(Text::tr("Recent"), recentModels());
    QStringList cached;
    std::ranges::transform(cachedHubModels(), std::back_inserter(cached), qt);
    addGroup(Text::tr("In the hub's cache"), cached);
}

void ModelDialog::choose(const QString& name) {
    if (name.isEmpty() || name.toStdString() == setting_.model.name)
        return;
    name_->setText(name);
    setting_.chooseModel(name.toStdString());
    showOptions({});
    examine(false);
}

void ModelDialog::showOptions(const std::vector<std::string>& applying) {
    for (const QString& name : fileOptionNames()) {
        const Option<Setting>& option = *options_.find(name);
        const auto isNamed = [&](const std::string& entry) { return qt(entry).section('=', 0, 0) == name; };
        form_->setFieldVisible(name, QStringList{"mean", "std", "classes"}.contains(name) ||
                                         std::ranges::any_of(applying, isNamed) ||
                                         option.get(setting_) != option.get({}));
    }
}

void ModelDialog::examine(bool use) {
    for (const Option<Setting>& option : options_)
        form_->setValue(option.field.name, option.get(setting_));
    messages_->hide();
    const bool download = needsDownload(setting_.model.name);
    use_->setText(download ? Text::tr("Download and Use") : Text::tr("Use"));
    summary_->setText(
        download ? Text::tr("This model is not downloaded yet. A download that is cancelled resumes where it stopped.")
                 : Text::tr("Working…"));
    job_ = {};
    if (download && !use)
        return;
    job_ = workspace_.runner.run(
        Runner::Lane::Background,
        [setting = setting_, &analyzer = workspace_.analyzer](const Progress& progress) {
            return std::pair(analyzer.summarize(setting, progress),
                             setting.head.empty() ? analyzer.withFileDefaults(setting, progress) : setting);
        },
        [this, use](const std::pair<ModelSummary, Setting>& opened) {
            summary_->setText(describeModel(opened.first));
            showOptions(opened.first.options);
            if (!use)
                return;
            rememberModel(qt(setting_.model.name));
            workspace_.session.edit({}, [&](Recipe& recipe) { recipe.settings.front() = opened.second; });
            workspace_.explorer.reload();
            accept();
        },
        [this](const QString& why) {
            summary_->clear();
            std::vector<std::string> askedFor; // A question names the options that answer it.
            for (const QString& name : fileOptionNames()) {
                if (why.contains("--" + name))
                    askedFor.push_back(name.toStdString());
            }
            showOptions(askedFor);
            messages_->report(why.isEmpty() ? Text::tr("Cancelled.") : why);
        });
}

} // namespace rootscope
