#pragma once

#include "app/compose/results.h"
#include "app/session/runner.h"
#include "app/session/session.h"

namespace rootscope {

/// Keeps results in step with the session. Until new ones arrive, and if they fail to, the last ones stay.
class Explorer : public QObject {
    Q_OBJECT

public:
    Explorer(Session& session, Runner& runner, Analyzer& analyzer);

    /// The latest recipe for which there are results; it has no cells before the first.
    [[nodiscard]] const Recipe& shown() const { return shown_; }
    [[nodiscard]] const Results& results() const { return results_; }
    [[nodiscard]] bool waiting() const { return essentials_.running(); }
    /// True while the session is being set back after a failure.
    [[nodiscard]] bool reverting() const { return reverting_; }

    /// Asks the engine again, which notices files that have changed.
    void reload();

signals:
    void updated();
    void failed(const QString& text);

private:
    void follow();
    void fetchEssentials(const std::vector<Need>& needs);
    void fetchStudy();
    [[nodiscard]] std::vector<Need> missing(const Recipe& recipe, bool essential) const;

    Session& session_;
    Runner& runner_;
    Analyzer& analyzer_;
    Recipe shown_;
    Results results_;
    std::vector<Need> awaited_, awaitedStudies_;
    Job essentials_, studies_;
    bool stale_ = false;
    bool reverting_ = false;
};

} // namespace rootscope
