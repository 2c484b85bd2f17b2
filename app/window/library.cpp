#include "app/window/library.h"

#include "app/compose/compose.h"
#include "app/recipe/inputs.h"
#include "widgets/panels/photo_list.h"

namespace rootscope {

Library::Library(Workspace& workspace, PhotoList* list) : workspace_(workspace), list_(list) {
    connect(&workspace.session, &Session::changed, this, &Library::followSession);
    connect(&workspace.explorer, &Explorer::updated, this, &Library::prefetch);
    connect(list, &PhotoList::thumbnailWanted, this, &Library::makeThumbnail);
    connect(list, &PhotoList::chosen, this, [this](const QString& path) {
        workspace_.session.show(path.toStdString(), workspace_.session.recipe().imageAt(path).crop);
    });
    followSession();
}

void Library::followSession() {
    const Recipe& recipe = workspace_.session.recipe();
    // After a photo that failed, the session goes back to the one on show. The list stays, so that one can step on.
    const std::string& input = recipe.cells.front().input;
    if (std::exchange(current_, input) != input && !workspace_.explorer.reverting())
        list_->setCurrent(qt(input));
    if (std::exchange(browsed_, recipe.browsed) == recipe.browsed)
        return;
    listing_ = workspace_.runner.run(
        Runner::Lane::Background, [sources = browsed_](const Progress&) { return expandFolders(sources); },
        [this](const QStringList& paths) {
            list_->setPaths(paths);
            emit listed(paths.size());
            prefetch();
        });
}

void Library::makeThumbnail(const QString& path) {
    if (std::ranges::any_of(thumbnails_,
                            [&](const auto& entry) { return entry.first == path && entry.second.running(); }))
        return;
    const int side = qRound(3 * PhotoList::thumbnailSide * list_->devicePixelRatioF());
    thumbnails_.emplace_back(
        path, workspace_.runner.run(
                  Runner::Lane::Quiet,
                  [path, side](const Progress&) { return imageOf(decodePhoto(path.toStdString(), side)); },
                  [this, path](const QImage& image) { list_->setThumbnail(path, image); },
                  [this, path](const QString&) { list_->setThumbnail(path, {}); }));
    if (thumbnails_.size() > 80) // Its row has long been scrolled out of sight.
        thumbnails_.pop_front();
}

void Library::prefetch() {
    if (workspace_.explorer.waiting() || workspace_.explorer.shown().cells.empty() || prefetching_.running())
        return;
    std::vector<Need> wanted;
    for (const int offset : {1, -1, 2}) {
        Recipe neighbour = workspace_.explorer.shown();
        if (const QString path = list_->neighbour(offset); !path.isEmpty()) {
            neighbour.setCells({neighbour.imageAt(path)}, neighbour.settings());
            std::ranges::copy_if(needsOf(neighbour), std::back_inserter(wanted),
                                 [](const Need& need) { return need.study == StudyKind::None; });
        }
    }
    std::erase_if(prefetched_, [&](const Need& need) { return std::ranges::count(wanted, need) == 0; });
    const auto next =
        std::ranges::find_if(wanted, [&](const Need& need) { return std::ranges::count(prefetched_, need) == 0; });
    if (next == wanted.end())
        return;
    prefetched_.push_back(*next);
    const auto goOn = [this](const auto&) { prefetch(); };
    prefetching_ = workspace_.runner.run(
        Runner::Lane::Quiet,
        [&analyzer = workspace_.analyzer, request = next->request](const Progress& progress) {
            return analyzer.analyze(request, progress);
        },
        goOn, goOn);
}

} // namespace rootscope
