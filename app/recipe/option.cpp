#include "app/recipe/option.h"

#include "widgets/text.h"

#include <QLocale>

namespace rootscope {

Codec<bool> flag() {
    const Codec<QString> names = oneOf({{"true"}, {"false"}});
    return {[](bool on) { return on ? "true" : "false"; },
            [=](const QString& text) { return names.parse(text) == "true"; },
            {.kind = Field::Kind::Flag}};
}

Codec<int> wholeNumber(int least, int most) {
    return {[](int value) { return QString::number(value); },
            [=](const QString& text) {
                bool parsed = false;
                const int value = text.toInt(&parsed);
                if (!parsed || value < least || value > most)
                    throw UsageError(Text::tr("“%1” is not a whole number from %2 to %3.")
                                         .arg(text, QString::number(least), QString::number(most)));
                return value;
            }};
}

Codec<double> realNumber(double least, double most, double step) {
    return {[](double value) { return printNumbers({value}); },
            [=](const QString& text) {
                bool parsed = false;
                const double value = text.toDouble(&parsed);
                if (!parsed || !(value >= least && value <= most))
                    throw UsageError(Text::tr("“%1” is not a number from %2 to %3.")
                                         .arg(text, QString::number(least), QString::number(most)));
                return value;
            },
            {.kind = step > 0 ? Field::Kind::Slider : Field::Kind::Text, .least = least, .most = most, .step = step}};
}

Codec<QString> anyText(const QList<Choice>& suggestions) {
    return {std::identity(), std::identity(), {.choices = suggestions}};
}

Codec<QString> oneOf(const QList<Choice>& choices) {
    return {std::identity(),
            [=](const QString& text) {
                QStringList values;
                std::ranges::transform(choices, std::back_inserter(values), &Choice::value);
                if (!values.contains(text))
                    throw UsageError(Text::tr("“%1” is not one of %2.").arg(text, values.join(", ")));
                return text;
            },
            {.kind = Field::Kind::Choice, .choices = choices}};
}

std::vector<double> parseNumbers(const QString& text, size_t count, double least, double most) {
    std::vector<double> numbers;
    for (const QString& part : text.split(','))
        numbers.push_back(realNumber(least, most).parse(part));
    if (numbers.size() != count)
        throw UsageError(
            Text::tr("“%1” is not %2 numbers with commas between them.").arg(text, QString::number(count)));
    return numbers;
}

QString printNumbers(const std::vector<double>& numbers) {
    QStringList parts;
    for (const double number : numbers)
        parts << QString::number(number, 'g', QLocale::FloatingPointShortest);
    return parts.join(',');
}

} // namespace rootscope
