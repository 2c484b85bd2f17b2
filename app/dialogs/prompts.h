#pragma once

#include "app/recipe/recipe.h"
#include "app/session/runner.h"

class QWidget;

namespace rootscope {

// Small parts that the main window and its dialogs share.

/// The filters read “Name (*.ending)”. A name typed without an ending gets the chosen one before the dialog checks
/// whether it would overwrite something. Empty if the user thinks better of it.
QString askForPath(QWidget* parent, const QString& title, const QString& name, const QStringList& filters);

QString askForFigurePath(const Recipe& recipe, QWidget* parent);

/// Yes or no.
bool confirm(QWidget* parent, const QString& question);

/// Shows the runner's newest long job, and cancels just that.
QWidget* activityBarFor(Runner& runner);
/// The same for one job, which must outlive the bar's use.
QWidget* activityBarFor(Runner& runner, const Job& job);

} // namespace rootscope
