#pragma once

#include "engine/core/progress.h"

#include <QJsonValue>
#include <QStringList>

namespace rootscope {

void print(const QString& text);
void printJson(const QJsonValue& value);
/// In columns; all but the first `textColumns` are set to the right.
void printTable(const QList<QStringList>& rows, int textColumns = 1);

/// One line on standard error.
void complain(const QString& line);

/// A line on standard error that rewrites itself, if that is a terminal.
Progress terminalProgress();

} // namespace rootscope
