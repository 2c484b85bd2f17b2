#include "app/session/recent.h"

#include <QDir>
#include <QSettings>

namespace rootscope {
namespace {

void remember(const char* key, const QString& entry, int most) {
    QStringList entries = QStringList{entry} + QSettings().value(key).toStringList();
    entries.removeDuplicates();
    QSettings().setValue(key, entries.mid(0, most));
}

} // namespace

QStringList recentFiles() {
    return QSettings().value("recent").toStringList();
}

void rememberFile(const QString& path) {
    remember("recent", path, 12);
}

QString lastFolder() {
    return recentFiles().isEmpty() ? QDir::currentPath() : QFileInfo(recentFiles().front()).absolutePath();
}

QStringList recentModels() {
    return QSettings().value("models").toStringList();
}

void rememberModel(const QString& name) {
    remember("models", name, 8);
}

} // namespace rootscope
