#include "app/recipe/file_reference.h"

#include "app/failure.h"
#include "engine/io/files.h"

#include <QCache>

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

bool isWithin(const QString& path, const QString& folder) {
    return (path + '/').startsWith(folder + '/');
}

/// Figures go to blind review, and even a relative path spells out the author's name if it leads into their folders.
QString anonymousPath(const QString& path, const QDir& folder) {
    const QString absolute = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    const QString home = QDir::homePath();
    const bool entersHome = isWithin(absolute, home) && !isWithin(QDir::cleanPath(folder.absolutePath()), home);
    const QString written = entersHome ? "~/" + QDir(home).relativeFilePath(absolute)
                                       : QDir(folder.absolutePath()).relativeFilePath(absolute);
    QStringList folders = written.split('/');
    const QString name = folders.takeLast();
    const bool namesAuthor = folders.contains(QDir(home).dirName()) || folders.contains(qEnvironmentVariable("USER"));
    return namesAuthor ? name : written;
}

} // namespace

QString FileReference::writtenPath(const QString& path, const std::optional<QDir>& folder) {
    return folder ? anonymousPath(path, *folder) : QFileInfo(path).absoluteFilePath();
}

QJsonObject FileReference::toJson(const QString& path, const std::optional<QDir>& folder) {
    QJsonObject json{{"path", writtenPath(path, folder)}};
    if (const QFileInfo info(path); info.isFile() && info.isReadable() && info.size() > 0) {
        json["sha256"] = hashOf(path);
        json["bytes"] = info.size();
    }
    return json;
}

FileReference FileReference::fromJson(const QJsonObject& json, const QDir& folder) {
    const QString written = json["path"].toString();
    const QString path =
        written.startsWith("~/") ? QDir::home().filePath(written.mid(2)) : folder.absoluteFilePath(written);
    return {QDir::cleanPath(path), json["sha256"].toString(), json["bytes"].toInteger()};
}

bool FileReference::matches(const QString& candidate) const {
    const QFileInfo info(candidate);
    if (hash.isEmpty())
        return info.exists() && info.fileName() == QFileInfo(path).fileName();
    return info.isFile() && info.isReadable() && info.size() == size && hashOf(candidate) == hash;
}

} // namespace rootscope
