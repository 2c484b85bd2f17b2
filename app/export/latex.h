#pragma once

#include "app/compose/results.h"

namespace rootscope {

/// Users' text, safe to set.
QString latexText(const QString& text);

/// A figure environment for the file, with a caption that states the settings.
QString latexFigure(const Recipe& recipe, const Results& results, const Figure& figure, const QString& file);

} // namespace rootscope
