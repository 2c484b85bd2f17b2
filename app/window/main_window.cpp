#include "app/window/main_window.h"

#include "app/compose/lineage.h"
#include "app/compose/wording.h"
#include "app/dialogs/compare_dialog.h"
#include "app/dialogs/composer.h"
#include "app/dialogs/evaluate_dialog.h"
#include "app/dialogs/model_dialog.h"
#include "app/dialogs/prompts.h"
#include "app/dialogs/survey_dialog.h"
#include "app/dialogs/train_dialog.h"
#include "app/views/view.h"
#include "app/window/examples.h"
#include "app/window/figure_view.h"
#include "app/window/manual.h"
#include "app/window/settings_panel.h"
#include "app/window/theme.h"
#include "widgets/panels/photo_list.h"
#include "widgets/text.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QCloseEvent>
#include <QDockWidget>
#include <QLabel>
#include <QMessageBox>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace rootscope {

MainWindow::MainWindow(const Recipe& recipe, Analyzer& analyzer)
    : workspace_(recipe, analyzer), photos_(new PhotoList), device_(new QLabel), assumptions_(new QToolButton),
      library_(workspace_, photos_), opener_(workspace_, messages_, actions_.recentMenu()), saver_(workspace_) {
    setWindowIcon(themedIcon("rootscope"));
    setAcceptDrops(true);
    placePanels();
    connectFileActions();
    connectDatasetActions();
    connectChoices();

    const auto complain = [this](const QString& text) { messages_->report(text); };
    connect(&workspace_.explorer, &Explorer::failed, this, complain);
    connect(&library_, &Library::refused, this, complain);
    connect(&saver_, &Saver::failed, this, complain);
    connect(&workspace_.runner, &Runner::noticed, this, complain);
    connect(findChild<SettingsPanel*>(), &SettingsPanel::refused, this, complain);
    connect(&saver_, &Saver::succeeded, this, [this](const QString& text) { statusBar()->showMessage(text, 8000); });
    connect(&workspace_.session, &Session::changed, this, [this] { emit edited(workspace_.session.recipe()); });
    connect(&opener_, &Opener::composed, this, &MainWindow::compose);
    connect(photos_, &PhotoList::chosen, messages_,
            [this](const QStringList& paths) { messages_->setVisible(paths.size() > 1 && messages_->isVisible()); });
    connect(&workspace_.explorer, &Explorer::updated, this, &MainWindow::showState);

    const QSettings settings;
    resize(QSize(1500, 900).boundedTo(screen()->availableSize() - QSize(16, 48))); // Room for its frame.
    restoreGeometry(settings.value("geometry").toByteArray());
    restoreState(settings.value("layout").toByteArray());
    findChild<QDockWidget*>("photos")->hide(); // Until there is something to list.
    workspace_.explorer.reload();
    showState();
}

MainWindow::~MainWindow() {
    // These hold on to the workspace, which as a member would be gone before the base class deleted them.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete findChild<SettingsPanel*>();
    delete takeCentralWidget();
}

QDockWidget* MainWindow::addSide(const QString& id, QWidget* content, Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(actions_[id]->iconText());
    dock->setObjectName(id);
    dock->setTitleBarWidget(new QWidget);
    dock->setWidget(content);
    addDockWidget(area, dock);
    actions_.on(id, [dock](bool shown) { dock->setVisible(shown); });
    connect(dock, &QDockWidget::visibilityChanged, actions_[id], &QAction::setChecked);
    return dock;
}

void MainWindow::placePanels() {
    auto* view = new FigureView(workspace_, actions_);
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(messages_);
    column->addWidget(view, 1);
    setCentralWidget(centre);
    view->setFocus();

    QDockWidget* list = addSide("photos", photos_, Qt::LeftDockWidgetArea);
    QDockWidget* settings =
        addSide("settings", (new SettingsPanel(workspace_, actions_))->inScrollArea(), Qt::RightDockWidgetArea);
    resizeDocks({list, settings}, {230, 250}, Qt::Horizontal);
    connect(&library_, &Library::listed, list, [list](qsizetype count) { list->setVisible(count > 1); });
    actions_.on("next", [this] { photos_->step(1); });
    actions_.on("previous", [this] { photos_->step(-1); });
    actions_.on("find", [this, list] {
        list->show();
        photos_->focusFilter();
    });

    device_->setObjectName("device-in-use");
    device_->setMargin(4);
    statusBar()->addPermanentWidget(activityBarFor(workspace_.runner));
    statusBar()->addPermanentWidget(assumptions_);
    statusBar()->addPermanentWidget(device_);
    assumptions_->setObjectName("assumptions");
    assumptions_->setAutoRaise(true);
    assumptions_->hide();
    connect(assumptions_, &QToolButton::clicked, this,
            [this] { messages_->report(remarksOn(*workspace_.explorer.reading()).join('\n')); });
}

