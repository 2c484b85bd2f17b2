#include "app/commands/window_bench.h"

#include "app/window/main_window.h"
#include "app/window/theme.h"
#include "widgets/panels/canvas.h"
#include "widgets/panels/photo_list.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QElapsedTimer>
#include <QPlainTextEdit>
#include <QSettings>
#include <QSlider>
#include <QTemporaryDir>
#include <QWheelEvent>

namespace rootscope {
namespace {

constexpr int photos = 21;
constexpr int repeats = 120;

class Watcher : public QObject {
public:
    explicit Watcher(QWidget* canvas) {
        canvas->installEventFilter(this);
        heartbeat_.setTimerType(Qt::PreciseTimer);
        connect(&heartbeat_, &QTimer::timeout, this, [this] {
            longestStall = std::max(longestStall, static_cast<double>(sinceBeat_.nsecsElapsed()) / 1e6);
        });
        connect(&heartbeat_, &QTimer::timeout, this, [this] { sinceBeat_.start(); });
        heartbeat_.start(2);
        sinceBeat_.start();
    }

    bool painted = false;
    double longestStall = 0;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        painted = painted || event->type() == QEvent::Paint;
        return false;
    }

private:
    QTimer heartbeat_;
    QElapsedTimer sinceBeat_;
};

void waitUntil(const std::function<bool()>& done) {
    while (!done())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

/// As many rows as CUB-200-2011 has, all of one photo, with a value each in no order.
PhotoIndex largeIndexOf(const QString& photo) {
    PhotoIndex index{.groups = {{"all"}}, .columns = {{"value"}}};
    for (int row = 0; row < 12'000; ++row) {
        index.photos.push_back({photo, QString::number(row / 60)});
        index.groups[0].rows.push_back(row);
        index.columns[0].values.push_back(std::sin(row));
    }
    return index;
}

} // namespace

Timings timeWindow(const Request& request) {
    // Links stand in for a folder of photos, and the user's own layout and recent files stay out of it.
    const QTemporaryDir scratch;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, scratch.filePath("settings"));
    const QFileInfo input(qt(request.source.path));
    if (!input.isFile())
        fail(input.filePath(), translated({Engine::tr("There is no such file.")}));
    for (int i = 0; i < photos; ++i)
        QFile::link(input.absoluteFilePath(), scratch.filePath(QString::number(i) + '.' + input.suffix()));

    setTheme("light");
    Analyzer analyzer;
    MainWindow window({{Source()}, {request.setting}}, analyzer);
    window.setFixedSize(1920, 1080);
    window.show();
    auto* canvas = window.findChild<Canvas*>();
    const Workspace& workspace = window.workspace();
    Watcher watcher(canvas);
    QString failure;
    QObject::connect(&workspace.explorer, &Explorer::failed, &watcher, [&](const QString& why) { failure = why; });
    window.open({scratch.path()});
    waitUntil(
        [&] { return !workspace.explorer.shown().sources.empty() || !failure.isEmpty() || workspace.runner.idle(); });
    if (workspace.explorer.shown().sources.empty())
        fail(input.filePath(), failure);

    const auto measure = [&](const char* name, int count, const std::function<void(int)>& act) {
        window.workspace().session.set("iterations", "5"); // So that every step of a scrub moves.
        std::vector<double> samples;
        for (int i = 0; i < count; ++i) {
            waitUntil([&] { return workspace.runner.idle(); });
            QApplication::processEvents();
            samples.push_back(millisecondsOf([&] {
                act(i);
                waitUntil([&] { return !workspace.explorer.waiting(); });
                canvas->update(); // A wait for a result may have let the old picture be painted once more.
                watcher.painted = false;
                waitUntil([&] { return watcher.painted; });
            }));
        }
        return std::pair<std::string, double>(name, percentile(samples, 0.95));
    };
    const auto trigger = [&](const char* id) {
        return [action = window.findChild<QAction*>(id)](int) { action->trigger(); };
    };
    const auto scrub = [&](int i) {
        QKeyEvent key(QEvent::KeyPress, i / 24 % 2 == 0 ? Qt::Key_Up : Qt::Key_Down, Qt::NoModifier);
        QApplication::sendEvent(window.findChild<QSlider*>("scrubber"), &key);
    };
    Timings timings{measure("scrub", repeats, scrub)};
    timings.push_back(measure("zoom", repeats, [&](int i) {
        const QPointF at = canvas->panel("after")->frame.area.center();
        QWheelEvent wheel(at, canvas->mapToGlobal(at), {}, {0, (i / 20 % 2 == 0 ? 1 : -1) * (60 + i / 40)},
                          Qt::NoButton, Qt::NoModifier, Qt::NoScrollPhase, false);
        QApplication::sendEvent(canvas, &wheel);
    }));
    timings.push_back(measure("colour", repeats, trigger("next-colormap")));
    timings.push_back(measure("step", photos - 1, trigger("next")));
    window.workspace().session.set("method", "custom");
    auto* definition = window.findChild<QPlainTextEdit*>("definition");
    definition->setPlainText("log(1+s)^1.");
    definition->moveCursor(QTextCursor::End);
    timings.push_back(measure("type", repeats, [&](int i) {
        const QString digit = i % 2 == 0 ? QString::number(1 + i % 9) : "";
        QKeyEvent key(QEvent::KeyPress, digit.isEmpty() ? Qt::Key_Backspace : Qt::Key_1, Qt::NoModifier, digit);
        QApplication::sendEvent(definition, &key);
    }));
    timings.emplace_back("stall", watcher.longestStall);

    Session& session = window.workspace().session;
    std::vector<Source> eight(8);
    for (int i = 0; i < 8; ++i)
        eight[i].path = scratch.filePath(QString::number(i) + '.' + input.suffix()).toStdString();
    session.edit({}, [&](Recipe& recipe) { recipe.settings = {request.setting}; });
    session.show(eight);
    session.set("colormap", Display().colorMap);
    timings.push_back(measure("scrub-eight", repeats, scrub));
    session.set("probe", "location:0.5,0.5,1");
    timings.push_back(measure("probe-eight", repeats, [&](int i) {
        session.set("probe", QString("location:%1,0.4,%2").arg(0.005 * i).arg(1 + i % 8));
    }));
    timings.push_back(measure("scrub-likeness", repeats, scrub));
    session.set("probe", "none");
    session.set("template", "colors");
    timings.push_back(measure("scrub-colors", 24, scrub));

    auto* list = window.findChild<PhotoList*>();
    list->setIndex(largeIndexOf(input.absoluteFilePath()));
    list->findChild<QComboBox*>("photo-order")->setCurrentIndex(1);
    timings.push_back(
        measure("sort", 24, [&](int) { list->findChild<QAbstractButton*>("photo-descending")->click(); }));
    return timings;
}

} // namespace rootscope
