#pragma once

#include <QDir>
#include <QJsonObject>

namespace rootscope {

/// How a recipe names a file: by a path that says nothing of its author, and by its content.
struct FileReference {
    QString path; ///< Resolved.
    QString hash; ///< Empty for a folder.
    qint64 size = 0;

    /// `folder` is the recipe's. Without one, the path is absolute.
    static QString writtenPath(const QString& path, const std::optional<QDir>& folder);
    static QJsonObject toJson(const QString& path, const std::optional<QDir>& folder);
    static FileReference fromJson(const QJsonObject& json, const QDir& folder);

    [[nodiscard]] bool matches(const QString& candidate) const;
};

} // namespace rootscope
