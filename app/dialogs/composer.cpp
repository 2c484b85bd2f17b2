#include "app/dialogs/composer.h"

#include "app/dialogs/composer_contents.h"
#include "app/dialogs/prompts.h"
#include "app/recipe/typed_methods.h"
#include "app/session/recent.h"
#include "app/views/view.h"
#include "widgets/figure/typesetting.h"
#include "widgets/panels/form.h"
#include "widgets/panels/message_bar.h"
#include "widgets/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QSpinBox>
#include <QVBoxLayout>

namespace rootscope {
namespace {

struct Preview {
    QImage image;
    QSizeF millimetres;
    QList<RowChoice> rows;
    QList<Choice> titles;
    QStringList problems;
};

Preview makePreview(Recipe page, double dpi, const ResultSource& source, const Progress& progress) {
    FailureLog log;
    const Results results = gather(page, source, log, progress);
    Preview preview{.problems = log.lines()};
    if (page.sources.empty())
        return preview;
    preview.rows = compose(page, results).rows;
    Recipe unedited = page;
    unedited.composition.titles.clear();
    unedited.composition.letters = false;
    for (const Row& row : composeForPrint(unedited, results).rows) {
        if (const Choice label{row.id, plainText(row.label)}; !row.label.isEmpty() && !preview.titles.contains(label))
            preview.titles.append(label);
        for (const Panel& panel : row.continues ? std::vector<Panel>() : row.panels)
            preview.titles.append({panel.id, plainText(panel.title)});
    }
    page.composition.dpi = qRound(dpi);
    try {
        const Sheet sheet = sheetOf(composeForPrint(page, results), page.composition, false);
        preview.image = renderImage(sheet, qRound(dpi));
        preview.millimetres = QSizeF(sheet.size) * 25.4 / 72;
    } catch (const UsageError& error) { // The lists must still be filled, as they are the way out.
        preview.problems << describe(error);
    }
    return preview;
}

/// Each differs from the recipe's first setting in its method, layer or model.
std::vector<Setting> alternativesTo(const Setting& setting, const Explorer& explorer) {
    std::vector<Setting> settings;
    for (const Method& method : allMethods())
        settings.emplace_back(setting).method.name = method.name;
    for (const MethodSettings& kept : keptMethods(setting.method))
        settings.emplace_back(setting).method = kept;
    if (const auto shown = explorer.reading(); shown && shown->request.setting.model == setting.model) {
        for (const std::string& layer : shown->analysis->layers)
            settings.emplace_back(setting).layer = layer;
    }
    for (const QString& model : recentModels()) {
        if (model.toStdString() != setting.model.name)
            settings.emplace_back(setting).chooseModel(model.toStdString());
    }
    return settings;
}

} // namespace

Composer::Composer(const Recipe& recipe, const PhotoList& photos, Workspace& workspace, Saver& saver, QWidget* parent)
    : QDialog(parent), workspace_(workspace), saver_(saver), session_(recipe), messages_(new MessageBar),
      contents_(new ComposerContents(session_, photos, alternativesTo(recipe.settings[0], workspace.explorer))),
      form_(new Form), paper_(new QLabel), status_(new QLabel), magnification_(new QComboBox), perPage_(new QSpinBox),
      separate_(new QCheckBox(Text::tr("A file for each page"))),
      numbers_(new QCheckBox(Text::tr("The numbers, as CSV and .npy"))),
      panels_(new QCheckBox(Text::tr("Each panel as a file"))), latex_(new QCheckBox(Text::tr("LaTeX with a caption"))),
      withRecipe_(new QCheckBox(Text::tr("The recipe, inside the figure"))) {
    setWindowTitle(Text::tr("Compose a Figure"));
    paper_->setObjectName("paper");
    paper_->setAlignment(Qt::AlignCenter);
    paper_->setMargin(16);
    paper_->setAccessibleName(Text::tr("Preview"));
    auto* desk = new QScrollArea;
    desk->setWidget(paper_);
    desk->setWidgetResizable(true);
    desk->setBackgroundRole(QPalette::Mid);
    desk->setFrameShape(QFrame::NoFrame);
    contents_->setFixedWidth(250);

    auto* middle = new QVBoxLayout;
    middle->addWidget(messages_);
    middle->addWidget(desk, 1);
    auto* row = new QHBoxLayout;
    row->addWidget(contents_);
    row->addLayout(middle, 1);
    row->addWidget(makeForm());
    auto* column = new QVBoxLayout(this);
    column->addLayout(row, 1);
    column->addLayout(makeFooter());
    resize(QSize(1400, 820).boundedTo(screen()->availableSize() - QSize(20, 50)));

    connect(&session_, &Session::changed, this, &Composer::refresh);
    connect(&session_, &Session::changed, this, [this] { emit edited(session_.recipe()); });
    connect(&saver, &Saver::failed, messages_, [this](const QString& why) { messages_->report(why); });
    connect(&saver, &Saver::succeeded, status_, &QLabel::setText);
    refresh();
}

QWidget* Composer::makeForm() {
    const auto add = [&](const QString& heading, const QStringList& names) {
        form_->addHeading(heading);
        for (const QString& name : names)
            form_->addField(session_.options().find(name)->field);
    };
    add(Text::tr("Figure"), {"template", "counts", "compare", "panel", "spectrum", "foreground", "page", "font",
                             "font-size", "dpi", "letters"});
    add(Text::tr("Heatmaps"), {"frame", "colormap", "opacity", "cells", "clip", "scope", "colorbars", "annotate"});
    form_->addHeading(Text::tr("Files"));
    perPage_->setObjectName("per-page");
    perPage_->setRange(0, 100'000);
    perPage_->setSpecialValueText(Text::tr("All images on one page"));
    perPage_->setSuffix(' ' + Text::tr("on each page"));
    perPage_->setAccessibleName(Text::tr("Images on each page"));
    withRecipe_->setObjectName("recipe");
    withRecipe_->setChecked(true);
    withRecipe_->setToolTip(
        plainToolTip(Text::tr("It lets the figure be restored. It holds the files' names, but no folder's.")));
    for (QWidget* widget : std::initializer_list<QWidget*>{perPage_, separate_, numbers_, panels_, latex_, withRecipe_})
        form_->addWide(widget);
    connect(perPage_, &QSpinBox::valueChanged, this,
            [this](int count) { session_.set("per-page", QString::number(count)); });
    connect(form_, &Form::edited, this, [this](const QString& name, const QString& value) {
        try {
            session_.set(name, value);
        } catch (const UsageError& error) {
            messages_->report(describe(error));
        }
    });
    return form_->inScrollArea();
}

QLayout* Composer::makeFooter() {
    magnification_->setAccessibleName(Text::tr("Zoom"));
    magnification_->addItem(Text::tr("True size"), 1.0);
    for (const double factor : {0.5, 1.5, 2.0, 3.0})
        magnification_->addItem(QString("%1%").arg(100 * factor), factor);
    status_->setTextFormat(Qt::PlainText);
    status_->setMinimumWidth(100);
    auto* row = new QHBoxLayout;
    row->addWidget(magnification_);
    row->addWidget(status_, 1);
    row->addWidget(activityBarFor(workspace_.runner));
    const auto addButton = [&](const char* name, const QString& text, const QKeySequence& shortcut,
                               const std::function<void()>& act) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false); // Enter belongs to the field being typed in.
        button->setShortcut(shortcut);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, act);
    };
    addButton("close", Text::tr("Close"), QKeySequence::Close, [this] { close(); });
    addButton("copy", Text::tr("Copy"), QKeySequence::Copy, [this] { saver_.copyFigure(firstPage()); });
    addButton("export", Text::tr("Export…"), QKeySequence("Ctrl+E"), [this] { exportFigure(); });
    connect(magnification_, &QComboBox::activated, this, &Composer::refresh);
    return row;
}

