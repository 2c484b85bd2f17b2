#include "app/recipe/file_reference.h"

#include "app/failure.h"
#include "engine/io/files.h"
#include "engine/io/model_files.h"

#include <QCache>
#include <QFileInfo>

#include <mutex>

namespace rootscope {
namespace {

QString hashOf(const QString& path) {
    static std::mutex mutex;
    static QCache<QString, QString> known(20'000); // Weights run to hundreds of megabytes.
    const QString stamp = qt(fileStamp(path.toStdString()));
    const std::lock_guard lock(mutex);
    if (!known.contains(stamp))
        known.insert(stamp, new QString(qt(contentHash(path.toStdString()))));
    return *known[stamp];
}

QFileInfo contentOf(const QString& path) try {
    if (!QFileInfo(path).isDir())
        return QFileInfo(path);
    const ModelFiles files = presentModelFiles(path.toStdString());
    return files.weights.empty() ? QFileInfo() : QFileInfo(qt(files.weights.front()));
} catch (const Error&) {
    return {};
}

} // namespace

FileReference FileReference::of(const QString& path) {
    if (const QFileInfo content = contentOf(path); content.isFile() && content.isReadable() && content.size() > 0)
        return {path, hashOf(content.filePath()), content.size()};
    return {path};
}

FileReference FileReference::fromJson(const QJsonObject& json, HashedPaths& paths) {
    return {qt(paths.resolve(json["path"].toString().toStdString())), json["sha256"].toString(),
            json["bytes"].toInteger()};
}

QJsonObject FileReference::toJson(const std::optional<HashedPaths>& paths) const {
    QJsonObject json{{"path", paths ? qt(paths->hide(path.toStdString())) : QFileInfo(path).absoluteFilePath()}};
    if (!hash.isEmpty()) {
        json["sha256"] = hash;
        json["bytes"] = size;
    }
    return json;
}

bool FileReference::matches(const QString& candidate) const {
    if (hash.isEmpty()) // Version 1 knows a folder by its name alone.
        return QFileInfo(candidate).isDir() && QFileInfo(candidate).fileName() == QFileInfo(path).fileName();
    const QFileInfo content = contentOf(candidate);
    return content.isFile() && content.isReadable() && content.size() == size && hashOf(content.filePath()) == hash;
}

} // namespace rootscope
