#pragma once

#include "engine/core/error.h"

#include <QStringList>

namespace rootscope {

/// A value or a combination of them that the user may not give.
struct UsageError : std::runtime_error {
    explicit UsageError(const QString& text) : std::runtime_error(text.toStdString()) {}
};

/// Throws an Error with text that is translated already.
[[noreturn]] void fail(const QString& subject, const QString& text);

QString translated(const Message& message);

/// With an ellipsis for each folder that a recipe or head knows only by its hash, and that was not found.
QString withoutHashes(QString path);

/// One line that names the file and the cause.
QString describe(const std::exception& failure);

/// As many of the lines as a banner has room for.
QString firstFew(const QStringList& lines);

inline QString qt(const std::string& text) {
    return QString::fromStdString(text);
}

} // namespace rootscope
