#include "engine/io/files.h"

#include "engine/io/file_error.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSaveFile>

#include <atomic>
#include <csignal>
#include <filesystem>
#include <sys/mman.h>
#include <sys/stat.h>

namespace rootscope {
namespace {
namespace fs = std::filesystem;

std::atomic<int64_t> lostPages = 0;

} // namespace

void requireUtf8Name(const std::string& path) {
    const QString name = QString::fromStdString(path);
    if (name.contains(QChar::ReplacementCharacter) && !QFileInfo::exists(name))
        throw fileError(path, Engine::tr("The name is not in UTF-8. Rename the file or its folder."));
}

MappedFile::MappedFile(const std::string& path, int64_t mostBytes) {
    const auto file = std::make_shared<QFile>(QString::fromStdString(path));
    std::error_code ignored;
    requireUtf8Name(path);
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
        ++lostPages;
        if (fault->si_code != BUS_ADRERR ||
            mmap(page, pageSize, PROT_READ, MAP_FIXED | MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) == MAP_FAILED) {
            std::signal(number, SIG_DFL);
            std::raise(number);
        }
    };
    sigaction(SIGBUS, &action, nullptr);
}

ReadWatch::ReadWatch() : lostBefore_(lostPages) {}

void ReadWatch::requireWhole(const std::string& subject) const {
    if (lostPages != lostBefore_)
        throw fileError(subject, Engine::tr("Part of the file could not be read. Check its disk, and try again."));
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
    std::string stamp = fs::absolute(path, ignored);
    if (struct stat status{}; stat(path.c_str(), &status) == 0) {
        // A copy can be given the size and modification time of what it replaces, but not its time of change.
        for (const int64_t number : {status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec,
                                     status.st_ctim.tv_sec, status.st_ctim.tv_nsec})
            stamp += '|' + std::to_string(number);
    }
    return stamp;
}

std::string contentHash(const std::string& path) {
    const ReadWatch watch;
    std::string hash = textHash(MappedFile(path).bytes);
    watch.requireWhole(path);
    return hash;
}

std::string textHash(std::string_view text) {
    return QCryptographicHash::hash(QByteArrayView(text.data(), std::ssize(text)), QCryptographicHash::Sha256)
        .toHex()
        .toStdString();
}

} // namespace rootscope
