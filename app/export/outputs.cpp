#include "app/export/outputs.h"

#include "app/failure.h"
#include "engine/io/file_kinds.h"
#include "widgets/text.h"

#include <QFileInfo>

namespace rootscope {

Outputs::Outputs(const QStringList& inputs) {
    for (const QString& input : inputs)
        inputs_.insert(QFileInfo(input).canonicalFilePath());
    inputs_.remove({});
}

void Outputs::check(const QString& path) const {
    if (inputs_.contains(QFileInfo(path).canonicalFilePath()))
        fail(path, Text::tr("This file is one of the inputs, so it is not overwritten. Choose another name."));
}

std::unique_ptr<AtomicFile> Outputs::open(const QString& path) const {
    check(path);
    makeFolder(QFileInfo(path).absolutePath().toStdString());
    return std::make_unique<AtomicFile>(path.toStdString());
}

void Outputs::write(const QString& path, const QByteArray& bytes) const {
    const auto file = open(path);
    file->device().write(bytes);
    file->commit();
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

void checkHeadPath(const QString& path, const Request& setting, const QString& dataset) {
    Outputs({qt(setting.model.name), qt(setting.model.classes), dataset}).check(path);
    const QFileInfo file(path);
    if (file.exists() && !isHeadFile(path.toStdString()) && (file.isDir() || file.size() > 0))
        fail(path, Text::tr("This exists and is not a head, so it is not overwritten. Choose another name."));
    makeFolder(file.absolutePath().toStdString());
    if (!QFileInfo(file.absolutePath()).isWritable())
        fail(path, Text::tr("The folder is not writable."));
}

} // namespace rootscope