Recipe Composer::firstPage() const {
    Recipe page = recipe();
    if (perPage_->value() > 0)
        page.sources.resize(std::min<size_t>(page.sources.size(), perPage_->value()));
    return page;
}

void Composer::refresh() {
    for (const Option<Recipe>& option : session_.options())
        form_->setValue(option.field.name, option.get(recipe()));
    const QStringList own = viewNamed(recipe().composition.view).options;
    for (const View& view : allViews()) {
        for (const QString& option : view.options)
            form_->setFieldVisible(option, own.contains(option));
    }
    form_->setFieldVisible("annotate", !recipe().annotations.isEmpty());
    perPage_->setValue(recipe().composition.perPage);
    separate_->setEnabled(perPage_->value() > 0);
    const bool empty = recipe().sources.front().path.empty();
    for (const char* name : {"copy", "export"})
        findChild<QPushButton*>(name)->setEnabled(!empty);
    if (empty) {
        preview_ = {};
        paper_->setText(Text::tr("Tick the images that the figure should show."));
        return;
    }
    const double dpi = screen()->physicalDotsPerInch() * devicePixelRatioF() * magnification_->currentData().toDouble();
    preview_ = workspace_.runner.run(
        Runner::Lane::Background,
        [page = firstPage(), dpi, source = workspace_.source()](const Progress& progress) {
            return makePreview(page, dpi, source, progress);
        },
        [this](const Preview& preview) {
            QPixmap pixmap = QPixmap::fromImage(preview.image);
            pixmap.setDevicePixelRatio(devicePixelRatioF());
            paper_->setPixmap(pixmap);
            status_->setText(pixmap.isNull() ? QString()
                                             : QString("%1 × %2 mm")
                                                   .arg(preview.millimetres.width(), 0, 'f', 1)
                                                   .arg(preview.millimetres.height(), 0, 'f', 1));
            contents_->setOffer(preview.rows, preview.titles);
            messages_->hide();
            if (!preview.problems.isEmpty())
                messages_->report(firstFew(preview.problems));
        },
        [this](const QString& why) { messages_->report(why.isEmpty() ? Text::tr("Cancelled.") : why); });
}

void Composer::exportFigure() {
    QString path = askForFigurePath(recipe(), this);
    if (path.isEmpty())
        return;
    const QString base = path.left(path.lastIndexOf('.'));
    if (separate_->isEnabled() && separate_->isChecked())
        path = base + "/{name}." + QFileInfo(path).suffix();
    const auto ifTicked = [&](const QCheckBox* box, const char* ending) {
        return box->isChecked() ? base + ending : QString();
    };
    // Not just .tex, which may well be the paper itself.
    saver_.exportFigure(recipe(), {.path = path,
                                   .dataFolder = ifTicked(numbers_, "-data"),
                                   .panelFolder = ifTicked(panels_, "-panels"),
                                   .latexPath = ifTicked(latex_, "-figure.tex"),
                                   .withRecipe = withRecipe_->isChecked(),
                                   .overwrite = {.confirmed = path}});
}

} // namespace rootscope
