#include "engine/io/files.h"

#include "engine/io/file_error.h"

#include <QCollator>
#include <QCryptographicHash>
#include <QDir>
#include <QImageReader>
#include <QSaveFile>
#include <QSet>

#include <filesystem>

namespace rootscope {
namespace fs = std::filesystem;

MappedFile::MappedFile(const std::string& path) {
    const auto file = std::make_shared<QFile>(QString::fromStdString(path));
    std::error_code ignored;
    if (!file->exists())
        throw fileError(path, Engine::tr("There is no such file."));
    if (!fs::is_regular_file(path, ignored))
        throw fileError(path, Engine::tr("This is not an ordinary file."));
    if (file->size() == 0)
        throw fileError(path, Engine::tr("The file is empty."));
    const uchar* data = file->open(QFile::ReadOnly) ? file->map(0, file->size()) : nullptr;
    if (data == nullptr)
        throw fileError(path, Engine::tr("The file cannot be read: %1."), {file->errorString().toStdString()});
    bytes = {reinterpret_cast<const char*>(data), static_cast<size_t>(file->size())};
    owner = file;
}

/// Qt's own takes a write that was cut short, or a flush that failed, for success.
class AtomicFile::Writer : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

    void require(bool succeeded) const {
        if (!succeeded || !failure_.isEmpty())
            throw fileError(fileName().toStdString(), Engine::tr("The file cannot be written: %1."),
                            {(failure_.isEmpty() ? errorString() : failure_).toStdString()});
    }

protected:
    qint64 writeData(const char* bytes, qint64 count) override {
        const qint64 written = QSaveFile::writeData(bytes, count);
        if (written != count && failure_.isEmpty())
            failure_ = qt_error_string(errno);
        return written;
    }

private:
    QString failure_;
};

AtomicFile::AtomicFile(const std::string& path) : file_(std::make_unique<Writer>(QString::fromStdString(path))) {
    file_->require(file_->open(QFile::WriteOnly));
}

AtomicFile::~AtomicFile() = default;

QIODevice& AtomicFile::device() {
    return *file_;
}

void AtomicFile::check() {
    file_->require(file_->flush());
}

void AtomicFile::commit() {
    check();
    file_->require(file_->commit());
}

void writeAtomically(const std::string& path, std::string_view bytes) {
    AtomicFile file(path);
    file.device().write(bytes.data(), std::ssize(bytes));
    file.commit();
}

void makeFolder(const std::string& path) {
    std::error_code failure;
    fs::create_directories(path, failure);
    if (failure)
        throw fileError(path, Engine::tr("The folder cannot be made: %1."), {failure.message()});
}

std::string fileStamp(const std::string& path) {
    std::error_code ignored;
    return fs::absolute(path, ignored).string() + '|' + std::to_string(fs::file_size(path, ignored)) + '|' +
           std::to_string(fs::last_write_time(path, ignored).time_since_epoch().count());
}

std::string contentHash(const std::string& path) {
    return textHash(MappedFile(path).bytes);
}

std::string textHash(std::string_view text) {
    return QCryptographicHash::hash(QByteArrayView(text.data(), std::ssize(text)), QCryptographicHash::Sha256)
        .toHex()
        .toStdString();
}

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
    std::vector<std::string> paths;
    std::error_code failure;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, failure)) {
        const QByteArray suffix = QByteArray::fromStdString(entry.path().extension().string()).mid(1).toLower();
        std::error_code ignored;
        if (!entry.path().filename().string().starts_with('.') && suffixes.contains(suffix) &&
            entry.is_regular_file(ignored))
            paths.push_back(entry.path().string());
    }
    if (failure)
        throw fileError(folder, Engine::tr("The folder cannot be read: %1."), {failure.message()});
    sortNaturally(paths);
    return paths;
}

} // namespace rootscope
