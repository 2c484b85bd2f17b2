#pragma once

#include "app/recipe/recipe.h"
#include "widgets/figure/style.h"
#include "widgets/panels/field.h"

namespace rootscope {

/// A publisher's measures, in points.
struct Page {
    double width;
    double mostHeight;
    double fontSize;
    double smallestFont;
    bool spansColumns;
    bool fixedHeight = false;
};

QList<Choice> pageChoices();

/// By name, or for a width such as 120mm, 12cm, 4.5in or 300pt. Throws a UsageError for anything else.
Page pageNamed(const QString& name);

Style printStyle(const Composition& composition, bool vector);

} // namespace rootscope
