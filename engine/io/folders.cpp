#include "engine/io/folders.h"

#include "engine/io/file_error.h"

#include <QCollator>
#include <QFile>
#include <QImageReader>
#include <QSet>

#include <filesystem>

namespace rootscope {
namespace {

bool holdsPhoto(const std::filesystem::path& path) {
    QFile file(path);
    return file.open(QFile::ReadOnly) &&
           QByteArrayList{"jpeg", "png", "webp"}.contains(QImageReader::imageFormat(&file));
}

} // namespace

namespace fs = std::filesystem;

std::string photoBeside(const std::string& featureFile) {
    for (const char* ending : {"jpg", "jpeg", "png", "tif", "tiff", "webp", "bmp", "JPG", "JPEG", "PNG"}) {
        if (const fs::path photo = fs::path(featureFile).replace_extension(ending);
            photo != featureFile && QFile(photo).exists())
            return photo;
    }
    return {};
}

void sortNaturally(std::vector<std::string>& names) {
    QCollator collator{QLocale(QLocale::English)}; // Fixed, so that the order is the same on every machine.
    collator.setNumericMode(true);
    std::vector<std::pair<QCollatorSortKey, std::string>> keyed;
    keyed.reserve(names.size());
    for (std::string& name : names)
        keyed.emplace_back(collator.sortKey(QString::fromStdString(name)), std::move(name));
    std::sort(keyed.begin(), keyed.end());
    std::ranges::transform(keyed, names.begin(), [](auto& entry) { return std::move(entry.second); });
}

std::vector<std::string> listInputs(const std::string& folder) {
    QSet<QByteArray> suffixes{"npy", "jfif", "jpe"};
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        suffixes.insert(format);
    suffixes -= {"svg", "svgz", "pdf", "ico", "cur", "icns"}; // Qt can draw these, but they are not photos.
    const QByteArrayList labels{"txt", "csv", "json",
                                "xml"}; // There may be one for each photo, so they are not opened.
    std::vector<std::string> paths;
    std::error_code failure;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, failure)) {
        const QByteArray suffix = QByteArray::fromStdString(entry.path().extension().string()).mid(1).toLower();
        std::error_code ignored;
        if (!entry.path().filename().string().starts_with('.') && entry.is_regular_file(ignored) &&
            (suffixes.contains(suffix) || (!labels.contains(suffix) && holdsPhoto(entry.path()))))
            paths.push_back(entry.path().string());
    }
    if (failure)
        throw fileError(folder, Engine::tr("The folder cannot be read: %1."), {failure.message()});
    sortNaturally(paths);
    return paths;
}

} // namespace rootscope
