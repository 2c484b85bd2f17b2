#include "app/commands/arguments.h"

#include "app/commands/terminal.h"
#include "app/recipe/options.h"
#include "engine/analysis/analyzer.h"

namespace rootscope {
namespace {

template <class Owner>
void declare(QCommandLineParser& parser, const Options<Owner>& options) {
    for (const Option<Owner>& option : options) {
        const Field& field = option.field;
        const QString initial = option.get(Owner());
        if (field.kind == Field::Kind::Flag) {
            parser.addOption({field.name, field.help});
            QCommandLineOption negation("no-" + field.name, "The opposite of --" + field.name + '.');
            negation.setFlags(initial == "true" ? QCommandLineOption::Flags() : QCommandLineOption::HiddenFromHelp);
            parser.addOption(negation);
            continue;
        }
        QStringList choices;
        std::ranges::transform(field.choices, std::back_inserter(choices), &Choice::value);
        const QString listed = choices.isEmpty() ? ""
                                                 : (field.kind == Field::Kind::Choice ? " One of " : " Such as ") +
                                                       choices.join(", ") + '.';
        parser.addOption(
            {field.name, field.help + listed + (initial.isEmpty() ? "" : " Default: " + initial + '.'), "value"});
    }
}

QStringList givenFor(const QCommandLineParser& parser, const Field& field) {
    if (field.kind != Field::Kind::Flag)
        return parser.values(field.name);
    return parser.isSet("no-" + field.name) ? QStringList{"false"}
           : parser.isSet(field.name)       ? QStringList{"true"}
                                            : QStringList();
}

template <class Owner>
void apply(const QCommandLineParser& parser, const Options<Owner>& options, Owner& owner) {
    for (const Option<Owner>& option : options) {
        for (const QString& value : givenFor(parser, option.field))
            option.set(owner, value);
    }
}

} // namespace

Arguments::Arguments(const QStringList& words, const QString& usage, const QString& description, Takes takes,
                     const QList<QCommandLineOption>& own) {
    parser_.setApplicationDescription(description);
    parser_.addOption({{"h", "help"}, "Show this help."});
    parser_.addOptions(own);
    declare(parser_, requestOptions());
    if (takes == Takes::Recipe) {
        declare(parser_, viewOptions());
        declare(parser_, compositionOptions());
    }
    if (!parser_.parse(words))
        throw UsageError(parser_.errorText());
    if (parser_.isSet("help")) {
        std::puts(qPrintable("Usage: rootscope " + usage + " [options]\n\n" + parser_.helpText().section('\n', 1)));
        std::exit(0);
    }
}

int Arguments::number(const QString& name, int least, int most) const {
    try {
        return wholeNumber(least, most).parse(value(name));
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

std::vector<Request> Arguments::settings(Analyzer& analyzer, const std::vector<Request>& defaults) const {
    using Edit = std::function<void(Request&)>;
    std::vector<Edit> variants{[](Request&) {}};
    for (const Option<Request>& option : requestOptions()) {
        const QStringList given = givenFor(parser_, option.field);
        if (given.isEmpty())
            continue;
        for (const Edit& earlier : std::exchange(variants, {})) {
            for (const QString& value : given)
                variants.emplace_back([=](Request& request) {
                    earlier(request);
                    option.set(request, value);
                });
        }
    }
    std::vector<Request> base;
    for (const Request& start : defaults) {
        for (const Edit& edit : variants) {
            Request& setting = base.emplace_back(start);
            edit(setting);
            if (has("head") || has("model")) {
                setting = analyzer.withFileDefaults(setting, terminalProgress());
                edit(setting);
            }
        }
    }
    // An option that would change nothing is more likely a mistake than a wish.
    if (has("exponent") && std::ranges::none_of(base, [](const Request& r) {
            return r.method.name == "exact" || r.method.exponent == 0.5;
        }))
        throw UsageError("--exponent needs --method exact: Newton iterations give only the exponent 0.5.");
    if (has("resize") && std::ranges::none_of(base, [](const Request& r) { return r.framing.fit == Fit::Crop; }))
        throw UsageError("--resize needs --fit crop.");
    return base;
}

Request Arguments::setting(Analyzer& analyzer) const {
    const std::vector<Request> all = settings(analyzer);
    if (all.size() > 1)
        throw UsageError("An option is repeated, which this command does not allow.");
    return all[0];
}

void Arguments::applyTo(View& view, Composition& composition) const {
    apply(parser_, viewOptions(), view);
    apply(parser_, compositionOptions(), composition);
}

} // namespace rootscope
