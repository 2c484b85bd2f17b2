#include "engine/io/files.h"

#include "engine/io/file_error.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSaveFile>

#include <csignal>
#include <filesystem>
#include <sys/mman.h>

namespace rootscope {
namespace fs = std::filesystem;

MappedFile::MappedFile(const std::string& path, int64_t mostBytes) {
    const auto file = std::make_shared<QFile>(QString::fromStdString(path));
    std::error_code ignored;
    if (!QFileInfo(*file).exists()) // Also for a link that leads nowhere.
        throw fileError(path, Engine::tr("There is no such file."));
    if (!fs::is_regular_file(path, ignored))
        throw fileError(path, Engine::tr("This is not an ordinary file."));
    if (file->size() == 0)
        throw fileError(path, Engine::tr("The file is empty."));
    if (file->size() > mostBytes)
        throw fileError(path, Engine::tr("The file has %1 MB; the limit for its kind is %2 MB."),
                        {std::to_string((file->size() + 999'999) / 1'000'000), std::to_string(mostBytes / 1'000'000)});
    const uchar* data = file->open(QFile::ReadOnly) ? file->map(0, file->size()) : nullptr;
    if (data == nullptr)
        throw fileError(path, Engine::tr("The file cannot be read: %1."), {file->errorString().toStdString()});
    bytes = {reinterpret_cast<const char*>(data), static_cast<size_t>(file->size())};
    owner = file;
}

void surviveShrinkingFiles() {
    struct sigaction action {};
    action.sa_flags = SA_SIGINFO;
    action.sa_sigaction = [](int number, siginfo_t* fault, void*) {
        constexpr uintptr_t pageSize = 4096;
        char* page = static_cast<char*>(fault->si_addr) - reinterpret_cast<uintptr_t>(fault->si_addr) % pageSize;
        if (fault->si_code != BUS_ADRERR ||
            mmap(page, pageSize, PROT_READ, MAP_FIXED | MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) == MAP_FAILED) {
            std::signal(number, SIG_DFL);
            std::raise(number);
        }
    };
    sigaction(SIGBUS, &action, nullptr);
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

} // namespace rootscope
