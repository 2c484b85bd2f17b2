#include "app/dialogs/survey_dialog.h"

#include "app/dialogs/prompts.h"
#include "app/dialogs/sweep_chooser.h"
#include "app/export/export.h"
#include "app/language.h"
#include "app/recipe/inputs.h"
#include "app/reports/survey_figures.h"
#include "app/reports/survey_tables.h"
#include "app/reports/sweep.h"
#include "widgets/panels/gestures.h"
#include "widgets/panels/message_bar.h"
#include "widgets/text.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTableWidget>

namespace rootscope {
namespace {

Catalog catalogAt(const QString& path, const ExperimentWatcher& watcher) {
    Catalog catalog = catalogOf(
        {path}, [](const QString& line) { fail({}, line); },
        [&](const QString& line) {
            watcher.progress.notice({"%1", {line.toStdString()}});
        });
    addWhatSurroundingsSay(catalog);
    return catalog;
}

Canvas* namedCanvas(const char* name) {
    auto* canvas = new Canvas;
    canvas->setObjectName(name);
    canvas->setMinimumHeight(300);
    return canvas;
}

} // namespace

SurveyDialog::SurveyDialog(Workspace& workspace, std::function<Catalog()> listed, QWidget* parent)
    : DatasetDialog(workspace, Text::tr("Survey"), Text::tr("Measure"), parent), listed_(std::move(listed)),
      sweep_(new SweepChooser({"layer", "iterations", "exponent", "method", "size", "model"})), tabs_(new QTabWidget),
      table_(new QTableWidget), curves_(namedCanvas("curves")), scatter_(namedCanvas("scatter")),
      alignment_(namedCanvas("alignment")), x_(new QComboBox), y_(new QComboBox), setting_(new QComboBox),
      save_(new QPushButton(Text::tr("Export…"))) {
    path_->clear();
    path_->setPlaceholderText(
        Text::tr("The photos that the list shows; or a folder, a CSV file, CUB, Aircraft or Cars"));
    form_->addRow(Text::tr("Sweep"), sweep_);
    table_->setAccessibleName(Text::tr("Means"));
    tabs_->addTab(table_, Text::tr("Means"));
    tabs_->addTab(curves_, Text::tr("Curves"));
    tabs_->addTab(makeScatterPage(), Text::tr("Photos"));
    tabs_->addTab(alignment_, Text::tr("Linear CKA"));
    for (const Tab tab : {Curves, Photos, Alignment})
        tabs_->setTabEnabled(tab, false);
    new Gestures(curves_); // For their readouts of values.
    new Gestures(alignment_);
    save_->setObjectName("export-survey");
    save_->setAutoDefault(false);
    save_->setEnabled(false);
    body_->addWidget(tabs_, 1);
    body_->addWidget(save_, 0, Qt::AlignLeft);
    resize(1100, 720);
    connect(save_, &QPushButton::clicked, this, &SurveyDialog::save);
}

QWidget* SurveyDialog::makeScatterPage() {
    auto* choices = new QHBoxLayout;
    for (const auto& [box, name, label] : {std::tuple(y_, "scatter-y", Text::tr("Show")),
                                           {x_, "scatter-x", Text::tr("against")},
                                           {setting_, "scatter-setting", QString()}}) {
        box->setObjectName(name);
        box->setAccessibleName(label.isEmpty() ? Text::tr("Setting") : label);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        choices->addWidget(new QLabel(label));
        choices->addWidget(box);
        connect(box, &QComboBox::activated, this, &SurveyDialog::showScatter);
    }
    choices->addStretch();
    connect(setting_, &QComboBox::activated, this, [this](int setting) { emit measured(survey_, setting); });
    connect(new Gestures(scatter_), &Gestures::pointPicked, this, &SurveyDialog::openPhoto);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addLayout(choices);
    column->addWidget(scatter_, 1);
    return page;
}

DatasetDialog::Reader SurveyDialog::reader() const {
    return [](const std::string&, const Progress&) { return Dataset(); }; // It needs no classes and no split.
}

DatasetDialog::Work SurveyDialog::prepare() {
    Setting base = workspace_.session.setting();
    if (sweep_->option() == "exponent")
        base.method.name = "exact";
    if (sweep_->option() == "iterations" && !base.method.method().iterates())
        base.method.name = MethodSettings().name;
    const QString path = datasetPath();
    return [this, path, listed = path.isEmpty() ? listed_() : Catalog(), settingsFor = sweep_->varying({base}),
            &analyzer = workspace_.analyzer](const Dataset&, const ExperimentWatcher& watcher) {
        const Catalog catalog = path.isEmpty() ? listed : catalogAt(path, watcher);
        if (catalog.photos.empty())
            throw Error(Engine::tr("There are no photos to measure."));
        const std::vector<Setting> settings = settingsFor(catalog.photos[0].path, analyzer, watcher.progress);
        FilesRead read = FilesRead{{path}, {path}}.add(catalog);
        for (const Setting& setting : settings)
            read.add(setting);
        return [this, read, notes = catalog.notes,
                result = survey(analyzer, settings, catalog.photos, SurveyScope::Everything, watcher)] {
            QStringList sentences{describeSurvey(result)};
            std::ranges::transform(notes, std::back_inserter(sentences), translated);
            say((sentences + assumptionsIn(result)).join(' '));
            read_ = read;
            present(result);
        };
    };
}

void SurveyDialog::present(const Survey& survey) {
    survey_ = survey;
    fillTable(table_, surveyTable(survey), textColumnsOf(survey));
    for (QComboBox* box : {x_, y_, setting_})
        box->clear();
    for (const Quantity& quantity : quantitiesOf(measuresIn(survey))) {
        x_->addItem(quantity.title(), quantity.key());
        y_->addItem(quantity.title(), quantity.key());
    }
    const bool annotated = y_->findData("box_share_change") >= 0;
    x_->setCurrentIndex(std::max(0, x_->findData("rank_correlation")));
    y_->setCurrentIndex(y_->findData(annotated ? "box_share_change" : "effective_rank_change"));
    setting_->addItems(namesOfSettings(survey));
    setting_->setCurrentIndex(setting_->count() - 1);
    setting_->setVisible(setting_->count() > 1);

    const bool swept = !sweptOption(settingsOf(survey)).isEmpty();
    tabs_->setTabEnabled(Curves, swept);
    tabs_->setTabEnabled(Photos, true);
    tabs_->setTabEnabled(Alignment, !survey.alignment.empty());
    curves_->setFigure(swept ? figureOn(Curves, 4) : Figure());
    alignment_->setFigure(survey.alignment.empty() ? Figure() : figureOn(Alignment, 1));
    showScatter();
    tabs_->setCurrentIndex(swept ? Curves : Means);
    save_->setEnabled(true);
    emit measured(survey_, setting_->currentIndex());
}

Figure SurveyDialog::figureOn(int tab, int across) const {
    if (tab == Curves)
        return sweepFigure(survey_, across);
    if (tab == Alignment)
        return alignmentFigure(survey_);
    const std::vector<Quantity> quantities = quantitiesOf(measuresIn(survey_));
    return {{{.panels = {scatterPanel(survey_, {static_cast<size_t>(setting_->currentIndex())},
                                      quantities.at(x_->currentIndex()), quantities.at(y_->currentIndex()))}}}};
}

void SurveyDialog::showScatter() {
    Figure figure = figureOn(Photos, 1);
    figure.footnote = Text::tr("Click a point to open its photo.");
    scatter_->setFigure(figure);
}

void SurveyDialog::openPhoto(qsizetype index) {
    const SurveyedSetting& surveyed = survey_.settings.at(setting_->currentIndex());
    browse(qt(survey_.photos.at(index).path));
    if (setting_->count() > 1) // As it was measured.
        workspace_.session.edit({}, [&](Recipe& recipe) { recipe.settings.front() = surveyed.setting; });
}

void SurveyDialog::save() try {
    const int tab = tabs_->currentIndex();
    const QStringList pictures{"PDF (*.pdf)", "SVG (*.svg)", "PNG (*.png)", "TIFF (*.tiff)"};
    const QStringList tables{"CSV (*.csv)", "LaTeX (*.tex)"};
    const QString path = askForPath(this, Text::tr("Export"), "survey", tab == Means ? tables : pictures + tables);
    if (path.isEmpty())
        return;
    const SourceLanguage english;
    Outputs outputs(read_, {.confirmed = path});
    if (path.endsWith(".tex"))
        outputs.write(path, OutputKind::SurveyLatex, surveyLatex(survey_, path));
    else if (path.endsWith(".csv"))
        outputs.write(path, OutputKind::SurveyCsv, tab == Photos ? surveyCsv(survey_) : surveyMeansCsv(survey_));
    else
        writePlots(outputs, path, figureOn(tab, 4), {.page = tab == Curves ? "ieee-page" : "ieee-column"});
} catch (const std::exception& failure) {
    messages_->report(describe(failure));
}

} // namespace rootscope
