#include "app/window/main_window.h"

#include "app/compose/wording.h"
#include "app/language.h"
#include "app/learning/dialogs.h"
#include "app/sample.h"
#include "app/window/composer.h"
#include "app/window/figure_view.h"
#include "app/window/model_dialog.h"
#include "app/window/settings_panel.h"
#include "app/window/theme.h"
#include "widgets/panels/activity_bar.h"
#include "widgets/panels/photo_list.h"
#include "widgets/text.h"

#include <QApplication>
#include <QClipboard>
#include <QCloseEvent>
#include <QDockWidget>
#include <QLabel>
#include <QMessageBox>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QVBoxLayout>

namespace rootscope {

MainWindow::MainWindow(const Recipe& recipe, Analyzer& analyzer)
    : workspace_(recipe, analyzer), photos_(new PhotoList), device_(new QLabel), library_(workspace_, photos_),
      opener_(workspace_, messages_, actions_.recentMenu()), saver_(workspace_, this) {
    setWindowIcon(themedIcon("rootscope"));
    setAcceptDrops(true);
    placePanels();
    connectFileActions();
    connectChoices();

    const auto complain = [this](const QString& text) { messages_->report(text); };
    connect(&workspace_.explorer, &Explorer::failed, this, complain);
    connect(&saver_, &Saver::failed, this, complain);
    connect(&workspace_.runner, &Runner::noticed, this, complain);
    connect(findChild<SettingsPanel*>(), &SettingsPanel::refused, this, complain);
    connect(&saver_, &Saver::succeeded, this, [this](const QString& text) { statusBar()->showMessage(text, 8000); });
    connect(&opener_, &Opener::composed, this, &MainWindow::compose);
    connect(photos_, &PhotoList::chosen, messages_, &QWidget::hide);
    connect(&workspace_.explorer, &Explorer::updated, this, &MainWindow::showState);

    const QSettings settings;
    resize(QSize(1500, 900).boundedTo(screen()->availableSize()));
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
    QDockWidget* settings = addSide("settings", (new SettingsPanel(workspace_, actions_["model"]))->inScrollArea(),
                                    Qt::RightDockWidgetArea);
    resizeDocks({list, settings}, {190, 250}, Qt::Horizontal);
    connect(&library_, &Library::listed, list, [list](qsizetype count) { list->setVisible(count > 1); });
    actions_.on("next", [this] { photos_->step(1); });
    actions_.on("previous", [this] { photos_->step(-1); });
    actions_.on("find", [this, list] {
        list->show();
        photos_->focusFilter();
    });

    auto* activity = new ActivityBar;
    device_->setObjectName("device-in-use");
    device_->setMargin(4);
    statusBar()->addPermanentWidget(activity);
    statusBar()->addPermanentWidget(device_);
    connect(&workspace_.runner, &Runner::activity, activity, &ActivityBar::setActivity);
    connect(activity, &ActivityBar::cancelled, &workspace_.runner, &Runner::cancelShown);
}

void MainWindow::connectFileActions() {
    QUndoStack& history = workspace_.session.history();
    const Explorer& explorer = workspace_.explorer;
    actions_.on("open", [this] { opener_.chooseFiles(); });
    actions_.on("open-folder", [this] { opener_.chooseFolder(); });
    actions_.on("paste", [this] { opener_.take(*QApplication::clipboard()->mimeData()); });
    actions_.on("model", [this] { (new ModelDialog(workspace_, workspace_.session.current(), this))->show(); });
    connect(&opener_, &Opener::modelUnsettled, this,
            [this](const Request& request) { (new ModelDialog(workspace_, request, this))->show(); });
    actions_.on("train", [this] { (new TrainDialog(workspace_, this))->show(); });
    actions_.on("evaluate", [this] { (new EvaluateDialog(workspace_, this))->show(); });
    actions_.on("contest", [this] { (new CompareDialog(workspace_, this))->show(); });
    actions_.on("unload-head", [this] { workspace_.session.set("head", {}); });
    actions_.on("reload", [this] {
        messages_->hide();
        workspace_.explorer.reload();
    });
    actions_.on("save", [this] { saver_.saveSession(); });
    actions_.on("copy", [this, &explorer] { saver_.copyFigure(explorer.shown()); });
    actions_.on("export", [this, &explorer] {
        const Recipe recipe = explorer.shown();
        if (const QString path = saver_.askForFigurePath(recipe, this); !path.isEmpty())
            saver_.exportFigure(recipe, {path});
    });
    actions_.on("compose", [this, &explorer] {
        Recipe recipe = explorer.shown();
        recipe.composition.layout = Template::BeforeAfter;
        recipe.composition.rows.clear();
        compose(recipe);
    });
    actions_.on("quit", [this] { close(); });
    for (const auto& [id, possible, act] : {std::tuple("undo", &QUndoStack::canUndoChanged, &QUndoStack::undo),
                                            {"redo", &QUndoStack::canRedoChanged, &QUndoStack::redo}}) {
        actions_[id]->setEnabled(false);
        connect(&history, possible, actions_[id], &QAction::setEnabled);
        connect(actions_[id], &QAction::triggered, &history, act);
    }
    actions_.on("shortcuts", [this] { actions_.showSheet(); });
    actions_.on("about", [this] {
        QMessageBox::about(this, "Rootscope " + QApplication::applicationVersion(),
                           Text::tr("Rootscope shows what square-root normalisation does to a network's features, "
                                    "after Xu et al. and Gou et al.\n\n"
                                    "It is free software under the GPL, version 3 or later. The sample photo is by "
                                    "Stefan van der Walt (CC0), from scikit-image. "
                                    "The French and Chinese texts are machine-translated."));
    });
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
                return workspace_.session.set(name, value);
            QSettings().setValue(name, value);
            if (name == "language") {
                restart_ = close();
                return;
            }
            setTheme(value);
            actions_.paintIcons();
        });
    }
}

