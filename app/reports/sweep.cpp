#include "app/reports/sweep.h"

#include "app/compose/wording.h"
#include "app/recipe/options.h"
#include "widgets/figure/typesetting.h"
#include "widgets/text.h"

#include <QRegularExpression>

namespace rootscope {
namespace {

bool namesNetwork(const QString& option) {
    return option == "model" || option == "head";
}

/// Each model brings its own layers and framing, and each method its own pooling, which is no variation of the user's.
bool varies(const Option<Setting>& option, const std::vector<Setting>& settings) {
    const QString& name = option.field.name;
    const bool ofMethod = name != "method" && methodOptions().find(name) != nullptr;
    QHash<QString, QString> valueIn;
    return std::ranges::any_of(settings, [&](const Setting& setting) {
        const QString kin =
            namesNetwork(name)
                ? ""
                : qt(setting.model.name + '|' + setting.head + '|' + (ofMethod ? setting.method.name : ""));
        if (!valueIn.contains(kin))
            valueIn[kin] = option.get(setting);
        return valueIn[kin] != option.get(setting);
    });
}

/// The same for all the settings of one line.
Setting lineOf(Setting setting, const Option<Setting>& option, const Setting& first) {
    if (namesNetwork(option.field.name))
        return {.method = setting.method};
    if (option.field.name == "method") {
        const MethodSettings own = std::exchange(setting.method, {});
        setting.method.center = own.center;
        setting.method.pooling = own.pooling;
    } else {
        option.set(setting, option.get(first));
    }
    return setting;
}

QString nameOfLine(const Setting& line, const std::vector<Setting>& lines, const QString& swept) {
    QStringList parts{describeFeaturesAmong(line, lines)};
    std::vector<MethodSettings> methods;
    std::ranges::transform(lines, std::back_inserter(methods), &Setting::method);
    const QString method = describeAmong(line.method, methods);
    if (std::ranges::any_of(methods,
                            [&](const MethodSettings& other) { return describeAmong(other, methods) != method; })) {
        const QString symbol = swept == "iterations" ? "k" : swept == "exponent" ? "p" : "none";
        parts << QString(method).remove(QRegularExpression(", ~\\{" + symbol + "\\}[^,]*"));
    }
    const Options<Setting> options = settingOptions();
    for (const QString name : {"tolerance", "dimension", "seed"}) {
        if (const Option<Setting>& option = *options.find(name); varies(option, lines))
            parts << option.field.label.toLower() + ' ' + option.get(line);
    }
    if (varies(*options.find("center"), lines))
        parts << (line.method.center ? Text::tr("centred") : Text::tr("not centred"));
    if (varies(*options.find("pooling"), lines))
        parts << titleOf(line.method.chosenPooling());
    parts.removeAll("");
    return parts.join(", ");
}

/// Each setting's place along the axis, in words.
QStringList placesOf(const std::vector<Setting>& settings, const Option<Setting>& option) {
    const QString& name = option.field.name;
    std::vector<MethodSettings> methods;
    std::vector<Setting> networks;
    for (const Setting& setting : settings) {
        methods.push_back(setting.method);
        networks.emplace_back().model.name = name == "head" ? setting.head : setting.model.name;
    }
    methods = distinct(methods);
    QStringList places;
    for (size_t index = 0; index < settings.size(); ++index)
        places << (namesNetwork(name) ? describeDifference(networks[index], networks)
                   : name == "method" ? describeAmong(settings[index].method, methods)
                                      : literal(option.get(settings[index])));
    return places;
}

void placeByDepth(Sweep& sweep) {
    sweep.axis = {.label = Text::tr("Relative depth"), .fromZero = false};
    for (SweepLine& line : sweep.lines) {
        for (size_t index = 0; index < line.settings.size(); ++index)
            line.x.push_back(static_cast<double>(index + 1) / static_cast<double>(line.settings.size()));
    }
}

void placeByValue(Sweep& sweep, const QStringList& places, const Field& field) {
    const auto numberIn = [](const QString& place) {
        bool isNumber = false;
        const double number = plainText(place).toDouble(&isNumber);
        return isNumber ? number : std::nan("");
    };
    const bool numeric =
        field.name != "layer" && !namesNetwork(field.name) && std::ranges::all_of(places, [&](const QString& place) {
            return place == "auto" || !std::isnan(numberIn(place));
        });
    sweep.axis = {.label = numeric || field.name == "layer" ? field.label : QString(),
                  .logarithmic = numeric && (field.name == "dimension" || field.name == "tolerance"),
                  .whole = numeric && field.name != "exponent" && field.name != "tolerance",
                  .categories = numeric ? QStringList() : places,
                  .fromZero = false};
    sweep.axis.categories.removeDuplicates();
    const auto xOf = [&](size_t setting) {
        const QString& place = places[static_cast<qsizetype>(setting)];
        return numeric ? numberIn(place) : static_cast<double>(sweep.axis.categories.indexOf(place));
    };
    for (SweepLine& line : sweep.lines) {
        std::ranges::sort(line.settings, {}, xOf);
        std::ranges::transform(line.settings, std::back_inserter(line.x), xOf);
    }
}

/// A method that the option has no bearing on is a level to compare the others with.
void stretchLevels(Sweep& sweep) {
    const std::vector<double> longest =
        std::ranges::max(sweep.lines, {}, [](const SweepLine& line) { return line.x.size(); }).x;
    for (SweepLine& line : sweep.lines) {
        if (line.x.size() == 1 && longest.size() > 1)
            line = {line.name,
                    line.style,
                    Marks::Line,
                    {line.settings[0], line.settings[0]},
                    {longest.front(), longest.back()}};
    }
}

/// Methods have no order, so no line joins them; and those at one place stand side by side.
void standApart(Sweep& sweep) {
    const auto count = static_cast<double>(sweep.lines.size());
    for (double place = 0; SweepLine & line : sweep.lines) {
        line.marks = Marks::Dots;
        for (double& x : line.x)
            x += 0.7 * ((place + 0.5) / count - 0.5);
        ++place;
    }
}

} // namespace

QString describeFeaturesAmong(const Setting& setting, std::vector<Setting> all) {
    for (Setting& other : all)
        other.method = setting.method;
    return describeDifference(setting, distinct(all));
}

QString sweptOption(const std::vector<Setting>& settings) {
    const Options<Setting> options = settingOptions();
    for (const QString& name :
         QStringList{"layer", "iterations", "exponent", "size", "dimension", "tolerance", "model", "head", "method"} +
             options.names()) {
        if (varies(*options.find(name), settings))
            return name;
    }
    return {};
}

Sweep sweepOf(const std::vector<Setting>& settings, const QString& optionName) {
    const Option<Setting> option = *settingOptions().find(optionName);
    Sweep sweep;
    std::vector<Setting> lines;
    for (size_t index = 0; index < settings.size(); ++index) {
        const Setting line = lineOf(settings[index], option, settings[0]);
        const size_t known = std::ranges::find(lines, line) - lines.begin();
        if (known == lines.size()) {
            lines.push_back(line);
            sweep.lines.push_back({.style = static_cast<int>(known)});
        }
        sweep.lines[known].settings.push_back(index);
    }
    for (size_t index = 0; index < lines.size(); ++index)
        sweep.lines[index].name = nameOfLine(lines[index], lines, optionName);
    const auto layerOf = [&](size_t index) { return settings[index].layer; };
    const auto hasOtherLayers = [&](const SweepLine& line) {
        return !std::ranges::equal(line.settings, sweep.lines[0].settings, {}, layerOf, layerOf);
    };
    if (optionName == "layer" && std::ranges::any_of(sweep.lines, hasOtherLayers))
        placeByDepth(sweep);
    else
        placeByValue(sweep, placesOf(settings, option), option.field);
    if (optionName == "method")
        standApart(sweep);
    else if (methodOptions().find(optionName) != nullptr)
        stretchLevels(sweep);
    return sweep;
}

} // namespace rootscope