void MainWindow::connectFileActions() {
    QUndoStack& history = workspace_.session.history();
    const Explorer& explorer = workspace_.explorer;
    actions_.on("open", [this] { opener_.chooseFiles(); });
    actions_.on("open-folder", [this] { opener_.chooseFolder(); });
    actions_.on("paste", [this] { opener_.take(*QApplication::clipboard()->mimeData()); });
    actions_.on("model", [this] { (new ModelDialog(workspace_, workspace_.session.setting(), this))->show(); });
    connect(&opener_, &Opener::modelUnsettled, this,
            [this](const Setting& setting) { (new ModelDialog(workspace_, setting, this))->show(); });
    actions_.on("unload-head", [this] {
        Setting bare = workspace_.session.setting(); // Behind a fine-tuned head, its model has not been needed so far.
        bare.head.clear();
        opener_.withConsent({bare}, [this] { workspace_.session.set("head", {}); });
    });
    actions_.on("reload", [this] {
        messages_->hide();
        workspace_.explorer.reload();
    });
    actions_.on("save", [this] {
        if (const QString path = askForPath(this, Text::tr("Save Session"), stemOf(workspace_.session.source().path),
                                            {Text::tr("Recipe") + " (*.rootscope)"});
            !path.isEmpty())
            saver_.saveSession(path);
    });
    actions_.on("copy", [this, &explorer] { saver_.copyFigure(explorer.shown()); });
    actions_.on("export", [this, &explorer] {
        const Recipe recipe = explorer.shown();
        if (const QString path = askForFigurePath(recipe, this); !path.isEmpty())
            saver_.exportFigure(recipe, {.path = path, .overwrite = {.confirmed = path}});
    });
    actions_.on("compose", [this, &explorer] {
        const Recipe recipe = forPaper(explorer.shown());
        std::vector<Source> gathered;
        for (const QString& path : recipe.gathered)
            gathered.push_back(recipe.sourceAt(path));
        compose(gathered.empty() ? recipe : showing(recipe, gathered));
    });
    actions_.on("quit", [this] { close(); });
    for (const auto& [id, possible, act] : {std::tuple("undo", &QUndoStack::canUndoChanged, &QUndoStack::undo),
                                            {"redo", &QUndoStack::canRedoChanged, &QUndoStack::redo}}) {
        actions_[id]->setEnabled(false);
        connect(&history, possible, actions_[id], &QAction::setEnabled);
        connect(actions_[id], &QAction::triggered, &history, act);
    }
    actions_.on("own-map", [this] { opener_.chooseOwnMap(); });
    actions_.on("manual", [this] { showManual(this); });
    for (const Example& example : examples()) {
        actions_[example.id]->setText(example.label());
        actions_.on(example.id, [this, example] {
            messages_->hide();
            workspace_.session.edit({}, [&](Recipe& recipe) { recipe = example.recipe(recipe.settings.front()); });
            statusBar()->showMessage(example.help, 20'000);
        });
    }
    actions_.on("shortcuts", [this] { actions_.showSheet(); });
    actions_.on("about", [this] {
        QMessageBox::about(
            this, "Rootscope " + QApplication::applicationVersion(),
            Text::tr("Rootscope shows what square-root normalisation does to a network's features, "
                     "after Xu et al. and Gou et al.\n\n"
                     "It is free software under the GPL, version 3 or later. The sample photos come from scikit-image: "
                     "by Rachel Michetti, Stefan van der Walt and Lav Varshney (CC0), and by NASA (public domain). "
                     "The French and Chinese texts are machine-translated."));
    });
}

void MainWindow::connectDatasetActions() {
    actions_.on("survey", [this] {
        auto* dialog = new SurveyDialog(
            workspace_, [this] { return library_.shown(); }, this);
        connect(dialog, &SurveyDialog::measured, &library_, qOverload<const Survey&, size_t>(&Library::learn));
        dialog->show();
    });
    connect(photos_, &PhotoList::measuresWanted, actions_["survey"], &QAction::trigger);
    actions_.on("train", [this] { (new TrainDialog(workspace_, this))->show(); });
    actions_.on("evaluate", [this] {
        auto* dialog = new EvaluateDialog(workspace_, this);
        connect(dialog, &EvaluateDialog::evaluated, &library_, qOverload<const Evaluation&>(&Library::learn));
        dialog->show();
    });
    actions_.on("compare-methods", [this] { (new CompareDialog(workspace_, this))->show(); });
    actions_.on("gather", [this] { library_.toggleGathered(); });
    actions_.on("ungather", [this] { workspace_.session.edit({}, [](Recipe& recipe) { recipe.gathered.clear(); }); });
    connect(&library_, &Library::noted, this, [this](const QString& text) { statusBar()->showMessage(text, 15'000); });
}

void MainWindow::connectChoices() {
    for (QAction* action : actions_.all()) {
        const QString name = action->objectName().section('=', 0, 0);
        const QString value = action->objectName().section('=', 1);
        if (value.isEmpty())
            continue;
        action->setChecked(QSettings().value(name) == value);
        connect(action, &QAction::triggered, this, [this, name, value] {
            if (workspace_.session.options().find(name) != nullptr)
                return choose(name, value);
            if (name == "language")
                return changeLanguage(value);
            QSettings().setValue(name, value);
            setTheme(value);
            actions_.paintIcons();
        });
    }
}

void MainWindow::choose(const QString& option, const QString& value) {
    workspace_.session.edit({}, [&](Recipe& recipe) {
        recipe.composition.show(Composition().view); // Where a part is shown.
        if (option != "template" && !recipe.composition.pairsSources)
            recipe.sources.resize(1);
        workspace_.session.options().find(option)->set(recipe, value);
    });
}

void MainWindow::changeLanguage(const QString& language) {
    restart_ = true;
    restart_ = close();
    if (restart_)
        QSettings().setValue("language", language);
    for (QAction* action : actions_["language=" + language]->actionGroup()->actions())
        action->setChecked(action->objectName() == "language=" + QSettings().value("language").toString());
}

void MainWindow::showState() {
    const Session& session = workspace_.session;
    const QStringList heeded = viewNamed(session.recipe().composition.view).options << "template";
    for (const char* name : {"template", "compare", "panel"}) {
        QAction* chosen = actions_[name + ('=' + session.options().find(name)->get(session.recipe()))];
        chosen->setChecked(true);
        chosen->setChecked(heeded.contains(name));
    }
    actions_["pin"]->setChecked(session.recipe().settings.size() > 1);
    for (const char* id : {"evaluate", "unload-head"})
        actions_[id]->setEnabled(!session.setting().head.empty());
    actions_["ungather"]->setEnabled(!session.recipe().gathered.isEmpty());
    actions_["uncrop"]->setEnabled(
        std::ranges::any_of(session.recipe().sources, [](const Source& source) { return source.crop != Region(); }));
    const Recipe& shown = workspace_.explorer.shown();
    for (const char* id : {"save", "own-map", "copy", "export", "compose", "gather"})
        actions_[id]->setEnabled(!shown.sources.empty());
    if (shown.sources.empty())
        return;
    setWindowTitle(QFileInfo(qt(shown.sources.front().path)).fileName() + " — Rootscope");
    const Reading reading = *workspace_.explorer.reading();
    const auto analysis = reading.analysis;
    const qsizetype remarks = remarksOn(reading).size();
    assumptions_->setText(Text::tr("Assumptions: %1").arg(remarks));
    assumptions_->setVisible(remarks > 0);
    const std::optional<double>& error = analysis->precisionError;
    device_->setText(Text::tr("Running on %1").arg(qt(analysis->device).toUpper()) +
                     (error ? "; " + describePrecision(shown.settings.front().model.precision, *error) : ""));
}

void MainWindow::compose(const Recipe& recipe) {
    auto* composer = new Composer(recipe, *photos_, workspace_, saver_, this);
    composer->setAttribute(Qt::WA_DeleteOnClose);
    connect(composer, &Composer::edited, this, &MainWindow::edited);
    emit edited(recipe);
    connect(composer, &QDialog::finished, this, [this] { emit edited(workspace_.session.recipe()); });
    composer->show();
}

void MainWindow::offerExamples() {
    auto* banner = new MessageBar(MessageBar::Tone::Offer);
    QList<MessageBar::Remedy> remedies;
    for (const Example& example : examples())
        remedies.append({example.label(), [this, example, banner] {
                             actions_[example.id]->trigger();
                             banner->show(); // For the next one.
                         }});
    static_cast<QBoxLayout*>(centralWidget()->layout())->insertWidget(0, banner);
    banner->report(Text::tr("Examples:"), remedies);
}

void MainWindow::offer(const QString& text, const QList<MessageBar::Remedy>& remedies) {
    auto* banner = new MessageBar; // Of its own, as the other makes way for each new result.
    static_cast<QBoxLayout*>(centralWidget()->layout())->insertWidget(0, banner);
    banner->report(text, remedies);
}

QString MainWindow::questionOnClosing() const {
    if (std::ranges::any_of(findChildren<DatasetDialog*>(), &DatasetDialog::running))
        return Text::tr("The work is not finished. Stop and close?");
    if (saver_.busy())
        return Text::tr("Files are still being written. Stop and close?");
    if (restart_ && findChild<Composer*>() != nullptr)
        return Text::tr("Changing the language closes the figure that is being composed. Go on?");
    return {};
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (const QString question = questionOnClosing(); !question.isEmpty() && !confirm(this, question)) {
        event->ignore();
        return;
    }
    for (QDialog* dialog : findChildren<QDialog*>(Qt::FindDirectChildrenOnly))
        dialog->done(QDialog::Rejected); // Or each would ask again, with the window gone.
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    settings.setValue("layout", saveState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction); // A move would have the file manager delete the original.
    event->setAccepted(Opener::accepts(*event->mimeData()));
}

void MainWindow::dropEvent(QDropEvent* event) {
    opener_.take(*event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace rootscope
