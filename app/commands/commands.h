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
int benchCommand(const QStringList& words);

/// Makes the application object, and runs the command that the arguments name.
int runProgram(int argc, char** argv);

} // namespace rootscope
