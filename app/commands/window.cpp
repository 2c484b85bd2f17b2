#include "app/commands/arguments.h"
#include "app/commands/commands.h"
#include "app/commands/terminal.h"
#include "app/failure.h"
#include "app/window/run_window.h"
#include "engine/analysis/analyzer.h"
#include "engine/io/figure_mark.h"
#include "engine/io/file_kinds.h"
#include "engine/io/model_files.h"

namespace rootscope {
namespace {

/// Such a file is opened after the options are applied, and would undo them.
void refuseOptionsThatFilesReplace(const Arguments& arguments, const QStringList& paths) {
    QStringList ofModel = requestOptionNames();
    for (const char* kept : {"precision", "device", "region"})
        ofModel.removeOne(kept);
    for (const QString& path : paths) {
        const std::string file = path.toStdString();
        arguments.require(recipeOptionNames(),
                          !path.endsWith(".rootscope", Qt::CaseInsensitive) && !isExportedFigure(file),
                          "cannot be given with " + path + ", which brings its own settings");
        arguments.require(ofModel, !isHeadFile(file), "needs the head to be named with --head");
        arguments.require({"model", "head", "layer", "classes", "mean", "std", "stride", "heads", "origin"},
                          !looksLikeModel(file), "needs the model to be named with --model");
    }
}

/// How the Python package starts the window.
QCommandLineOption messageOption() {
    QCommandLineOption option("message", "What to open, as it would be sent to a window.", "json");
    option.setFlags(QCommandLineOption::HiddenFromHelp);
    return option;
}

Handover handoverFrom(const Arguments& arguments) {
    if (!arguments.has("message"))
        return {.paths = arguments.positional(0)};
    std::ignore = arguments.positional(0, 0);
    const std::optional<Handover> handover = Handover::parse(arguments.value("message").toUtf8());
    if (!handover)
        throw UsageError("--message is not a message for the window.");
    return *handover;
}

} // namespace

int windowCommand(const QStringList& words, const QString& commandList) {
    const Arguments arguments(
        words, "[COMMAND] [FILE or FOLDER]...",
        "Shows what square-root normalisation does to a network's features.\n"
        "With no command, it opens the window on photos, feature files, folders, a model or a "
        "recipe. Files alone go to a window that is open already.\n\nCommands, each with its own --help:" +
            commandList,
        recipeOptionNames(),
        {{"version", "Show the version."}, {"new-window", "Open a window even if one is open."}, messageOption()});
    if (arguments.has("version")) {
        print("Rootscope " ROOTSCOPE_VERSION);
        return 0;
    }
    Analyzer analyzer;
    Recipe recipe{arguments.cropped({Source()}), {arguments.setting(analyzer)}};
    arguments.applyTo(recipe.display, recipe.composition);
    refuseOptionsThatFilesReplace(arguments, arguments.positional(0));
    if (!hasDisplay())
        throw UsageError(
            "There is no display for the window. Without one, try: rootscope inspect PHOTO --figure figure.pdf");
    const Handover handover = handoverFrom(arguments);
    // Options set up a session of their own, which an open window could take only by losing its own.
    const bool hasOptions = std::ranges::any_of(words, [&](const QString& word) {
        return word.startsWith('-') && word != "--" && word != "--message" && !handover.paths.contains(word);
    });
    if (!hasOptions && !handover.paths.isEmpty() && handOver(windowSocket(), handover))
        return 0;
    return runWindow(analyzer, recipe, handover);
}

} // namespace rootscope
