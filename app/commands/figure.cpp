#include "app/commands/arguments.h"
#include "app/commands/commands.h"
#include "app/commands/terminal.h"
#include "app/export/export.h"
#include "app/failure.h"
#include "app/recipe/inputs.h"
#include "app/recipe/recipe_file.h"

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

} // namespace

int figureCommand(const QStringList& words) {
    const Arguments arguments(
        words, "figure INPUT... --out FILE",
        "Composes a figure from photos, folders, feature files, a recipe or an exported figure.\nRepeat --method, "
        "--layer, --model or any such option to compare its values.",
        Arguments::Takes::Recipe,
        {{"out", "A .pdf, .svg, .png or .tiff file. With {name} in it, each image gets a file of its own.", "file"},
         {"per-page", "Make a contact sheet with so many images on each page.", "count"},
         {"title",
          "Replace the title of a panel or the label of a row, as ID=TEXT. The ids are the names of the files that "
          "--panels writes.",
          "id=text"},
         {"data", "Write the numbers behind each panel as CSV and .npy.", "folder"},
         {"panels", "Write each panel as a file of its own.", "folder"},
         {"latex", "Write a figure environment whose caption states the settings.", "file"},
         {"relocate", "Look here, and below, for a recipe's files that have moved.", "folder"},
         {"accept-changes", "Use a recipe's files even if they have changed."}});
    const QStringList inputs = arguments.positional(1);
    if (!arguments.has("out"))
        throw UsageError("--out is missing.");
    const ExportTarget target{
        arguments.value("out"),   arguments.has("per-page") ? arguments.number("per-page", 1, 100'000) : 0,
        arguments.value("data"),  arguments.value("panels"),
        arguments.value("latex"), inputs};

    FailureLog log(complain);
    std::optional<Recipe> restored;
    std::vector<Request> images;
    for (const QString& input : inputs) {
        std::optional<StoredRecipe> stored;
        if (!log.attempt([&] { stored = QFileInfo(input).isFile() ? readRecipe(input) : std::nullopt; }))
            continue;
        if (stored && !settle(*stored, arguments, log))
            return 1;
        if (stored) {
            restored = restored.value_or(stored->recipe);
            std::ranges::copy(stored->recipe.images(), std::back_inserter(images));
            continue;
        }
        for (const QString& file : expandFolders({input}, [&](const QString& line) { log.add(line); }))
            images.push_back({.input = file.toStdString()});
    }
    Recipe recipe = restored.value_or(Recipe{.cells = {Request()}, .composition = {.kind = Template::BeforeAfter}});
    Analyzer analyzer;
    const std::vector<Request> settings = arguments.settings(analyzer, recipe.settings());
    for (Request& image : images)
        image.crop = arguments.has("region") ? settings[0].crop : image.crop;
    recipe.setCells(images, settings);
    if (arguments.has("template"))
        recipe.composition.rows.clear(); // They were another template's.
    arguments.applyTo(recipe.view, recipe.composition);
    for (const QString& title : arguments.values("title")) {
        if (!title.contains('='))
            throw UsageError("--title takes ID=TEXT.");
        recipe.composition.titles[title.section('=', 0, 0)] = title.section('=', 1);
    }

    for (const QString& file : exportFigures(recipe, target, {analyzer}, log, terminalProgress()))
        print(file);
    return log.lines().isEmpty() ? 0 : 1;
}

} // namespace rootscope
