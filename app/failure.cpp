#include "app/failure.h"

#include "engine/io/file_error.h"
#include "widgets/text.h"

#include <QRegularExpression>

namespace rootscope {

void fail(const QString& subject, const QString& text) {
    throw fileError(subject.toStdString(), "%1", {text.toStdString()});
}

QString translated(const Message& message) {
    return qt(message.format(QCoreApplication::translate("Engine", message.pattern).toStdString()));
}

QString withoutHashes(QString path) {
    return path.replace(QRegularExpression("/#[0-9a-f]{10}(?=/|$)"), "/…");
}

QString describe(const std::exception& failure) {
    if (const auto* error = dynamic_cast<const Error*>(&failure))
        return QString((error->subject.empty() ? "" : withoutHashes(qt(error->subject)) + ": ") +
                       translated(error->message()))
            .replace('\n', ' ');
    if (dynamic_cast<const std::bad_alloc*>(&failure) != nullptr)
        return Text::tr("There is not enough memory.");
    return QString(failure.what()).section('\n', 0, 0);
}

QString firstFew(const QStringList& lines) {
    return lines.mid(0, 4).join('\n') + (lines.size() > 4 ? "\n…" : "");
}

} // namespace rootscope
