#include "app/commands/arguments.h"
#include "app/commands/commands.h"
#include "app/commands/idle_options.h"
#include "app/commands/terminal.h"
#include "app/compose/lineage.h"
#include "app/export/animation.h"
#include "app/export/export.h"
#include "app/export/recipe_file.h"
#include "app/failure.h"
#include "app/recipe/inputs.h"
#include "app/recipe/options.h"
#include "app/recipe/own_maps.h"
#include "app/views/compose.h"
#include "app/views/view.h"

namespace rootscope {
namespace {

/// Whether all its files are there, and as they were.
bool settle(StoredRecipe& stored, const Arguments& arguments, FailureLog& log) {
    for (const QString& folder : arguments.values("relocate"))
        stored.relocate(folder, terminalProgress());
    if (stored.astray.isEmpty() || (arguments.has("accept-changes") && !stored.anyMissing()))
        return true;
    for (const QString& line : stored.complaints())
        log.add(line + (stored.anyMissing() ? " Say where to look with --relocate FOLDER."
                                            : " Find the original with --relocate FOLDER, or pass --accept-changes."));
    return false;
}

struct FigureInputs {
    std::optional<Recipe> restored; ///< The first recipe among them.
    std::vector<Source> images;
    QStringList named; ///< Photos, feature files and folders, as the user or a recipe names them.
};

/// Nothing if a recipe's files are astray.
std::optional<FigureInputs> readInputs(const Arguments& arguments, FailureLog& log) {
    FigureInputs inputs;
    for (const QString& input : arguments.positional(1)) {
        std::optional<StoredRecipe> stored;
        if (!log.attempt([&] { stored = QFileInfo(input).isFile() ? readRecipe(input) : std::nullopt; }))
            continue;
        if (!stored) {
            inputs.named << input;
            for (const QString& file : expandFolders(
                     {input}, [&](const QString& line) { log.add(line); }, remark))
                inputs.images.push_back({file.toStdString()});
            continue;
        }
        if (!settle(*stored, arguments, log))
            return {};
        if (inputs.restored)
            remark(input + ": Only its images are taken. The settings are those of the first recipe.");
        else
            inputs.restored = stored->recipe;
        for (const Source& image : stored->recipe.sources) {
            inputs.images.push_back(image);
            inputs.named << qt(image.path);
        }
    }
    return inputs;
}

void annotate(Recipe& recipe, const Arguments& arguments) {
    Catalog catalog;
    for (const Source& source : recipe.sources)
        catalog.photos.push_back({source.path});
    addAnnotations(catalog, arguments.value("annotations").toStdString());
    for (const Message& note : catalog.notes)
        remark(translated(note));
    Recipe bare = recipe;
    bare.annotations.clear();
    recipe.annotations = annotationsIn(catalog);
    const std::vector<Source> example{recipe.sourceAt(recipe.annotations.firstKey())};
    bare.composition.rows.clear(); // They may be named after other sources.
    Recipe marked = bare.of(example);
    marked.annotations = recipe.annotations;
    arguments.require({"annotations"}, compose(marked).figure != compose(bare.of(example)).figure,
                      "needs a figure that shows photos");
}

/// Gives their ids.
QStringList applyTitles(const Arguments& arguments, Composition& composition) {
    QStringList ids;
    for (const QString& title : arguments.values("title")) {
        if (!title.contains('='))
            throw UsageError("--title takes ID=TEXT.");
        ids << title.section('=', 0, 0);
        composition.titles[ids.back()] = title.section('=', 1);
    }
    return ids;
}

QStringList titleIdsIn(const Figure& figure) {
    QStringList ids;
    for (const Row& row : figure.rows) {
        if (!row.label.isEmpty())
            ids << row.id;
        std::ranges::transform(row.panels, std::back_inserter(ids), &Panel::id);
    }
    ids.removeDuplicates();
    return ids;
}

} // namespace

int figureCommand(const QStringList& words) {
    const Arguments arguments(
        words, "figure INPUT... --out FILE",
        "Composes a figure from photos, folders, feature files, a recipe or an exported figure.\nRepeat --method, "
        "--layer, --model or any such option to compare its values.",
        without(recipeOptionNames(), {"pooling", "dimension"}),
        {{"out",
          "A .pdf, .svg, .png or .tiff file; with {name} in it, each image gets a file of its own. Or a .gif or .mp4 "
          "of the slider's course.",
          "file"},
         forceOption,
         noRecipeOption,
         {"title",
          "Replace the title of a panel or the label of a row, as ID=TEXT. The ids are the names of the files that "
          "--panels writes.",
          "id=text"},
         {"map", "Add a row of your own maps, as .npy or grey .png: a file, a folder, or a pattern with {name}.",
          "path"},
         {"annotations",
          "Draw the boxes and parts of CUB-200-2011, FGVC-Aircraft or Stanford Cars, or boxes from a CSV file.",
          "path"},
         {"data", "Write the numbers behind each panel as CSV and .npy.", "folder"},
         {"panels", "Write each panel as a file of its own.", "folder"},
         {"latex", "Write a figure environment whose caption states the settings.", "file"},
         {"relocate", "Look here, and below, for a recipe's files that have moved.", "folder"},
         {"accept-changes", "Use a recipe's files even if they have changed."}});
    ExportTarget target{.otherInputs = arguments.positional(1)};
    if (!arguments.has("out"))
        throw UsageError("--out is missing.");
    target.path = arguments.value("out");
    target.dataFolder = arguments.value("data");
    target.panelFolder = arguments.value("panels");
    target.latexPath = arguments.value("latex");
    target.withRecipe = !arguments.has("no-recipe");
    target.otherInputs << arguments.values("annotations");
    target.overwrite.any = arguments.has("force");

    FailureLog log(complain);
    const std::optional<FigureInputs> inputs = readInputs(arguments, log);
    if (!inputs)
        return 1;
    arguments.require({"relocate", "accept-changes"}, inputs->restored || !log.lines().isEmpty(),
                      "needs a recipe or an exported figure as input");
    QStringList files;
    for (const Source& image : inputs->images)
        files << qt(image.path);
    Analyzer analyzer;
    const std::vector<Setting> settings = arguments.settings(analyzer, files, inputs->restored);
    Recipe recipe = inputs->restored.value_or(Recipe{.composition = {.view = paperView}});
    recipe.sources = distinct(arguments.cropped(inputs->images));
    recipe.settings = distinct(settings);
    if (arguments.has("template"))
        recipe.composition.show(recipe.composition.view);
    arguments.applyTo(recipe.display, recipe.composition);
    if (recipe.sources.empty())
        return 1;
    if (arguments.has("annotations"))
        annotate(recipe, arguments);
    if (arguments.has("map")) {
        findOwnMaps(recipe, arguments.value("map"));
        arguments.require({"map"},
                          std::ranges::count(compose(recipe.of({recipe.sources[0]})).rows, "map", &RowChoice::id) > 0 &&
                              (recipe.composition.rows.isEmpty() || recipe.composition.rows.contains("map")),
                          "needs --template before-after, and the row map");
    }
    arguments.require({"iterations", "exponent"}, !isAnimation(target.path) || recipe.settings.size() > 1,
                      "has no effect on an animation, which runs through all its values");
    checkInputOptions(arguments, settings, inputs->named, analyzer);
    // The others choose or run the model, or read the features, which every figure needs.
    checkFigureOptions(arguments, recipe, target.path,
                       without(settingOptions().names(),
                               {"model", "head", "precision", "device", "origin", "layout", "grid", "item"}));

    const QStringList titled = applyTitles(arguments, recipe.composition);
    QStringList ids;
    target.inspect = [&](const Figure& figure, const Recipe& page) {
        ids += titleIdsIn(figure);
        // An id may be of a later page.
        if (const QStringList unknown = without(titled, ids);
            !unknown.isEmpty() && page.sources.back() == recipe.sources.back())
            throw UsageError("--title: “" + unknown[0] + "” is not one of " + ids.mid(0, 20).join(", ") + '.');
        for (const Lineage& lineage : lineagesIn(figure))
            std::ranges::for_each(lineage.remarks, remark);
    };
    for (const QString& file : exportFigures(recipe, target, {analyzer}, log, terminalProgress()))
        print(file);
    return log.lines().isEmpty() ? 0 : 1;
}

} // namespace rootscope
