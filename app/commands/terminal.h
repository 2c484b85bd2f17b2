#pragma once

#include "engine/core/progress.h"

#include <QJsonValue>
#include <QStringList>

namespace rootscope {

void print(const QString& text);
void printJson(const QJsonValue& value);
/// In columns; all but the first `textColumns` are set to the right.
void printTable(const QList<QStringList>& rows, int textColumns = 1);

/// From here on, only this file writes to standard error. Image libraries print their own words for a fault there,
/// and each fault is to have one line.
void silenceLibraries();

/// One line on standard error.
void complain(const QString& line);

/// A line on standard error that rewrites itself, if that is a terminal.
Progress terminalProgress();

} // namespace rootscope
