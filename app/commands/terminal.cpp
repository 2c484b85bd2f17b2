#include "app/commands/terminal.h"

#include "app/failure.h"
#include "app/time_left.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <unistd.h>

namespace rootscope {
namespace {

FILE* const errors = stderr;
bool progressShown = false;

void write(FILE* stream, const QString& text) {
    if (std::exchange(progressShown, false))
        std::fputs("\r\033[K", errors);
    std::fputs(text.toLocal8Bit().constData(), stream);
    std::fflush(stream);
}

} // namespace

void print(const QString& text) {
    write(stdout, text + '\n');
}

void printJson(const QJsonValue& value) {
    write(stdout, (value.isArray() ? QJsonDocument(value.toArray()) : QJsonDocument(value.toObject())).toJson());
}

void printTable(const QList<QStringList>& rows, int textColumns) {
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], row[i].size());
    }
    for (QStringList row : rows) {
        for (qsizetype i = 0; i < row.size(); ++i)
            row[i] = i >= textColumns     ? row[i].rightJustified(widths[i])
                     : i + 1 < row.size() ? row[i].leftJustified(widths[i])
                                          : row[i];
        print(row.join("  "));
    }
}

void silenceLibraries() {
    if (FILE* nowhere = std::fopen("/dev/null", "w"))
        stderr = nowhere;
}

void complain(const QString& line) {
    write(errors, "rootscope: " + line + '\n');
}

Progress terminalProgress() {
    if (isatty(STDERR_FILENO) == 0)
        return {};
    return {.report = [timeLeft = TimeLeft()](const Message& message, double fraction) mutable {
        write(errors, translated(message).left(50) +
                          (fraction < 0 ? "…" : QString(" %1%").arg(qRound(100 * fraction))) +
                          timeLeft.describe(message, fraction));
        progressShown = true;
    }};
}

} // namespace rootscope