void MainWindow::showState() {
    const Session& session = workspace_.session;
    for (const char* name : {"compare", "panel"})
        actions_[name + ('=' + session.options().find(name)->get(session.recipe()))]->setChecked(true);
    actions_["pin"]->setChecked(session.recipe().cells.size() > 1);
    for (const char* id : {"evaluate", "unload-head"})
        actions_[id]->setEnabled(!session.current().head.empty());
    actions_["uncrop"]->setEnabled(session.current().crop != Region());
    const Recipe& shown = workspace_.explorer.shown();
    for (const char* id : {"save", "copy", "export", "compose"})
        actions_[id]->setEnabled(!shown.cells.empty());
    if (shown.cells.empty())
        return;
    setWindowTitle(QFileInfo(qt(shown.cells.front().input)).fileName() + " — Rootscope");
    const auto analysis = workspace_.explorer.results().read(shown.cells.front()).analysis;
    const std::optional<double>& error = analysis->precisionError;
    device_->setText(Text::tr("Running on %1").arg(qt(analysis->device).toUpper()) +
                     (error ? "; " + describePrecision(shown.cells.front().model.precision, *error) : ""));
}

void MainWindow::compose(const Recipe& recipe) {
    auto* composer = new Composer(recipe, photos_->paths(), workspace_, saver_, this);
    composer->setAttribute(Qt::WA_DeleteOnClose);
    composer->show();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (saver_.busy() &&
        QMessageBox::question(this, "Rootscope", Text::tr("Files are still being written. Stop and close?")) !=
            QMessageBox::Yes) {
        event->ignore();
        return;
    }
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

int runWindow(Analyzer& analyzer, Recipe recipe, QStringList paths) {
    if (paths.isEmpty())
        paths << samplePhoto();
    for (;; paths.clear()) {
        setLanguage(QSettings().value("language").toString());
        setTheme(QSettings().value("theme").toString());
        MainWindow window(recipe, analyzer);
        window.show();
        if (!paths.isEmpty())
            window.open(paths);
        const int status = QApplication::exec();
        if (!window.wantsRestart())
            return status;
        recipe = window.workspace().session.recipe();
    }
}

} // namespace rootscope
