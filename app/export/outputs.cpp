#include "app/export/outputs.h"

#include "app/failure.h"
#include "engine/experiments/experiments.h"
#include "widgets/text.h"

#include <QFileInfo>

#include <filesystem>
#include <sys/stat.h>

namespace rootscope {

namespace {

/// The same for every way to spell a path, whether or not the file is there yet.
QString resolvedPath(const QString& path) {
    std::error_code ignored;
    return qt(std::filesystem::weakly_canonical(QFileInfo(path).absoluteFilePath().toStdString(), ignored));
}

[[noreturn]] void failAsWrittenTwice(const QString& path) {
    throw UsageError(Text::tr("%1: Two outputs would go to this one file.").arg(path));
}

} // namespace

Outputs::Outputs(const FilesRead& read, Overwrite overwrite) : overwrite_(std::move(overwrite)) {
    for (const QString& file : read.files) {
        if (const auto id = idOf(file))
            read_.insert(*id);
    }
    for (const QString& folder : read.folders) {
        if (QFileInfo(folder).isDir())
            readFolders_ << resolvedPath(folder);
    }
}

std::optional<Outputs::FileId> Outputs::idOf(const QString& path) {
    struct stat status {};
    if (stat(QFile::encodeName(path).constData(), &status) != 0)
        return {};
    return FileId(status.st_dev, status.st_ino);
}

bool Outputs::liesInReadFolder(const QString& path) const {
    // As a link, or as what that leads to.
    const QStringList places{resolvedPath(QFileInfo(path).absolutePath()) + '/', resolvedPath(path)};
    return std::ranges::any_of(readFolders_, [&](const QString& folder) {
        return places[0].startsWith(folder + '/') || places[1].startsWith(folder + '/');
    });
}

void Outputs::check(const QString& path, OutputKind kind) {
    requireUtf8Name(path.toStdString());
    const QString resolved = resolvedPath(path);
    if (const auto earlier = checked_.constFind(resolved); earlier != checked_.cend()) {
        if (*earlier != kind)
            failAsWrittenTwice(path);
        return;
    }
    if (const auto id = idOf(path)) {
        const QFileInfo file(path);
        if (read_.contains(*id))
            fail(path, Text::tr("This file is one of the inputs, so it is not overwritten. Choose another name."));
        if (!file.isFile())
            fail(path, translated({Engine::tr("This is not an ordinary file.")}));
        const bool foreign = file.size() > 0 && !isOfKind(path, kind);
        if (foreign && liesInReadFolder(path))
            fail(
                path,
                Text::tr("This file belongs to the model or data set, so it is not overwritten. Choose another name."));
        if (foreign && !overwrite_.any && path != overwrite_.confirmed) {
            Error error = question(
                "%1",
                {Text::tr("This exists and is not %1, so it is not overwritten. Choose another name, or pass --force.")
                     .arg(describeKind(kind))
                     .toStdString()});
            error.subject = path.toStdString();
            throw Error(error);
        }
    }
    checked_[resolved] = kind;
}

void Outputs::prepare(const QString& path, OutputKind kind) {
    check(path, kind);
    const QString folder = QFileInfo(path).absolutePath();
    makeFolder(folder.toStdString());
    if (!QFileInfo(folder).isWritable())
        fail(path, Text::tr("The folder is not writable."));
}

std::unique_ptr<AtomicFile> Outputs::open(const QString& path, OutputKind kind) {
    prepare(path, kind);
    if (written_.contains(resolvedPath(path)))
        failAsWrittenTwice(path);
    written_.insert(resolvedPath(path));
    return std::make_unique<AtomicFile>(path.toStdString());
}

void Outputs::write(const QString& path, OutputKind kind, const QByteArray& bytes) {
    const auto file = open(path, kind);
    file->device().write(bytes);
    file->commit();
}

void Outputs::removeStale(const QString& path, OutputKind kind) {
    check(path, kind);
    if (QFile file(path); file.exists() && !file.remove())
        fail(path, translated({Engine::tr("The file cannot be written: %1."), {file.errorString().toStdString()}}));
}

QString Outputs::uniqueName(const QString& name) {
    // Dots alone would name another folder; and some file systems do not tell case apart.
    const QString base = name.count('.') == name.size() ? "input" : name;
    QString unique = base;
    for (int number = 2; names_.contains(unique.toLower()); ++number)
        unique = base + '-' + QString::number(number);
    names_.insert(unique.toLower());
    return unique;
}

void prepareHeadPath(const QString& path, bool fineTuned, const FilesRead& read, const Overwrite& overwrite) {
    Outputs outputs(read, overwrite);
    outputs.prepare(path, fineTuned ? OutputKind::AnyHead : OutputKind::FrozenHead);
    if (fineTuned)
        outputs.check(qt(resumePath(path.toStdString())), OutputKind::FineTuningState);
}

} // namespace rootscope
