#include "app/commands/arguments.h"

#include "app/commands/terminal.h"
#include "app/recipe/consent.h"
#include "app/views/view_options.h"
#include "engine/analysis/analyzer.h"
#include "engine/io/file_kinds.h"

namespace rootscope {
namespace {

template <class Owner>
void declare(QCommandLineParser& parser, const Options<Owner>& options, const QStringList& takes) {
    for (const Option<Owner>& option : options) {
        const Field& field = option.field;
        const QString initial = option.get(Owner());
        // One that is not taken is still parsed, so that its refusal can say more than that it is unknown.
        const auto add = [&](QCommandLineOption declared, bool listed = true) {
            declared.setFlags(listed && takes.contains(field.name) ? QCommandLineOption::Flags()
                                                                   : QCommandLineOption::HiddenFromHelp);
            parser.addOption(declared);
        };
        if (field.kind == Field::Kind::Flag) {
            add({field.name, field.help});
            add({"no-" + field.name, "The opposite of --" + field.name + '.'}, initial == "true");
            continue;
        }
        QStringList choices;
        std::ranges::transform(field.choices, std::back_inserter(choices), &Choice::value);
        const QString listed = choices.isEmpty() ? ""
                                                 : (field.kind == Field::Kind::Choice ? " One of " : " Such as ") +
                                                       choices.join(", ") + '.';
        add({field.name, field.help + listed + (initial.isEmpty() ? "" : " Default: " + initial + '.'), "value"});
    }
}

QStringList givenFor(const QCommandLineParser& parser, const Field& field) {
    if (field.kind != Field::Kind::Flag)
        return parser.values(field.name);
    if (parser.isSet(field.name) && parser.isSet("no-" + field.name))
        throw UsageError(QString("--%1 and --no-%1 are both given.").arg(field.name));
    return parser.isSet("no-" + field.name) ? QStringList{"false"}
           : parser.isSet(field.name)       ? QStringList{"true"}
                                            : QStringList();
}

[[noreturn]] void failAsRepeated(const QString& name) {
    throw UsageError("--" + name + " is repeated, which this command does not allow.");
}

/// Gives the earlier values of those that changed.
template <class Owner>
QMap<QString, QString> apply(const QCommandLineParser& parser, const Options<Owner>& options, Owner& owner) {
    QMap<QString, QString> changed;
    for (const Option<Owner>& option : options) {
        const QStringList given = givenFor(parser, option.field);
        if (given.size() > 1)
            failAsRepeated(option.field.name);
        const QString before = option.get(owner);
        if (!given.isEmpty())
            option.set(owner, given[0]);
        if (option.get(owner) != before)
            changed[option.field.name] = before;
    }
    return changed;
}

using Edit = std::function<void(Setting&)>;

/// One for each combination of the values of repeated options.
std::vector<Edit> editsOf(const QCommandLineParser& parser, const QStringList& names) {
    std::vector<Edit> edits{[](Setting&) {}};
    for (const Option<Setting>& option : settingOptions()) {
        const QStringList given = givenFor(parser, option.field);
        if (given.isEmpty() || !names.contains(option.field.name))
            continue;
        for (const Edit& earlier : std::exchange(edits, {})) {
            for (const QString& value : given)
                edits.emplace_back([=](Setting& setting) {
                    earlier(setting);
                    option.set(setting, value);
                });
        }
    }
    return edits;
}

/// Naming just the models that a recipe has is consent to them, and changes nothing.
bool namesJustTheirModels(const QStringList& named, const std::vector<Setting>& settings) {
    QSet<QString> used;
    for (const Setting& setting : settings) {
        const auto found =
            std::ranges::find_if(named, [&](const QString& name) { return isSameModel(name, qt(setting.model.name)); });
        if (found == named.end())
            return false;
        used << *found;
    }
    return used.size() == named.size();
}

bool differOnlyInIdleText(const Setting& setting, const Setting& other) {
    Setting alike = other;
    for (const auto text : {&MethodSettings::function, &MethodSettings::coefficients}) {
        if (!other.method.heeds(text))
            alike.method.*text = setting.method.*text;
    }
    return other != setting && alike == setting;
}

} // namespace

QStringList requestOptionNames() {
    return sourceOptions().names() + settingOptions().names();
}

QStringList recipeOptionNames() {
    return recipeOptions().names();
}

QStringList without(QStringList names, const QStringList& others) {
    names.removeIf([&](const QString& name) { return others.contains(name); });
    return names;
}

Arguments::Arguments(const QStringList& words, const QString& usage, const QString& description, QStringList takes,
                     const QList<QCommandLineOption>& own)
    : command_(words[0]), takes_(std::move(takes)) {
    parser_.setApplicationDescription(description);
    parser_.addOption({{"h", "help"}, "Show this help."});
    parser_.addOption({"verbose", "Also show what Qt and the other libraries print."});
    parser_.addOptions(own);
    Options<Setting> ofSetting = settingOptions();
    if (!takes_.contains("model")) // With no network to run, the others are simply unknown.
        std::erase_if(ofSetting, [&](const Option<Setting>& option) { return !takes_.contains(option.field.name); });
    else
        declare(parser_, sourceOptions(), takes_);
    declare(parser_, ofSetting, takes_);
    if (takes_.contains("template")) {
        declare(parser_, displayOptions(), takes_);
        declare(parser_, compositionOptions(), takes_);
    }
    if (!parser_.parse(words))
        throw UsageError(parser_.errorText());
    if (parser_.isSet("help")) {
        print("Usage: rootscope " + usage + " [options]\n\n" + parser_.helpText().section('\n', 1));
        requireOutputWritten();
        std::exit(0);
    }
    for (const QCommandLineOption& option : own) {
        const QString name = option.names().front();
        if (has(name) && (option.valueName().isEmpty() || values(name) != option.defaultValues()))
            changed_[name] = {};
    }
}

QString Arguments::value(const QString& name) const {
    if (values(name).size() > 1)
        failAsRepeated(name);
    if (has(name) && parser_.value(name).isEmpty())
        throw UsageError("--" + name + " is empty.");
    return parser_.value(name);
}

int Arguments::number(const QString& name, int least, int most) const {
    const QString text = value(name);
    try {
        return wholeNumber(least, most).parse(text);
    } catch (const UsageError& error) {
        throw UsageError(name + ": " + error.what());
    }
}

QStringList Arguments::positional(qsizetype least, qsizetype most) const {
    QStringList given = parser_.positionalArguments();
    if (given.size() < least)
        throw UsageError("An input is missing.");
    if (given.size() > most)
        throw UsageError("There is one argument too many: " + given[most]);
    return given;
}

std::vector<Setting> Arguments::settings(Analyzer& analyzer, const QStringList& inputs,
                                         const std::optional<Recipe>& recipe) const {
    const bool restored = recipe.has_value();
    const std::vector<Setting> base = recipe ? recipe->settings : std::vector{Setting()};
    const bool choosesModel =
        has("model") && !(restored && !has("head") && namesJustTheirModels(values("model"), base));
    const std::vector<Edit> edits = editsOf(parser_, without(requestOptionNames(), {choosesModel ? "" : "model"}));
    const bool runsNetwork = inputs.isEmpty() || !std::ranges::all_of(inputs, [](const QString& input) {
                                 return isFeatureFile(input.toStdString());
                             });
    std::vector<Setting> settings;
    for (const Setting& start : base) {
        for (const Edit& edit : edits) {
            Setting setting = start;
            edit(setting);
            const bool headDecides = !setting.head.empty() && (has("head") || choosesModel);
            if (headDecides || (choosesModel && runsNetwork))
                setting = analyzer.withFileDefaults(setting, terminalProgress());
            // A head replaces all settings with its own, and those are then what an option may differ from.
            Setting unasked = headDecides ? start.asTrained(setting) : start;
            unasked.model.name = (headDecides ? setting : start).model.name;
            edit(setting);
            noteChanges(unasked, setting);
            // Several functions make several settings only of the method that takes one.
            if (std::ranges::none_of(settings,
                                     [&](const Setting& other) { return differOnlyInIdleText(other, setting); }))
                settings.push_back(setting);
        }
    }
    if (has("region") && cropped({{}}) != std::vector<Source>(1))
        changed_["region"] = {};
    require(without(requestOptionNames(), takes_), false,
            takes_.contains("head") && !takes_.contains("size")
                ? "cannot be given to " + command_ + ", which follows the head"
                : "has no effect on " + command_);
    if (!runsNetwork)
        return settings;
    // The settings of a recipe are a file's word, and so is the model of a head.
    const bool fromFiles = restored || has("head");
    for (const Demand& demand : fromFiles ? demandsOf(settings, values("model"), analyzer) : QList<Demand>())
        fail({}, demand.describe() + " To agree, pass --model " + demand.model);
    return settings;
}

void Arguments::noteChanges(Setting before, Setting after) const {
    // To spell out a method's own pooling or dimension changes nothing.
    const Method& method = after.method.method();
    for (MethodSettings* settings : {&before.method, &after.method}) {
        settings->pooling = settings->pooling.value_or(method.pooling);
        settings->dimension = settings->dimension.value_or(method.dimension);
    }
    if (isSameModel(qt(before.model.name), qt(after.model.name)))
        before.model.name = after.model.name;
    for (const Option<Setting>& option : settingOptions()) {
        if (!givenFor(parser_, option.field).isEmpty() && option.get(before) != option.get(after))
            changed_[option.field.name] = option.get(before);
    }
}

Setting Arguments::setting(Analyzer& analyzer, const QStringList& inputs) const {
    if (values("region").size() > 1)
        failAsRepeated("region");
    for (const Option<Setting>& option : settingOptions()) {
        if (givenFor(parser_, option.field).size() > 1)
            failAsRepeated(option.field.name);
    }
    return settings(analyzer, inputs).front();
}

std::vector<Source> Arguments::cropped(const std::vector<Source>& sources) const {
    std::vector<Source> all;
    for (const Source& source : sources) {
        for (const QString& region : values("region"))
            sourceOptions().find("region")->set(all.emplace_back(source), region);
    }
    return all.empty() ? sources : all;
}

void Arguments::applyTo(Display& display, Composition& composition) const {
    changed_.insert(apply(parser_, displayOptions(), display));
    changed_.insert(apply(parser_, compositionOptions(), composition));
    require(without(recipeOptionNames(), takes_), false, "has no effect on " + command_);
}

void Arguments::require(const QStringList& names, bool condition, const QString& otherwise) const {
    for (const QString& name : names) {
        if (!condition && changes(name))
            throw UsageError((has(name) ? "--" : "--no-") + name + ' ' + otherwise + '.');
    }
}

} // namespace rootscope
