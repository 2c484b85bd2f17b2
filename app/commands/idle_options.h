#pragma once

#include "app/commands/arguments.h"

// Whether an option has an effect may hang on the others and on the inputs. Each of these throws a UsageError for one
// that would have none.
namespace rootscope {

/// For the methods that the command will work out.
void checkMethodOptions(const Arguments& arguments, const std::vector<MethodSettings>& methods);
void checkSketchOptions(const Arguments& arguments, const std::vector<MethodSettings>& methods);

/// `named` are the inputs, with folders as they were given; none for a data set. It may open the models.
void checkInputOptions(const Arguments& arguments, const std::vector<Request>& settings, const QStringList& named,
                       Analyzer& analyzer);

/// Of the view and the composition, for a figure that is written to this path.
void checkFigureOptions(const Arguments& arguments, const Recipe& recipe, const QString& path);

/// Of the settings, where a figure is all that comes of them.
void checkDrawnSettings(const Arguments& arguments, const Recipe& recipe);

/// Every method that the recipe's figure works out.
std::vector<MethodSettings> methodsDrawn(const Recipe& recipe);

} // namespace rootscope
