#include "app/commands/idle_options.h"

#include "app/commands/terminal.h"
#include "app/failure.h"
#include "app/views/compose.h"
#include "app/views/view.h"
#include "app/views/view_options.h"
#include "engine/experiments/experiments.h"
#include "engine/pooling/typed.h"
#include "widgets/figure/formats.h"

#include <QFontDatabase>

namespace rootscope {
namespace {

/// Whether the figure, drawn from stand-ins, changes if the option is left out or set to its most.
bool altersFigure(const Arguments& arguments, const QString& name, const Recipe& recipe) {
    const Option<Recipe> option = *recipeOptions().find(name);
    const Options<Setting> ofSetting = settingOptions();
    QStringList others{arguments.unasked(name)};
    if (option.field.most > option.field.least)
        others << QString::number(option.field.most);
    const Figure figure = compose(recipe).figure;
    return std::ranges::any_of(others, [&](const QString& value) {
        Recipe other = recipe;
        option.set(other, value);
        for (Setting& setting : ofSetting.find(name) != nullptr ? other.settings : std::span<Setting>())
            ofSetting.find(name)->set(setting, value);
        return compose(other).figure != figure;
    });
}

bool isDrawn(const Arguments& arguments, const QString& name, const Recipe& recipe) {
    const QString value = recipeOptions().find(name)->get(recipe);
    const bool holdsAnyway =
        std::ranges::count(viewNamed(recipe.composition.view).parts, value, &Part::id) > 0 ||
        (name == "center" && value == "true" && recipe.settings[0].method.method().preparation.center);
    // To tell several settings apart in their labels is no effect.
    const auto altersAlone = [&](const Setting& setting) {
        Recipe alone = recipe;
        alone.settings = {setting};
        alone.composition.rows.clear(); // They may be named after the other settings.
        return altersFigure(arguments, name, alone);
    };
    return holdsAnyway ||
           (altersFigure(arguments, name, recipe) && (name == "method" || !settingOptions().names().contains(name) ||
                                                      std::ranges::any_of(recipe.settings, altersAlone)));
}

/// Two sources stand for all, and one of them has a photo if any has.
Recipe sampleOf(const Recipe& recipe) {
    const auto withPhoto =
        std::ranges::find_if(recipe.sources, [](const Source& source) { return !photoUnder(source).empty(); });
    Recipe sample = recipe.of(distinct(
        std::vector{withPhoto != recipe.sources.end() ? *withPhoto : recipe.sources.front(), recipe.sources.back()}));
    if (recipe.composition.perPage == 1)
        sample.sources.resize(1);
    if (compose(sample).figure.rows.empty()) // Those picked are named after other sources.
        sample.composition.rows.clear();
    return sample;
}

} // namespace

void checkMethodOptions(const Arguments& arguments, const std::vector<MethodSettings>& methods) {
    const auto heeded = [&](Parameter parameter) {
        return std::ranges::any_of(methods, [&](const MethodSettings& method) { return method.heeds(parameter); });
    };
    arguments.require({"iterations"}, heeded(Parameter::Iterations),
                      "needs a method that iterates, such as pseudo-root");
    arguments.require({"exponent"}, heeded(Parameter::Exponent),
                      "needs --method exact: Newton iterations give only the exponent 0.5");
    arguments.require({"tolerance"}, heeded(Parameter::Tolerance), "needs --method fast-root");
    const auto typed = [&](std::string MethodSettings::*text) {
        return std::ranges::any_of(methods, [&](const MethodSettings& method) { return method.heeds(text); });
    };
    arguments.require({"function"}, typed(&MethodSettings::function), "needs --method custom");
    arguments.require({"coefficients"}, typed(&MethodSettings::coefficients), "needs --method polar");
    for (const MethodSettings& method : methods) {
        const auto steps = std::ssize(parseSchedule(method.coefficients));
        if (method.heeds(&MethodSettings::coefficients) && steps > method.iterations && !arguments.has("iterations"))
            remark(QString("Only %1 of the schedule's %2 steps are run. For all, pass --iterations %2.")
                       .arg(method.iterations)
                       .arg(steps));
    }
    arguments.require({"pooling", "center"}, !std::ranges::all_of(methods, &MethodSettings::readsClassToken),
                      "has no effect on the method class-token");
    const auto alwaysCentres = [](const MethodSettings& m) { return m.method().preparation.center; };
    if (arguments.has("no-center") && !methods.empty() && std::ranges::all_of(methods, alwaysCentres))
        throw UsageError("--no-center has no effect on " + qt(methods[0].name) + ", which always centres.");
}

void checkSketchOptions(const Arguments& arguments, const std::vector<MethodSettings>& methods) {
    arguments.require({"dimension", "seed"}, std::ranges::any_of(methods, drawsSketch),
                      "needs a sketch: --pooling ts, rm or srm");
}

void checkFigureOptions(const Arguments& arguments, const Recipe& recipe, const QString& path,
                        const QStringList& ofSettings) {
    const Recipe sample = sampleOf(recipe);
    std::vector<MethodSettings> methods;
    std::ranges::transform(recipe.settings, std::back_inserter(methods), &Setting::method);
    for (const QString& name : methodOptions().names()) {
        if (arguments.changes(name) && isDrawn(arguments, name, sample))
            arguments.accept(name);
    }
    checkMethodOptions(arguments, methods);
    arguments.require({"probe"},
                      !std::holds_alternative<ClassProbe>(recipe.display.probe) || !recipe.settings[0].head.empty() ||
                          std::ranges::any_of(recipe.sources, &Source::needsNetwork),
                      "needs a head to trace a class in feature files");
    const auto* location = std::get_if<LocationProbe>(&recipe.display.probe);
    const int perPage = recipe.composition.perPage;
    arguments.require({"probe"},
                      location == nullptr || !location->photo ||
                          (*location->photo < std::ssize(recipe.sources) && perPage == 0),
                      "names a photo that is not on the page");
    arguments.require({"pair"}, recipe.sources.size() == 2 && perPage == 0, "needs two inputs on one page");
    arguments.accept("probe"); // Every view takes one.
    for (const QString& name : displayOptions().names() + ofSettings + QStringList{"counts", "colorbars", "pair"}) {
        if (!arguments.changes(name) || isDrawn(arguments, name, sample))
            continue;
        QStringList heeding;
        for (const View& view : allViews()) {
            Recipe other = sample;
            other.composition = {
                .view = view.id, .counts = sample.composition.counts, .colorBars = sample.composition.colorBars};
            if (altersFigure(arguments, name, other))
                heeding << view.id;
        }
        arguments.require({name}, false,
                          "has no effect on this figure" +
                              (heeding.isEmpty() ? "" : ". It has with --template " + heeding.join(", ")));
    }
    const bool pictures = std::ranges::any_of(compose(sample).figure.rows, [](const Row& row) {
        return std::holds_alternative<Map>(row.panels.front().content);
    });
    arguments.require({"dpi"}, pictures || (formatOf(path) != Format::Pdf && formatOf(path) != Format::Svg),
                      "has no effect on a PDF or SVG that holds only plots");
    const QString& font = recipe.composition.font;
    arguments.require(
        {"font"}, font == "sans" || font == "serif" || QFontDatabase::families().contains(font, Qt::CaseInsensitive),
        "names no installed family");
}

} // namespace rootscope
