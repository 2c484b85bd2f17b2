#pragma once

#include "widgets/figure/figure.h"

namespace rootscope {

/// Users' text, safe to set.
QString latexText(const QString& text);

/// A label's part that comes from a file's name.
QString latexLabel(const QString& file);

/// A table environment. Its cells and caption are LaTeX already, and the first row is the heading.
QString latexTable(const QList<QStringList>& rows, int textColumns, const QString& caption, const QString& label);

/// A figure environment for one page of the file.
QString latexFigure(const Figure& figure, bool spansColumns, const QString& file, int page);

} // namespace rootscope
