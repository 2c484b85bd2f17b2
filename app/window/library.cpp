#include "app/window/library.h"

#include "app/compose/maps.h"
#include "app/recipe/inputs.h"
#include "widgets/figure/formats.h"
#include "widgets/figure/map_drawing.h"
#include "widgets/panels/photo_list.h"
#include "widgets/text.h"

namespace rootscope {
namespace {

constexpr int mostOnScreen = 24;

/// Of its photo; or for a file of features that has none, of its heatmap.
QImage thumbnailOf(const Request& request, int side, Analyzer& analyzer, const Progress& progress) {
    if (const std::string photo = photoUnder(request.source); !photo.empty())
        return imageOf(decodePhoto(photo, side));
    Heatmap heatmap = normHeatmap(Reading{request, analyzer.analyze(request, progress)}.before());
    const auto [least, most] = std::ranges::minmax(heatmap.grid.values);
    heatmap.scale = {least, most, Display().colorMap};
    Sheet sheet{{side, side}};
    drawMap(sheet.drawing, {.heatmaps = {heatmap}}, QRect({}, sheet.size), {.pixelsPerUnit = 1});
    return renderImage(sheet, 72);
}

} // namespace

Library::Library(Workspace& workspace, PhotoList* list) : workspace_(workspace), list_(list) {
    connect(&workspace.session, &Session::changed, this, &Library::followSession);
    connect(&workspace.explorer, &Explorer::updated, this, &Library::prefetch);
    connect(list, &PhotoList::thumbnailWanted, this, &Library::makeThumbnail);
    connect(list, &PhotoList::chosen, this, [this](const QStringList& paths) {
        std::vector<Source> sources;
        for (const QString& path : paths.mid(0, mostOnScreen))
            sources.push_back(workspace_.session.recipe().sourceAt(path));
        workspace_.session.show(sources);
        if (paths.size() > mostOnScreen)
            emit refused(
                Text::tr("The window shows the first %1 of these photos. Compose takes any number.").arg(mostOnScreen));
    });
    followSession();
}

void Library::followSession() {
    const Recipe& recipe = workspace_.session.recipe();
    // After a photo that failed, the session goes back to the one on show. The list stays, so that one can step on.
    QStringList paths;
    for (const Source& source :
         std::span(recipe.sources).first(recipe.composition.pairsSources ? 1 : recipe.sources.size()))
        paths << qt(source.path);
    if (std::exchange(current_, paths) != paths && !workspace_.session.reverting())
        list_->setCurrent(paths);
    if (std::exchange(browsed_, recipe.browsed) != recipe.browsed)
        relist();
    if (std::exchange(gathered_, recipe.gathered) != recipe.gathered)
        showIndex();
}

void Library::relist() {
    const auto list = [browsed = browsed_](const Progress& progress) {
        const CancellationScope scope(progress);
        Catalog catalog = browsedCatalog(browsed);
        try {
            addWhatSurroundingsSay(catalog);
        } catch (const Error& error) { // The photos can be browsed all the same.
            progress.notice({"%1", {describe(error).toStdString()}});
        }
        return catalog;
    };
    listing_ = workspace_.runner.run(Runner::Lane::Background, list, [this](const Catalog& catalog) {
        catalog_ = catalog;
        showIndex();
        const QMap<QString, Annotation> annotations = annotationsIn(catalog);
        workspace_.session.annotate(annotations);
        emit listed(std::ssize(catalog.photos));
        QStringList notes;
        std::ranges::transform(catalog.notes, std::back_inserter(notes), translated);
        if (!annotations.isEmpty() && !notes.isEmpty())
            emit noted(notes.join(' '));
        prefetch();
    });
}

void Library::showIndex() {
    list_->setIndex(findings_.indexOf(catalog_, gathered_));
}

Catalog Library::shown() const {
    QHash<QString, const CatalogEntry*> byPath;
    for (const CatalogEntry& photo : catalog_.photos)
        byPath[qt(photo.path)] = &photo;
    Catalog shown{.notes = catalog_.notes};
    for (const QString& path : list_->paths())
        shown.photos.push_back(byPath.contains(path) ? *byPath[path] : CatalogEntry{path.toStdString()});
    return shown;
}

void Library::learn(const Survey& survey, size_t setting) {
    findings_.take(survey, setting);
    showIndex();
}

void Library::learn(const Evaluation& evaluation) {
    findings_.take(evaluation);
    showIndex();
}

void Library::toggleGathered() {
    workspace_.session.edit({}, [this](Recipe& recipe) {
        const bool all =
            std::ranges::all_of(current_, [&](const QString& path) { return recipe.gathered.contains(path); });
        recipe.gathered.removeIf([this](const QString& path) { return current_.contains(path); });
        if (!all)
            recipe.gathered += current_;
    });
    emit noted(Text::tr("Photos gathered for a figure: %1. Compose starts with them.").arg(gathered_.size()));
}

void Library::makeThumbnail(const QString& path) {
    if (std::ranges::any_of(thumbnails_,
                            [&](const auto& entry) { return entry.first == path && entry.second.running(); }))
        return;
    const int side = qRound(3 * PhotoList::thumbnailSide * list_->devicePixelRatioF());
    thumbnails_.emplace_back(path,
                             workspace_.runner.run(
                                 Runner::Lane::Quiet,
                                 [path, side, &analyzer = workspace_.analyzer,
                                  setting = workspace_.session.setting()](const Progress& progress) {
                                     return thumbnailOf({{path.toStdString()}, setting}, side, analyzer, progress);
                                 },
                                 [this, path](const QImage& image) { list_->setThumbnail(path, image); },
                                 [this, path](const QString&) { list_->setThumbnail(path, {}); }));
    if (thumbnails_.size() > 80) // Its row has long been scrolled out of sight.
        thumbnails_.pop_front();
}

void Library::prefetch() {
    if (workspace_.explorer.waiting() || workspace_.explorer.shown().sources.size() != 1 || prefetching_.running())
        return;
    std::vector<AnalysisKey> wanted;
    for (const int offset : {1, -1, 2}) {
        const Recipe& shown = workspace_.explorer.shown();
        if (const QString path = list_->neighbour(offset); !path.isEmpty()) {
            for (const Setting& setting : shown.settings)
                wanted.push_back(AnalysisKey::of(shown.sourceAt(path), setting));
        }
    }
    std::erase_if(prefetched_, [&](const AnalysisKey& key) { return std::ranges::count(wanted, key) == 0; });
    const auto next =
        std::ranges::find_if(wanted, [&](const AnalysisKey& key) { return std::ranges::count(prefetched_, key) == 0; });
    if (next == wanted.end())
        return;
    prefetched_.push_back(*next);
    const auto goOn = [this](const auto&) { prefetch(); };
    prefetching_ = workspace_.runner.run(
        Runner::Lane::Quiet,
        [&analyzer = workspace_.analyzer, key = *next](const Progress& progress) {
            return analyzer.analyze(key, progress);
        },
        goOn, goOn);
}

} // namespace rootscope
