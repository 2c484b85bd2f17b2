#pragma once

#include "widgets/figure/drawing.h"
#include "widgets/figure/figure.h"
#include "widgets/figure/style.h"

// Markup: *{bold}, ~{italic}, ^{superscript}, _{subscript}. A newline ends a line, and a backslash makes the next
// character literal.
namespace rootscope {

/// Users' text goes through this, so that it stays text.
QString literal(const QString& text);

/// Markup as ordinary text, for tables and screen readers.
QString plainText(const QString& markup);

/// Text broken into lines that fit a width. What still does not fit ends in an ellipsis.
class TextBlock {
public:
    TextBlock(const QString& markup, const Style& style, double size, double width = 1e9, int mostLines = 1);

    [[nodiscard]] double width() const;
    [[nodiscard]] double height() const { return static_cast<double>(lines_.size()) * lineHeight(size_); }
    static double lineHeight(double size) { return 1.25 * size; }

    /// Puts the side or centre that `alignment` names at `anchor`. Turned text reads upwards, and is aligned in its own
    /// frame.
    void draw(Drawing& drawing, QPointF anchor, Qt::Alignment alignment, const QColor& color,
              bool turned = false) const;

    struct Span {
        QString text;
        Face face;
        double size = 0;
        double rise = 0;
    };
    using Line = std::vector<Span>;

private:
    void breakIntoLines(const Line& spans, const Style& style, double width, int mostLines);

    std::vector<Line> lines_;
    double size_;
};

} // namespace rootscope
