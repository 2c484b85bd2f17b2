#pragma once

#include "engine/io/hashed_paths.h"

#include <QJsonObject>

namespace rootscope {

/// How a recipe names a file: by its content, and by a path that names no folder. A model's folder has the content of
/// its weights.
struct FileReference {
    QString path; ///< Resolved.
    QString hash; ///< Empty if the content was not known.
    qint64 size = 0;

    static FileReference of(const QString& path);
    static FileReference fromJson(const QJsonObject& json, HashedPaths& paths);
    /// Without `paths`, the path is written whole.
    [[nodiscard]] QJsonObject toJson(const std::optional<HashedPaths>& paths) const;

    [[nodiscard]] bool matches(const QString& candidate) const;
};

} // namespace rootscope
