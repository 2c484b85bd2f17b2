#include "app/export/gather.h"

#include "app/compose/compose.h"
#include "app/compose/wording.h"
#include "app/failure.h"
#include "engine/analysis/photo_stream.h"
#include "widgets/text.h"

#include <QFileInfo>

namespace rootscope {
namespace {

/// Such a figure shows no photos, and may sum up thousands of images.
bool showsOnlyCurves(const Recipe& recipe) {
    return recipe.composition.kind == Template::Spectrum || recipe.composition.kind == Template::Convergence;
}

Recipe withoutCells(const Recipe& recipe) {
    return {{}, recipe.view, recipe.composition};
}

/// What is exported is what is on the screen, and never a mixture of that and a newer file.
void takeAsShown(Results& results, const Need& need, const Results& onShow, const QStringList& changed) {
    for (const QString& file : changed.isEmpty() ? QStringList() : need.files()) {
        if (!changed.contains(file))
            continue;
        if (onShow.has(need))
            results.add(onShow);
        else if (QFileInfo::exists(file))
            fail(file, Text::tr("The file has changed since it was shown. Reload it with F5 first."));
    }
}

} // namespace

void failAsCrowded() {
    throw UsageError(Text::tr(
        "So many panels do not fit legibly on this page. Choose a wider page, or fewer rows or images per page."));
}

void gatherEach(const Recipe& recipe, const std::vector<Request>& images, const ResultSource& source, FailureLog& log,
                const Progress& progress, const ImageWork& work) {
    const std::vector<Request> settings = recipe.settings();
    const QStringList changed = source.onShow.changedFiles();
    const auto gatherOne = [&](size_t index, const Progress& own) {
        Recipe image = withoutCells(recipe);
        image.setCells({images[index]}, settings);
        std::function<void()> inTurn = [] {};
        const Request* asked = nullptr;
        const std::vector<Need> needs = needsOf(image);
        try {
            Results results;
            const auto hopeless = [&](const Need& need) { return log.isHopeless(need.request); };
            if (std::ranges::none_of(needs, hopeless)) {
                for (const Need& need : needs) {
                    asked = &need.request;
                    takeAsShown(results, need, source.onShow, changed);
                    results.fetch(need, source.analyzer, own, showsOnlyCurves(recipe));
                }
                inTurn = work(image, results, own);
            }
        } catch (const Error& error) {
            inTurn = [&log, error, request = *asked] { log.add(error, request); };
        }
        return [&, index, inTurn] {
            inTurn();
            if (index + 1 < images.size())
                progress.report({Engine::tr("Analysing %1"), {stemOf(images[index + 1].input).toStdString()}},
                                static_cast<double>(index + 1) / static_cast<double>(images.size()));
        };
    };
    if (images.empty())
        return;
    progress.report({Engine::tr("Analysing %1"), {stemOf(images[0].input).toStdString()}}, images.size() > 1 ? 0 : -1);
    streamPhotos(images.size(), settings[0].framing, progress, gatherOne);
}

void gatherPages(const Recipe& recipe, size_t imagesPerPage, const ResultSource& source, FailureLog& log,
                 const Progress& progress, const std::function<void(const Recipe&, const Results&)>& use) {
    if (imagesPerPage > 100 && !showsOnlyCurves(recipe))
        failAsCrowded();
    Recipe page = withoutCells(recipe);
    Results pageResults;
    size_t count = 0;
    const auto turnPage = [&] {
        if (std::exchange(count, 0) > 0)
            use(std::exchange(page, withoutCells(recipe)), std::exchange(pageResults, {}));
    };
    gatherEach(recipe, recipe.images(), source, log, progress,
               [&](const Recipe& image, const Results& results, const Progress&) {
                   return [&, image, results] {
                       page.cells.insert(page.cells.end(), image.cells.begin(), image.cells.end());
                       pageResults.add(results);
                       if (++count == imagesPerPage)
                           turnPage();
                   };
               });
    turnPage();
}

Results gather(Recipe& recipe, const ResultSource& source, FailureLog& log, const Progress& progress) {
    std::vector<Request> kept;
    Results all;
    gatherPages(recipe, recipe.images().size(), source, log, progress, [&](const Recipe& page, const Results& results) {
        kept = page.cells;
        all = results;
    });
    recipe.cells = kept;
    return all;
}

} // namespace rootscope
