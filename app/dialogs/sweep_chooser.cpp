#include "app/dialogs/sweep_chooser.h"

#include "app/recipe/all_layers.h"
#include "app/recipe/options.h"
#include "app/session/recent.h"
#include "widgets/text.h"

#include <QComboBox>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>

namespace rootscope {
namespace {

QString asOneWord(const QString& value) {
    return value.contains(' ') ? '"' + value + '"' : value;
}

QString usualValuesOf(const QString& option) {
    QStringList models;
    std::ranges::transform(recentModels().mid(0, 2), std::back_inserter(models), asOneWord);
    return QMap<QString, QString>{{"layer", qt(allLayers)},
                                  {"iterations", "0 1 2 3 5 7 10 15"},
                                  {"exponent", "0 0.125 0.25 0.375 0.5 0.75 1"},
                                  {"method", "pseudo-root exact maxexp log"},
                                  {"size", "224 336 448"},
                                  {"model", models.join(' ')}}
        .value(option);
}

} // namespace

SweepChooser::SweepChooser(const QStringList& options) : option_(new QComboBox), values_(new QLineEdit) {
    option_->setObjectName("sweep");
    option_->setAccessibleName(Text::tr("Sweep"));
    option_->addItem(Text::tr("Nothing"), QString());
    for (const QString& name : options)
        option_->addItem(settingOptions().find(name)->field.label, name);
    values_->setObjectName("sweep-values");
    values_->setAccessibleName(Text::tr("Values"));
    values_->setEnabled(false);
    auto* files = new QPushButton(Text::tr("Add Checkpoints…"));
    files->setAutoDefault(false);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(option_);
    row->addWidget(values_, 1);
    row->addWidget(files);
    files->hide();
    connect(option_, &QComboBox::currentIndexChanged, this, [this, files] {
        values_->setText(usualValuesOf(option()));
        values_->setEnabled(!option().isEmpty());
        values_->setPlaceholderText(option().isEmpty() ? QString() : Text::tr("Values, with spaces between them"));
        files->setVisible(option() == "model");
    });
    connect(files, &QPushButton::clicked, this, [this] {
        for (const QString& path : QFileDialog::getOpenFileNames(this, {}, lastFolder()))
            values_->setText((values_->text() + ' ' + asOneWord(path)).trimmed());
    });
}

QString SweepChooser::option() const {
    return option_->currentData().toString();
}

SweepChooser::Settings SweepChooser::varying(const std::vector<Setting>& bases) const {
    const QString name = option();
    const QStringList values = QProcess::splitCommand(values_->text().replace(", ", " "));
    if (!name.isEmpty() && values.isEmpty())
        throw UsageError(Text::tr("Give the values to sweep."));
    std::vector<Setting> settings = name.isEmpty() ? bases : std::vector<Setting>();
    for (const QString& value : values) {
        for (const Setting& base : bases) {
            Setting& setting = settings.emplace_back(base);
            const bool idle = (name == "iterations" && !base.method.heeds(Parameter::Iterations)) ||
                              (name == "exponent" && !base.method.heeds(Parameter::Exponent));
            if (name == "model")
                setting.chooseModel(value.toStdString());
            else if (!idle)
                settingOptions().find(name)->set(setting, value);
        }
    }
    return [settings, name](const std::string& example, Analyzer& analyzer, const Progress& progress) {
        std::vector<Setting> opened = settings;
        for (Setting& setting : name == "model" ? opened : std::span<Setting>())
            setting = analyzer.withFileDefaults(setting, progress);
        return distinct(withAllLayers(opened, example, analyzer, progress));
    };
}

} // namespace rootscope
