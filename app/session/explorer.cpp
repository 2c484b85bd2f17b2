#include "app/session/explorer.h"

#include "app/compose/compose.h"

#include <QScopedValueRollback>

namespace rootscope {
namespace {

auto fetching(Analyzer& analyzer, const std::vector<Need>& needs) {
    return [&analyzer, needs](const Progress& progress) {
        Results results;
        for (const Need& need : needs)
            results.fetch(need, analyzer, progress);
        return results;
    };
}

} // namespace

Explorer::Explorer(Session& session, Runner& runner, Analyzer& analyzer)
    : session_(session), runner_(runner), analyzer_(analyzer) {
    connect(&session, &Session::changed, this, &Explorer::follow);
}

std::vector<Need> Explorer::missing(const Recipe& recipe, bool essential) const {
    std::vector<Need> needs = needsOf(recipe);
    std::erase_if(needs,
                  [&](const Need& need) { return need.essential() != essential || (results_.has(need) && !stale_); });
    return needs;
}

void Explorer::reload() {
    stale_ = true;
    essentials_ = {};
    follow();
}

void Explorer::follow() {
    const Recipe& wanted = session_.recipe();
    if (wanted.cells.front().input.empty())
        return;
    if (const std::vector<Need> needs = missing(wanted, true); needs.empty()) {
        essentials_ = {};
        shown_ = wanted;
        results_.keepOnly(needsOf(shown_));
        fetchStudy();
    } else {
        fetchEssentials(needs);
        // Colours and zoom need not wait.
        if (Recipe restyled{shown_.cells, wanted.view, shown_.composition}; missing(restyled, true).empty())
            shown_ = restyled;
    }
    emit updated();
}

void Explorer::fetchEssentials(const std::vector<Need>& needs) {
    if (std::exchange(awaited_, needs) == needs && essentials_.running())
        return;
    essentials_ = runner_.run(
        Runner::Lane::Interactive, fetching(analyzer_, needs),
        [this](const Results& results) {
            if (std::exchange(stale_, false)) {
                results_ = {};
                studies_ = {};
                shown_.cells.clear();
            }
            results_.add(results);
            follow();
        },
        [this](const QString& why) {
            stale_ = false;
            // The controls go back to what is on show, so that it can still be explored and exported.
            if (const QScopedValueRollback meanwhile(reverting_, true); !shown_.cells.empty())
                session_.replace({shown_.cells, shown_.view, shown_.composition, session_.recipe().browsed,
                                  session_.recipe().crops});
            emit updated();
            if (!why.isEmpty())
                emit failed(why);
        });
}

void Explorer::fetchStudy() {
    const std::vector<Need> needs = missing(shown_, false);
    if (std::exchange(awaitedStudies_, needs) == needs && studies_.running())
        return;
    studies_ = {};
    if (needs.empty())
        return;
    studies_ = runner_.run(
        Runner::Lane::Background, fetching(analyzer_, needs),
        [this](const Results& results) {
            results_.add(results);
            emit updated();
        },
        [this](const QString& why) {
            session_.set("panel", "classes");
            if (!why.isEmpty())
                emit failed(why);
        });
}

} // namespace rootscope
