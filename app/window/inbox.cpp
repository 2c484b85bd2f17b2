#include "app/window/inbox.h"

#include "app/window/main_window.h"
#include "widgets/text.h"

#include <QFileInfo>

namespace rootscope {
namespace {

QString folderHolding(const QString& path) {
    return QFileInfo(path).path();
}

} // namespace

Inbox::Inbox(MainWindow& window) : window_(window) {
    relisting_.setSingleShot(true);
    relisting_.setInterval(300); // A long list takes more time than a step.
    connect(&relisting_, &QTimer::timeout, this, &Inbox::relist);
    connect(&window.workspace().session, &Session::changed, this, &Inbox::noticeUsersChoice);
    connect(&window.workspace().explorer, &Explorer::updated, this, &Inbox::showPending, Qt::QueuedConnection);
}

void Inbox::take(const Handover& handover) {
    if (handover.kind == Handover::Kind::Files) {
        pending_.reset();
        window_.open(handover.paths);
        window_.setWindowState(window_.windowState() & ~Qt::WindowMinimized);
        window_.raise();
        window_.activateWindow();
        return;
    }
    const QString folder = folderHolding(handover.paths[0]);
    const bool movesView = handover.kind == Handover::Kind::Array || !series_.contains(folder) || followed_ == folder;
    if (handover.kind == Handover::Kind::Step)
        series_[folder].newest = handover.paths[0];
    if (!relisting_.isActive())
        relisting_.start();
    if (movesView) {
        followed_ = folder;
        pending_ = handover;
        showPending();
    }
}

void Inbox::showPending() try {
    Workspace& workspace = window_.workspace();
    Session& session = workspace.session;
    // Were each to cancel the one before, nothing would be shown until they stopped coming.
    if (!pending_ || (workspace.explorer.waiting() && latest_.paths.contains(qt(session.source().path))))
        return;
    const Handover handover = *std::exchange(pending_, {});
    const QString& path = handover.paths[0];
    const std::vector<Source>& shown = workspace.explorer.shown().sources;
    // From one step to the next, what the user has set in the window stays.
    const bool continues = handover.kind == Handover::Kind::Step && handover.options == latest_.options &&
                           !shown.empty() && folderHolding(qt(shown[0].path)) == folderHolding(path);
    const bool isRewritten = session.source().path == path.toStdString();
    Recipe next = showing(session.recipe(), {{path.toStdString(), continues ? session.source().crop : Region()}});
    next.browsed = QStringList{folderHolding(path)};
    if (!continues) {
        next.display.probe = {};
        setOptions(next, handover.options);
    }
    latest_ = handover;
    source_ = path.toStdString();
    window_.findChild<MessageBar*>()->hide();
    if (continues || shown.empty())
        session.replace(next);
    else
        session.edit({}, [&](Recipe& recipe) { recipe = next; });
    if (isRewritten)
        workspace.explorer.reload();
} catch (const std::exception& failure) {
    window_.report(describe(failure));
}

void Inbox::setOptions(Recipe& recipe, const QMap<QString, QString>& options) {
    const Options<Recipe>& known = window_.workspace().session.options();
    for (const QString& name : options.keys()) {
        if (known.find(name) == nullptr)
            throw UsageError(Text::tr("The window has no option %1.").arg(name));
    }
    QMap<QString, SetOption> set;
    for (const Option<Recipe>& option : known) {
        const QString& name = option.field.name;
        const QString current = option.get(recipe);
        const QString usual = set_.contains(name) && set_[name].after == current ? set_[name].before : current;
        if (const QString wanted = options.value(name, usual); wanted != current) {
            option.set(recipe, wanted);
            if (name == "template")
                recipe.composition.show(wanted);
        }
        if (options.contains(name))
            set[name] = {usual, option.get(recipe)};
    }
    set_ = set;
}

void Inbox::noticeUsersChoice() {
    const Session& session = window_.workspace().session;
    if (std::exchange(source_, session.source().path) == session.source().path || session.reverting())
        return;
    const QString path = qt(source_);
    const Series series = series_.value(folderHolding(path));
    followed_ = path == series.newest || path == series.newestListed ? folderHolding(path) : QString();
    if (pending_ && pending_->kind == Handover::Kind::Step && folderHolding(pending_->paths[0]) != followed_)
        pending_.reset();
}

void Inbox::relist() {
    for (Series& series : series_)
        series.newestListed = series.newest;
    window_.relist();
}

} // namespace rootscope
