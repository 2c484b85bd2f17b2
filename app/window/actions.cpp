#include "app/window/actions.h"

#include "app/views/view.h"
#include "app/window/examples.h"
#include "app/window/theme.h"
#include "widgets/panels/form.h"
#include "widgets/text.h"

#include <QActionGroup>
#include <QDialog>
#include <QFile>
#include <QMainWindow>
#include <QMenuBar>
#include <QTextBrowser>
#include <QToolBar>
#include <QVBoxLayout>

namespace rootscope {
namespace {

struct Entry {
    QString id; ///< Empty for a separator.
    QString text;
    const char* shortcut = "";
    QString help;
    QString icon;
    QString shortText; ///< For the tool bar.
};

struct Menu {
    QString title;
    QList<Entry> entries;
};

Menu fileMenu() {
    return {Text::tr("&File"),
            {{"open", Text::tr("&Open…"), "Ctrl+O",
              Text::tr("Photos, feature files, a model, a recipe or an exported figure."), "open", Text::tr("Open")},
             {"open-folder", Text::tr("Open &Folder…"), "Ctrl+Shift+O"},
             {"model", Text::tr("Choose a &Model…"), "Ctrl+M"},
             {"own-map", Text::tr("&Add Your Own Map…"), "Ctrl+Shift+A",
              Text::tr("A 2-D .npy array or a grey picture, to lay over the photo.")},
             {"reload", Text::tr("Re&load"), "F5"},
             {},
             {"save", Text::tr("&Save Session…"), "Ctrl+S"},
             {"export", Text::tr("&Export This View…"), "Ctrl+E",
              Text::tr("As PDF, SVG, PNG or TIFF, or the slider's course as GIF or MP4, with its recipe inside."),
              "export", Text::tr("Export")},
             {"compose", Text::tr("&Compose a Figure…"), "Ctrl+Shift+E",
              Text::tr("Several images, a template and a publisher's page; also whole folders."), "compose",
              Text::tr("Compose")},
             {},
             {"quit", Text::tr("&Quit"), "Ctrl+Q"}}};
}

Menu editMenu() {
    return {Text::tr("&Edit"),
            {{"undo", Text::tr("&Undo"), "Ctrl+Z"},
             {"redo", Text::tr("&Redo"), "Ctrl+Shift+Z; Ctrl+Y"},
             {},
             {"copy", Text::tr("&Copy This View"), "Ctrl+C"},
             {"paste", Text::tr("&Paste an Image"), "Ctrl+V"},
             {},
             {"crop", Text::tr("Crop a Re&gion"), "C", Text::tr("Drag over the photo to analyse just that part."),
              "crop", Text::tr("Crop")},
             {"uncrop", Text::tr("Use the &Whole Photo"), "Shift+C"},
             {"deselect", Text::tr("Clear the &Selection"), "Esc"},
             {},
             {"gather", Text::tr("Gather for a &Figure, or Put Back"), "G"},
             {"ungather", Text::tr("Put &All Gathered Photos Back"), "Shift+G"}}};
}

QList<Entry> partEntries(const QString& option) {
    QList<Entry> entries;
    for (const View& view : allViews()) {
        for (const Part& part : view.parts) {
            if (part.option == option)
                entries.append({option + '=' + part.id, part.title, part.shortcut, part.help, part.id});
        }
    }
    return entries;
}

Menu showMenu() {
    Menu menu{Text::tr("&Show")};
    for (const View& view : allViews())
        menu.entries.append({"template=" + view.id, view.title, view.shortcut, {}, view.id});
    return menu;
}

Menu compareMenu() {
    const QList<Entry> own{{},
                           {"flip", Text::tr("&Flip in Place (hold the key)"), "F"},
                           {"pin", Text::tr("&Pin to Compare"), "A",
                            Text::tr("Keep this result, then change any setting to compare with it. A feature file is "
                                     "compared with the next that you choose."),
                            "pin", Text::tr("Pin")},
                           {}};
    return {Text::tr("&Compare"), partEntries("compare") + own + partEntries("panel")};
}

Menu datasetMenu() {
    return {Text::tr("&Data Set"),
            {{"survey", Text::tr("&Survey…"), "Ctrl+Shift+S",
              Text::tr("Measure what normalisation does over many photos, layers or models.")},
             {},
             {"train", Text::tr("&Train a Head…"), "Ctrl+T"},
             {"evaluate", Text::tr("&Evaluate the Head…"), "Ctrl+Shift+T"},
             {"compare-methods", Text::tr("&Compare Methods on a Data Set…"), "Ctrl+Shift+M"},
             {},
             {"unload-head", Text::tr("Put the Head &Away"), "Ctrl+Shift+H"}}};
}

Menu goMenu() {
    return {Text::tr("&Go"),
            {{"next", Text::tr("&Next Photo"), "Right; PgDown"},
             {"previous", Text::tr("&Previous Photo"), "Left; PgUp"},
             {"find", Text::tr("&Filter the Photos"), "Ctrl+F"},
             {},
             {"play", Text::tr("P&lay"), "P", {}, "play"},
             {"forward", Text::tr("Scrub F&orward"), "."},
             {"back", Text::tr("Scrub &Back"), ","},
             {"next-layer", Text::tr("Next La&yer"), "]"},
             {"previous-layer", Text::tr("P&revious Layer"), "["}}};
}

Menu viewMenu() {
    return {Text::tr("&View"),
            {{"zoom-in", Text::tr("Zoom &In"), "+; ="},
             {"zoom-out", Text::tr("Zoom &Out"), "-"},
             {"zoom-reset", Text::tr("&Reset All Zoom"), "0"},
             {"enlarge", Text::tr("&Enlarge a Panel, or Show All"), "E"},
             {"logarithmic", Text::tr("&Logarithmic or Linear Plots"), "L"},
             {"smooth", Text::tr("Smooth or &Nearest Cells"), "N"},
             {"next-colormap", Text::tr("Next &Colour Map"), "M"},
             {},
             {"photos", Text::tr("&Photo List"), "F9"},
             {"settings", Text::tr("&Settings"), "F10"},
             {},
             {"theme=light", Text::tr("Light Theme"), "Ctrl+Shift+L"},
             {"theme=dark", Text::tr("Dark Theme"), "Ctrl+Shift+D"},
             {},
             {"language=en", "English", "Ctrl+Alt+1"},
             {"language=fr", "Français (traduction automatique)", "Ctrl+Alt+2"},
             {"language=zh_CN", "简体中文（机器翻译）", "Ctrl+Alt+3"}}};
}

Menu helpMenu() {
    Menu menu{Text::tr("&Help"),
              {{"manual", Text::tr("&Manual"), "F1"}, {"shortcuts", Text::tr("&Keyboard and Mouse"), "?"}, {}}};
    for (const Example& example : examples())
        menu.entries.append({example.id, example.title, example.shortcut, example.help});
    menu.entries += QList<Entry>{{}, {"about", Text::tr("&About Rootscope"), "Shift+F1"}};
    return menu;
}

QString sheetRow(const QString& what, const QString& how) {
    return "<tr><td>" + what.toHtmlEscaped() + "</td><td><b>" + how.toHtmlEscaped() + "</b></td></tr>";
}

QString sheetHeading(const QString& text) {
    return "<tr><td colspan=2><br><big><b>" + text.toHtmlEscaped() + "</b></big></td></tr>";
}

/// Without the mark of its menu letter, which Chinese puts in brackets after it.
QString withoutMnemonic(QString text) {
    return text.remove(QRegularExpression(R"(\(&.\)|&|…)"));
}

} // namespace

Actions::Actions(QMainWindow* window) : window_(window) {
    QMap<QString, QActionGroup*> groups;
    for (const Menu& described :
         {fileMenu(), editMenu(), showMenu(), compareMenu(), datasetMenu(), goMenu(), viewMenu(), helpMenu()}) {
        QMenu* menu = window->menuBar()->addMenu(described.title);
        for (const Entry& entry : described.entries) {
            if (entry.id.isEmpty()) {
                menu->addSeparator();
                continue;
            }
            if (entry.id == "model")
                recent_ = menu->addMenu(Text::tr("Open &Recent"));
            QAction* action = actions_[entry.id] = menu->addAction(entry.text);
            window->addAction(action);
            action->setObjectName(entry.id);
            action->setShortcuts(QKeySequence::listFromString(entry.shortcut));
            action->setIconText(entry.shortText.isEmpty() ? withoutMnemonic(entry.text) : entry.shortText);
            action->setToolTip(plainToolTip(
                QString("%1 (%2)\n%3")
                    .arg(withoutMnemonic(entry.text), action->shortcut().toString(QKeySequence::NativeText), entry.help)
                    .trimmed()));
            action->setData(entry.icon);
            action->setIconVisibleInMenu(false);
            action->setCheckable(entry.id.contains('=') ||
                                 QStringList{"crop", "flip", "pin", "play", "photos", "settings"}.contains(entry.id));
            action->setAutoRepeat(!action->isCheckable());
            if (entry.id.contains('=')) {
                QActionGroup*& group = groups[entry.id.section('=', 0, 0)];
                group = group != nullptr ? group : new QActionGroup(window);
                group->addAction(action);
            }
        }
    }
    QToolBar* bar = window->addToolBar(Text::tr("Tools"));
    bar->setObjectName("tools");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->toggleViewAction()->setVisible(false);
    QStringList tools{"open", ""};
    for (int key = Qt::Key_1; key <= Qt::Key_9; ++key) { // The views and parts that have a number are those most used.
        for (const QAction* action : actions_) {
            if (action->shortcut() == QKeySequence(key))
                tools << action->objectName();
        }
    }
    for (const QString& id : tools + QStringList{"", "pin", "crop", "", "export", "compose"}) {
        if (id.isEmpty())
            bar->addSeparator();
        else
            bar->addAction(actions_[id]);
    }
    QObject::connect(actions_["play"], &QAction::toggled, window, [play = actions_["play"]](bool playing) {
        play->setIcon(themedIcon(playing ? "pause" : "play"));
    });
    paintIcons();
}

void Actions::paintIcons() const {
    for (QAction* action : actions_) {
        if (const QString icon = action->data().toString(); QFile::exists(":/icons/" + icon + ".svg"))
            action->setIcon(themedIcon(icon));
    }
}

void Actions::showSheet() const {
    QString html =
        "<table cellspacing=0 cellpadding=3 width=100%>" + sheetHeading(Text::tr("Mouse")) +
        sheetRow(Text::tr("Zoom a heatmap or a plot"), Text::tr("Wheel")) +
        sheetRow(Text::tr("Pan"), Text::tr("Drag; Shift+drag in a plot")) +
        sheetRow(Text::tr("What is like a place, in this photo and in the others"), Text::tr("Click the photo")) +
        sheetRow(Text::tr("Several photos at once"), Text::tr("Ctrl+click in the list")) +
        sheetRow(Text::tr("Enlarge a panel"), Text::tr("Click its title")) +
        sheetRow(Text::tr("Where a direction or a band lives"), Text::tr("Click or drag in the spectrum")) +
        sheetRow(Text::tr("A class's evidence, or one against another"),
                 Text::tr("Click its bar; then Shift+click another")) +
        sheetRow(Text::tr("Scrub the iterations"), Text::tr("Drag in the convergence plot")) +
        sheetRow(Text::tr("Logarithmic or linear"), Text::tr("Click a plot's vertical axis"));
    for (const QAction* menu : window_->menuBar()->actions()) {
        html += sheetHeading(withoutMnemonic(menu->text()));
        for (const QAction* action : menu->menu()->actions()) {
            if (!action->shortcut().isEmpty())
                html += sheetRow(withoutMnemonic(action->text()),
                                 QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText));
        }
    }
    auto* dialog = new QDialog(window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(withoutMnemonic(actions_["shortcuts"]->text()));
    auto* sheet = new QTextBrowser;
    sheet->setAccessibleName(dialog->windowTitle());
    sheet->setHtml(html + "</table>");
    (new QVBoxLayout(dialog))->addWidget(sheet);
    dialog->resize(560, 640);
    dialog->show();
}

} // namespace rootscope
