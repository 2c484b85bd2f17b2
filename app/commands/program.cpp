#include "app/commands/arguments.h"
#include "app/commands/commands.h"
#include "app/commands/terminal.h"
#include "app/failure.h"
#include "app/heap.h"
#include "app/window/run_window.h"
#include "engine/analysis/analyzer.h"
#include "engine/io/files.h"

#include <QApplication>
#include <QLoggingCategory>

#include <csignal>

namespace rootscope {
namespace {

struct Command {
    const char* name;
    int (*run)(const QStringList&);
    const char* summary;
};

constexpr std::array commands{
    Command{"inspect", inspectCommand, "Analyse photos or feature files without a display"},
    Command{"figure", figureCommand, "Compose a figure for a paper"},
    Command{"layers", layersCommand, "List a model's layers, with their shapes"},
    Command{"train", trainCommand, "Fit a classifier to labelled photos"},
    Command{"evaluate", evaluateCommand, "Score such a classifier"},
    Command{"compare", compareCommand, "Tabulate the accuracy, size and time of several methods"},
    Command{"bench", benchCommand, "Time the stages, the methods or the window"},
};

bool hasDisplay() {
    // As it was at the start, before any platform was chosen here.
    static const bool present =
        !(qgetenv("DISPLAY") + qgetenv("WAYLAND_DISPLAY") + qgetenv("QT_QPA_PLATFORM")).isEmpty();
    return present;
}

int windowCommand(const QStringList& words) {
    QString description = "Shows what square-root normalisation does to a network's features.\n"
                          "With no command, it opens the window on photos, feature files, folders, a model or a "
                          "recipe.\n\nCommands, each with its own --help:";
    for (const Command& command : commands)
        description += QString("\n  %1%2").arg(command.name, -10).arg(command.summary);
    const Arguments arguments(words, "[COMMAND] [FILE or FOLDER]...", description, Arguments::Takes::Recipe,
                              {{"version", "Show the version."}});
    if (arguments.has("version")) {
        print("Rootscope " ROOTSCOPE_VERSION);
        return 0;
    }
    Analyzer analyzer;
    Recipe recipe{{arguments.setting(analyzer)}};
    arguments.applyTo(recipe.view, recipe.composition);
    if (!hasDisplay())
        throw UsageError(
            "There is no display for the window. Without one, try: rootscope inspect PHOTO --figure figure.pdf");
    return runWindow(analyzer, recipe, arguments.positional(0));
}

} // namespace

int runProgram(int argc, char** argv) {
    std::signal(SIGXFSZ, SIG_IGN); // A limit on file size is then an error like any full disk.
    surviveShrinkingFiles();
    tuneHeap();
    QStringList words;
    for (int i = 0; i < argc; ++i)
        words << QString::fromLocal8Bit(argv[i]);
    const auto* command = std::ranges::find_if(commands, [&](const Command& c) { return words.value(1) == c.name; });
    const bool named = command != commands.end();
    if (named)
        words.removeFirst();
    const bool windowed =
        named ? words.contains("--window") : !words.contains("--help") && !words.contains("--version");
    if (!hasDisplay() || !windowed) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");
        silenceLibraries();
    }
    // Decoders and the platform chat about what is no fault, and a fault gets one line of our own.
    QLoggingCategory::setFilterRules("*.warning=false\n*.info=false");
    int qtArgc = 1; // Qt would take options such as --title for its own.
    const QApplication application(qtArgc, argv);
    QApplication::setApplicationName("Rootscope");
    QApplication::setOrganizationName("Rootscope");
    QApplication::setApplicationVersion(ROOTSCOPE_VERSION);
    QGuiApplication::setDesktopFileName("org.rootscope.Rootscope");
    try {
        return named ? command->run(words) : windowCommand(words);
    } catch (const UsageError& error) {
        complain(describe(error) + QString(" See rootscope%1 --help.").arg(named ? ' ' + words[0] : ""));
        return 2;
    } catch (const std::exception& error) {
        complain(describe(error));
        return 1;
    }
}

} // namespace rootscope
