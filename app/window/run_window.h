#pragma once

#include "app/recipe/recipe.h"

namespace rootscope {

class Analyzer;

/// Runs the window until the user quits, on the paths or else on the sample photo.
int runWindow(Analyzer& analyzer, Recipe recipe, QStringList paths);

} // namespace rootscope
