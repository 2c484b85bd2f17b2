#pragma once

#include "app/session/workspace.h"

#include <deque>

namespace rootscope {

class PhotoList;

/// Feeds the photo list: its names, its thumbnails, and the neighbours' results ahead of need.
class Library : public QObject {
    Q_OBJECT

public:
    Library(Workspace& workspace, PhotoList* list);

    /// Reads the browsed folders again.
    void relist();

signals:
    void listed(qsizetype count);
    void refused(const QString& why);

private:
    void followSession();
    void makeThumbnail(const QString& path);
    void prefetch();

    Workspace& workspace_;
    PhotoList* list_;
    QStringList browsed_;
    QStringList current_;
    Job listing_, prefetching_;
    std::deque<std::pair<QString, Job>> thumbnails_;
    std::vector<AnalysisKey> prefetched_;
};

} // namespace rootscope
