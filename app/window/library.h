#pragma once

#include "app/session/workspace.h"
#include "app/window/findings.h"

#include <deque>

namespace rootscope {

class PhotoList;

/// Feeds the photo list: its photos and what is known of them, their thumbnails, and the neighbours' results ahead of
/// need.
class Library : public QObject {
    Q_OBJECT

public:
    Library(Workspace& workspace, PhotoList* list);

    /// Reads the browsed folders again.
    void relist();
    /// The photos that the list shows, in its order.
    [[nodiscard]] Catalog shown() const;
    void learn(const Survey& survey, size_t setting);
    void learn(const Evaluation& evaluation);
    /// Sets the photos on show aside for a figure; or puts them back, if they all are.
    void toggleGathered();

signals:
    void listed(qsizetype count);
    void noted(const QString& text);
    void refused(const QString& why);

private:
    void followSession();
    void showIndex();
    void makeThumbnail(const QString& path);
    void prefetch();

    Workspace& workspace_;
    PhotoList* list_;
    QStringList browsed_, gathered_;
    Catalog catalog_;
    Findings findings_;
    QStringList current_;
    Job listing_, prefetching_;
    std::deque<std::pair<QString, Job>> thumbnails_;
    std::vector<AnalysisKey> prefetched_;
};

} // namespace rootscope
