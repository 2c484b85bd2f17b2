#include "app/dialogs/compare_dialog.h"

#include "app/dialogs/prompts.h"
#include "app/dialogs/sweep_chooser.h"
#include "app/export/export.h"
#include "app/language.h"
#include "app/recipe/typed_methods.h"
#include "app/reports/comparison_reports.h"
#include "widgets/panels/check_list.h"
#include "widgets/panels/gestures.h"
#include "widgets/panels/message_bar.h"
#include "widgets/text.h"

#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>
#include <QTableWidget>

namespace rootscope {

CompareDialog::CompareDialog(Workspace& workspace, QWidget* parent)
    : DatasetDialog(workspace, Text::tr("Compare Methods"), Text::tr("Compare"), parent),
      methods_(new CheckList(Text::tr("Methods"))), poolings_(new CheckList(Text::tr("Pooling"))), seeds_(new QSpinBox),
      sweep_(new SweepChooser({"layer", "iterations", "exponent", "size", "model"})), table_(new QTableWidget),
      plot_(new Canvas), save_(new QPushButton(Text::tr("Export…"))) {
    const Options<Recipe>& options = workspace.session.options();
    QList<Choice> methods = options.find("method")->field.choices;
    for (const MethodSettings& kept : keptMethods())
        methods.append({qt(kept.definition()), qt(nameIn(kept.definition()))});
    methods_->setChoices(methods, {"class-token", "average", "compact", "monet", "pseudo-root", "exact",
                                   qt(workspace.session.setting().method.name)});
    poolings_->setChoices(options.find("pooling")->field.choices.mid(1, 4), {"ts"});
    poolings_->setMaximumHeight(poolings_->sizeHintForRow(0) * 4 + 6);
    seeds_->setRange(1, 100);
    seeds_->setValue(3);
    form_->addRow(Text::tr("Seeds"), seeds_);
    form_->addRow(Text::tr("Sweep"), sweep_);
    table_->setAccessibleName(windowTitle());
    save_->setEnabled(false);
    auto* choices = new QVBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{methods_, poolings_, save_}) {
        widget->setFixedWidth(190);
        choices->addWidget(widget);
    }
    auto* row = new QHBoxLayout;
    row->addLayout(choices);
    auto* tabs = new QTabWidget;
    tabs->addTab(table_, Text::tr("Table"));
    tabs->addTab(plot_, Text::tr("Plot"));
    plot_->setMinimumHeight(300);
    new Gestures(plot_); // For its readout of values.
    row->addWidget(tabs, 1);
    body_->addLayout(row);
    resize(1100, 640);
    connect(save_, &QPushButton::clicked, this, &CompareDialog::save);
}

DatasetDialog::Work CompareDialog::prepare() {
    const Setting setting = workspace_.session.setting();
    QList<Pooling> poolings;
    for (const QString& name : poolings_->picked())
        poolings << static_cast<Pooling>(std::ranges::find(poolingNames, name) - poolingNames.begin());
    QStringList picked = methods_->picked();
    std::vector<MethodSettings> own;
    for (const MethodSettings& kept : keptMethods(setting.method)) {
        if (picked.removeOne(qt(kept.definition())))
            std::ranges::copy(methodsToCompare({kept}, {qt(kept.name)}, poolings, {}), std::back_inserter(own));
    }
    std::vector<MethodSettings> methods;
    if (own.empty() || !picked.isEmpty())
        methods = methodsToCompare({setting.method}, picked, poolings, {});
    methods.insert(methods.end(), own.begin(), own.end());
    std::vector<Setting> bases;
    for (MethodSettings method : methods) {
        if (!sweep_->option().isEmpty() && method.method().iterates()) // One count, in place of the papers' three.
            method.iterations = setting.method.iterations;
        bases.emplace_back(setting).method = method;
    }
    return [this, settingsFor = sweep_->varying(distinct(bases)), swept = sweep_->option(), seeds = seeds_->value(),
            &analyzer = workspace_.analyzer](const Dataset& dataset, const ExperimentWatcher& watcher) {
        if (dataset.train.empty())
            throw Error(Engine::tr("Training needs readable photos of at least two classes."));
        const std::vector<Setting> settings = settingsFor(dataset.train[0].path, analyzer, watcher.progress);
        const std::vector<Contender> contenders = compare(
            analyzer, withoutMissingTokens(settings, dataset, analyzer, watcher.progress), seeds, dataset, watcher);
        FilesRead read = FilesRead().add(dataset);
        for (const Setting& each : settings)
            read.add(each);
        return [this, contenders, read, swept, description = describeComparison(dataset, 0, contenders, analyzer)] {
            swept_ = swept.isEmpty() ? "method" : swept;
            plot_->setFigure(comparisonFigure(contenders, swept_));
            contenders_ = contenders;
            description_ = description;
            read_ = read;
            say(describePValues(contenders));
            fillTable(table_, comparisonTable(contenders), 2);
            save_->setEnabled(true);
        };
    };
}

void CompareDialog::save() try {
    const QString path = askForPath(this, Text::tr("Export"), "comparison",
                                    {"CSV (*.csv)", "LaTeX (*.tex)", "PDF (*.pdf)", "SVG (*.svg)", "PNG (*.png)"});
    if (path.isEmpty())
        return;
    const SourceLanguage english;
    Outputs outputs(read_, {.confirmed = path});
    if (path.endsWith(".tex"))
        outputs.write(path, OutputKind::ComparisonLatex, comparisonLatex(contenders_, description_, path));
    else if (formatOf(path))
        writePlots(outputs, path, comparisonFigure(contenders_, swept_), {});
    else
        outputs.write(path, OutputKind::ComparisonCsv, comparisonCsv(contenders_));
} catch (const std::exception& error) {
    messages_->report(describe(error));
}

} // namespace rootscope
