#pragma once

#include "tests/support/fixtures.h"

#include <QRegularExpression>

// The program's own table of commands and options, as its help gives it, so that tests meet each new one unasked.
namespace rootscope::testing {

inline QStringList commandNames() {
    QStringList names;
    for (const QString& line :
         run({"--help"}).out.section("Commands, each", 1).section("\n\n", 0, 0).split('\n').mid(1))
        names << line.simplified().section(' ', 0, 0);
    return names;
}

/// Each with what its value is called, such as “file”; nothing for a flag.
inline QMap<QString, QString> optionsOf(const QString& command) {
    QMap<QString, QString> options;
    const QRegularExpression line(R"(^  (--[a-z-]+)(?: <(\S+)>)?)", QRegularExpression::MultilineOption);
    for (const auto& match : line.globalMatch(run({command, "--help"}).out))
        options[match.captured(1)] = match.captured(2);
    return options;
}

} // namespace rootscope::testing
