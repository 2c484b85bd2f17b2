#pragma once

#include "app/recipe/recipe.h"
#include "app/window/hand_over.h"

namespace rootscope {

class Analyzer;

/// Runs the window until the user quits, on what is handed over or else on the sample photo.
int runWindow(Analyzer& analyzer, Recipe recipe, Handover handover);

} // namespace rootscope
