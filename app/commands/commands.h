#pragma once

#include <QStringList>

// Each takes its name and arguments, gives the exit status, and throws a UsageError for wrong usage.
namespace rootscope {

int inspectCommand(const QStringList& words);
int figureCommand(const QStringList& words);
int layersCommand(const QStringList& words);
int trainCommand(const QStringList& words);
int evaluateCommand(const QStringList& words);
int compareCommand(const QStringList& words);
int surveyCommand(const QStringList& words);
int fitCommand(const QStringList& words);
int benchCommand(const QStringList& words);
int doctorCommand(const QStringList& words);

/// With no command named. `commandList` is for its help.
int windowCommand(const QStringList& words, const QString& commandList);

/// As it was at the start, before any platform was chosen.
bool hasDisplay();

/// Runs the command that the words after the program's name ask for, reports any failure, and gives the exit status.
int runCommand(const QStringList& words);

/// Makes the application object, and runs the command that the arguments name.
int runProgram(int argc, char** argv);

} // namespace rootscope
