#include "app/compose/wording.h"

#include "app/recipe/options.h"
#include "engine/experiments/experiments.h"
#include "engine/pooling/gains.h"
#include "engine/pooling/typed.h"
#include "widgets/figure/typesetting.h"
#include "widgets/text.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace rootscope {
namespace {

/// Its own name, or else a preset's title. Empty if it has neither.
QString givenName(const MethodSettings& settings) {
    return settings.method().definition != nullptr ? titleOf(settings.method()) : qt(nameIn(settings.definition()));
}

/// Without its name, or the range of its slider.
QString bareDefinition(const MethodSettings& settings) {
    static const QRegularExpression range(R"(\s+in\s[^;]*)");
    return qt(withoutName(settings.definition())).remove(range).simplified();
}

/// The file's name; with its folder if another of the settings has a namesake, as checkpoints often do.
QString shortName(const Option<Setting>& option, const QString& value, const std::vector<Setting>& all) {
    const bool ambiguous = std::ranges::any_of(all, [&](const Setting& other) {
        return option.get(other) != value && QFileInfo(option.get(other)).fileName() == QFileInfo(value).fileName();
    });
    const QStringList parts = value.split('/', Qt::SkipEmptyParts);
    return parts.mid(parts.size() - (ambiguous ? 2 : 1)).join('/');
}

} // namespace

QString titleOf(const MethodSettings& settings) {
    const std::string text = settings.definition();
    if (text.empty())
        return titleOf(settings.method());
    const QString name = givenName(settings);
    if (settings.method().iterates()) {
        const size_t steps = parseSchedule(text).size();
        return !name.isEmpty() ? name
               : steps > 1     ? Text::tr("Schedule of %1 steps").arg(steps)
                               : '(' + bareDefinition(settings) + ')';
    }
    if (name.isEmpty())
        return bareDefinition(settings);
    const std::optional<Formula::Parameter> parameter = Formula(text).parameter();
    return parameter ? name + ", " + qt(parameter->name) + " = " + QString::number(parameter->value) : name;
}

QString describeMethod(const MethodSettings& settings) {
    QString title = literal(titleOf(settings));
    if (settings.method().iterates())
        return title + QString(", ~{k}\u00a0=\u00a0%1").arg(settings.iterations);
    if (settings.heeds(Parameter::Exponent) && settings.exponent != 0.5)
        return title + ", ~{p}\u00a0=\u00a0" + formatNumber(settings.exponent);
    return title;
}

QString describeAmong(const MethodSettings& settings, const std::vector<MethodSettings>& all) {
    const bool ambiguous = std::ranges::any_of(all, [&](const MethodSettings& other) {
        return bareDefinition(other) != bareDefinition(settings) && titleOf(other) == titleOf(settings);
    });
    return describeMethod(settings) + (ambiguous ? ", " + literal(bareDefinition(settings)) : "");
}

QString definitionInFull(const MethodSettings& settings) {
    if (const char* source = settings.method().source)
        return titleOf(settings) + " (" + source + ')';
    const QString named = givenName(settings).isEmpty() ? "" : givenName(settings) + ", ";
    if (settings.heeds(&MethodSettings::function))
        return named + "each singular value s replaced by " + bareDefinition(settings).replace(';', ',');
    return named + "the odd polynomial iteration (" + bareDefinition(settings) + ')';
}

QString methodInFull(const MethodSettings& settings) {
    const Method& method = settings.method();
    if (!settings.definition().empty())
        return definitionInFull(settings) + (method.iterates() ? QString(", %1 steps").arg(settings.iterations) : "");
    if (method.iterates())
        return titleOf(method) + QString(", %1 Newton-Schulz iterations").arg(settings.iterations);
    if (settings.heeds(Parameter::Exponent))
        return titleOf(method) + QString(", exponent %1").arg(settings.exponent);
    if (settings.heeds(Parameter::Tolerance))
        return titleOf(method) + QString(", tolerance %1").arg(settings.tolerance);
    return titleOf(method);
}

QString symbolOf(const MethodSettings& settings) {
    const bool root = settings.heeds(Parameter::Exponent) && settings.exponent == 0.5;
    return (root ? normalizations::exactRoot : settings.normalization()).symbol;
}

QString describeFloor(const Spectrum& spectrum, const MethodSettings& method) {
    const auto limit = method.normalization().limit;
    const double floor = limit != nullptr ? errorToExact(spectrum, limit(spectrum, method)) : 0;
    if (!(floor > 0.01))
        return {};
    return Text::tr("The features are so small that the method's fixed epsilon keeps it %1 from exact.")
        .arg(plainText(formatError(floor)));
}

QString describePooling(const MethodSettings& settings) {
    QString title = titleOf(settings.chosenPooling());
    if (!drawsSketch(settings))
        return title;
    return Text::tr("%1 of %2 values, seed %3")
        .arg(title, QString::number(settings.sketchSize()), QString::number(settings.seed));
}

QString describeDifference(const Setting& setting, const std::vector<Setting>& all) {
    QStringList parts;
    std::vector<MethodSettings> methods;
    std::ranges::transform(all, std::back_inserter(methods), &Setting::method);
    const QString method = describeAmong(setting.method, methods);
    if (std::ranges::any_of(methods,
                            [&](const MethodSettings& other) { return describeAmong(other, methods) != method; }))
        parts << method;
    if (all.size() < 2)
        return parts.join("");
    for (const Option<Setting>& option : settingOptions()) {
        const QString& name = option.field.name;
        const QString value = option.get(setting);
        if (QStringList{"method", "iterations", "exponent", "function", "coefficients"}.contains(name) ||
            std::ranges::all_of(all, [&](const Setting& other) { return option.get(other) == value; }))
            continue;
        if (name == "center")
            parts << (setting.method.center ? Text::tr("centred") : Text::tr("not centred"));
        else if (name == "layer" && value.isEmpty())
            parts << Text::tr("last layer");
        else
            parts << literal((name == "model" || name == "layer" ? "" : option.field.label.toLower() + ' ') +
                             shortName(option, value, all));
    }
    return parts.join(", ");
}

QString stemOf(const std::string& path) {
    return QFileInfo(qt(path)).completeBaseName();
}

QString formatError(double error) {
    return error < 1e-12  ? "0%"
           : error < 1e-5 ? "<0.001%"
                          : formatNumber(error, NumberFormat::Percent, error < 0.1 ? 2 : 3);
}

QString describePrecision(Precision precision, double error) {
    return Text::tr("%1, features about %2 from fp32").arg(nameOf(precision), plainText(formatError(error)));
}

} // namespace rootscope
