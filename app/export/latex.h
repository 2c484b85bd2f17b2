#pragma once

#include "widgets/figure/figure.h"

namespace rootscope {

/// Users' text, safe to set.
QString latexText(const QString& text);

/// A label's part that comes from a file's name.
QString latexLabel(const QString& file);

/// A figure environment for one page of the file.
QString latexFigure(const Figure& figure, bool spansColumns, const QString& file, int page);

} // namespace rootscope
