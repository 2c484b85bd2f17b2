#pragma once

#include "app/recipe/option.h"
#include "app/recipe/recipe.h"

namespace rootscope {

Options<Request> requestOptions();
Options<View> viewOptions();
Options<Composition> compositionOptions();

/// All three, on a recipe's first cell, view and composition.
Options<Recipe> recipeOptions();

QString titleOf(const Method& method);
QString titleOf(Pooling pooling);

} // namespace rootscope
