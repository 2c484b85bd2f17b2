#include "engine/io/class_names.h"

#include "engine/core/error.h"
#include "engine/io/tables.h"
#include "imagenet_classes.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace rootscope {
namespace {

using Rows = QList<QStringList>;

Rows rowsOfJson(const QString& text) {
    QJsonParseError failure{};
    const QJsonDocument document = QJsonDocument::fromJson(text.toUtf8(), &failure);
    if (failure.error != QJsonParseError::NoError)
        throw Error(Engine::tr("The file is damaged: %1."), {failure.errorString().toStdString()});
    // Keras lists each class as its synset and then its name.
    const auto textOf = [](const QJsonValue& value) {
        return (value.isArray() ? value[value.toArray().size() - 1] : value).toVariant().toString();
    };
    Rows rows;
    for (const auto& name : document.array())
        rows << QStringList{textOf(name)};
    const QJsonObject object = document["id2label"].toObject(document.object());
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        rows << (entry->isDouble() ? QStringList{textOf(*entry), entry.key()}
                                   : QStringList{entry.key(), textOf(*entry)});
    return rows;
}

/// Lines such as CUB's, “1 001.Black_footed_Albatross”, are split after the number, if that is what they all are.
Rows rowsOfLines(const QString& text) {
    static const QRegularExpression numbered(R"(^(\d+|n\d{8})[\s,;:]+(.+)$)");
    Rows whole;
    Rows split;
    for (const QString& line : text.split('\n')) {
        if (!line.trimmed().isEmpty())
            whole << QStringList{line.trimmed()};
        if (const auto match = numbered.match(line.trimmed()); match.hasMatch())
            split << match.capturedTexts().mid(1);
    }
    return split.size() == whole.size() ? split : whole;
}

/// The position of each row, if the column counts them from 0 or from 1.
std::optional<std::vector<qsizetype>> positionsIn(const Rows& rows, qsizetype column) {
    std::vector<qsizetype> numbers;
    for (const QStringList& row : rows) {
        bool parsed = false;
        const double number = row.value(column).toDouble(&parsed);
        if (!parsed || !(number >= 0 && number <= static_cast<double>(rows.size())))
            return {};
        numbers.push_back(static_cast<qsizetype>(number));
    }
    const qsizetype first = std::ranges::min(numbers);
    std::vector<bool> taken(rows.size() + 1);
    for (qsizetype& number : numbers) {
        if (taken[number -= first])
            return {};
        taken[number] = true;
    }
    return taken.back() ? std::nullopt : std::optional(numbers);
}

std::vector<std::string> namesOf(Rows rows, size_t count, bool mayHaveHeading) {
    static const QRegularExpression nameHeading("^(class)?[ _]?(name|label|class|category|species)s?$",
                                                QRegularExpression::CaseInsensitiveOption);
    const auto surplus = rows.size() - static_cast<qsizetype>(count);
    qsizetype named = -1;
    // What stands above the names must end in a heading that says so.
    if (mayHaveHeading && surplus > 0 && (named = rows[surplus - 1].lastIndexOf(nameHeading)) >= 0)
        rows.remove(0, surplus);
    const auto requireAll = [count](size_t listed) {
        if (listed != count || count == 0)
            throw Error(Engine::tr("The file lists %1 names, but the classifier has %2 classes."),
                        {std::to_string(listed), std::to_string(count)});
    };
    requireAll(rows.size());
    const qsizetype width = rows[0].size();
    std::optional<std::vector<qsizetype>> positions;
    qsizetype numbers = -1;
    while (width > 1 && !positions && ++numbers < width)
        positions = positionsIn(rows, numbers);
    if (named < 0 || (positions && named == numbers)) {
        named = width - 1;
        while (named > 0 && ((positions && named == numbers) || rows[0][named].isEmpty()))
            --named;
    }
    std::vector<std::string> names(count);
    for (qsizetype i = 0; i < rows.size(); ++i)
        names[positions ? (*positions)[i] : i] = rows[i].value(named).toStdString();
    requireAll(count - std::ranges::count(names, ""));
    return names;
}

} // namespace

std::vector<std::string> readClassNames(const std::string& path, size_t count) try {
    const QString text = readText(path);
    const QString ending = QString::fromStdString(path).section('.', -1).toLower();
    const bool table = ending == "csv" || ending == "tsv";
    return namesOf(ending == "json" ? rowsOfJson(text)
                   : table          ? parseTable(text)
                                    : rowsOfLines(text),
                   count, ending != "json");
} catch (Error& error) {
    error.subject = path;
    throw;
}

std::vector<std::string> imageNetClassNames() {
    return {std::begin(imageNetClasses), std::end(imageNetClasses)};
}

} // namespace rootscope
