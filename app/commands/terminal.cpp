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

void write(FILE* stream, const QString& text, bool isProgress = false) {
    static std::mutex mutex;
    static bool progressShown = false;
    const std::lock_guard lock(mutex);
    if (std::exchange(progressShown, isProgress))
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

JsonList::~JsonList() {
    print(last_.isEmpty() ? "[]" : last_ + "\n]");
}

void JsonList::add(const QJsonObject& item) {
    const QString earlier = std::exchange(last_, QJsonDocument(item).toJson().trimmed());
    print(earlier.isEmpty() ? "[" : earlier + ',');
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
    const auto notice = [](const Message& message) {
        static std::atomic<const char*> last = nullptr;
        if (last.exchange(message.pattern) != message.pattern)
            complain(translated(message));
    };
    if (isatty(STDERR_FILENO) == 0)
        return {.notice = notice};
    return {.report =
                [timeLeft = TimeLeft()](const Message& message, double fraction) mutable {
                    write(errors,
                          translated(message).left(50) +
                              (fraction < 0 ? "…" : QString(" %1%").arg(qRound(100 * fraction))) +
                              timeLeft.describe(message, fraction),
                          true);
                },
            .notice = notice};
}

} // namespace rootscope
