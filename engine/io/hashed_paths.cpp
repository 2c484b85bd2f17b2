#include "engine/io/hashed_paths.h"

#include "engine/io/files.h"

#include <QDir>

namespace rootscope {
namespace {

std::filesystem::path cleanAbsolute(const std::string& path) {
    return QDir::cleanPath(QDir().absoluteFilePath(QString::fromStdString(path))).toStdString();
}

bool liesWithin(const std::filesystem::path& path, const std::filesystem::path& folder) {
    return (path.string() + '/').starts_with(folder.string() + '/');
}

} // namespace

HashedPaths::HashedPaths(const std::string& folder, std::string salt)
    : folder_(cleanAbsolute(folder)), salt_(std::move(salt)) {}

std::string HashedPaths::hashOf(const std::string& name) const {
    return '#' + textHash(salt_ + '/' + name).substr(0, 10);
}

std::string HashedPaths::hide(const std::string& path) const {
    const std::filesystem::path target = cleanAbsolute(path);
    const std::filesystem::path home = QDir::homePath().toStdString();
    const bool entersHome = liesWithin(target, home) && !liesWithin(folder_, home);
    const std::filesystem::path relative = target.lexically_relative(entersHome ? home : folder_);
    std::error_code ignored;
    const bool isFolder = std::filesystem::is_directory(target, ignored);
    std::string written = entersHome ? "~" : ".";
    for (const std::filesystem::path& step : isFolder ? relative : relative.parent_path())
        written += '/' + (step == ".." || step == "." ? step.string() : hashOf(step));
    return isFolder ? written : written + '/' + relative.filename().string();
}

std::string HashedPaths::resolve(const std::string& written) {
    const bool fromHome = written.starts_with("~/");
    std::filesystem::path path = fromHome ? cleanAbsolute(QDir::homePath().toStdString()) : folder_;
    for (const std::filesystem::path& step : std::filesystem::path(written.substr(fromHome ? 2 : 0))) {
        std::string name = step;
        if (name.starts_with('#')) {
            const auto [names, isNew] = namesByHash_.try_emplace(path);
            if (isNew) {
                for (const QString& entry : QDir(path).entryList(QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot))
                    names->second[hashOf(entry.toStdString())] = entry.toStdString();
            }
            if (names->second.contains(name))
                name = names->second[name];
        }
        path = cleanAbsolute(path / name);
    }
    return path;
}

} // namespace rootscope
