#pragma once

#include "app/recipe/recipe.h"
#include "app/window/hand_over.h"

namespace rootscope {

class Analyzer;

/// Runs the window until the user quits, on what is delivered or else on the sample photo.
int runWindow(Analyzer& analyzer, Recipe recipe, Delivery delivery);

} // namespace rootscope
