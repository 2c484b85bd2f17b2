#pragma once

#include <QStringList>

// Text files as people, Windows and spreadsheets save them.
namespace rootscope {

/// In UTF-8, or in UTF-16 with a byte order mark. Any line ending becomes a newline.
QString readText(const std::string& path);

/// The rows of a CSV file, with cells trimmed and empty rows left out. The separator is the comma, semicolon or tab
/// that the file uses most.
QList<QStringList> parseTable(const QString& text);

} // namespace rootscope
