#include "app/commands/commands.h"
#include "app/commands/terminal.h"
#include "app/failure.h"
#include "engine/core/tuning.h"

#include <QApplication>
#include <QImageReader>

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
    Command{"survey", surveyCommand, "Measure what normalisation does over a folder or data set"},
    Command{"layers", layersCommand, "List a model's layers, with their shapes"},
    Command{"train", trainCommand, "Fit a classifier to labelled photos"},
    Command{"evaluate", evaluateCommand, "Score such a classifier"},
    Command{"compare", compareCommand, "Tabulate the accuracy, size and time of several methods"},
    Command{"fit", fitCommand, "Fit a polynomial iteration to the spectra of your photos"},
    Command{"bench", benchCommand, "Time the stages, the methods or the window"},
    Command{"doctor", doctorCommand, "Check the GPU, and say what to do if it cannot be used"},
};

/// Null if the word names none.
const Command* commandNamed(const QString& word) {
    const auto* found = std::ranges::find_if(commands, [&](const Command& command) { return word == command.name; });
    return found == commands.end() ? nullptr : found;
}

QString commandList() {
    QString list;
    for (const Command& command : commands)
        list += QString("\n  %1%2").arg(command.name, -10).arg(command.summary);
    return list;
}

/// The archive's launcher puts its own libraries in front. The loader has read that, and ffmpeg must not inherit it.
void restoreLibraryPath() {
    constexpr const char* outer = "ROOTSCOPE_OUTER_LIBRARY_PATH";
    if (qEnvironmentVariableIsSet(outer))
        qputenv("LD_LIBRARY_PATH", qgetenv(outer));
}

} // namespace

bool hasDisplay() {
    static const bool present =
        !(qgetenv("DISPLAY") + qgetenv("WAYLAND_DISPLAY") + qgetenv("QT_QPA_PLATFORM")).isEmpty();
    return present;
}

int runCommand(const QStringList& words) {
    const Command* command = commandNamed(words.value(0));
    resetTerminal();
    try {
        const int status =
            command != nullptr ? command->run(words) : windowCommand(QStringList{"rootscope"} + words, commandList());
        requireOutputWritten();
        return status;
    } catch (const UsageError& error) {
        complain(describe(error) + QString(" See rootscope%1 --help.").arg(command != nullptr ? ' ' + words[0] : ""));
        return 2;
    } catch (const Cancelled&) {
        complain("Stopped. The same command carries on from here.");
        return 128 + cancellingSignal();
    } catch (const std::exception& error) {
        complain(describe(error));
        return 1;
    }
}

int runProgram(int argc, char** argv) {
    tuneProcess();
    restoreLibraryPath();
    std::signal(SIGXFSZ, SIG_IGN);       // A limit on file size is then an error like any full disk.
    QImageReader::setAllocationLimit(0); // The engine has its own limit for photos.
    QStringList words;
    for (int i = 1; i < argc; ++i)
        words << QString::fromLocal8Bit(argv[i]);
    const bool windowed = commandNamed(words.value(0)) != nullptr
                              ? words.contains("--window")
                              : !words.contains("--help") && !words.contains("--version");
    if (!hasDisplay() || !windowed) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");
    }
    if (!words.contains("--verbose"))
        silenceLibraries();
    int qtArgc = 1; // Qt would take options such as --title for its own.
    const QApplication application(qtArgc, argv);
    QApplication::setApplicationName("Rootscope");
    QApplication::setOrganizationName("Rootscope");
    QApplication::setApplicationVersion(ROOTSCOPE_VERSION);
    QGuiApplication::setDesktopFileName("org.rootscope.Rootscope");
    return runCommand(words);
}

} // namespace rootscope
