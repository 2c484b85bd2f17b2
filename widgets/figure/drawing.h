#pragma once

#include <QImage>
#include <QPainterPath>
#include <QPen>

#include <variant>
#include <vector>

namespace rootscope {

struct Shape {
    QPainterPath path;
    QPen pen = Qt::NoPen;
    QBrush brush;
};

struct Face {
    QString family;
    bool bold = false, italic = false;

    /// At a fixed pixel size, unhinted, to be scaled: no screen's resolution then has a say in the result.
    [[nodiscard]] QFont font() const;
    static constexpr int nominalSize = 48;
};

struct TextRun {
    QString text;
    Face face;
    double size = 0;
    QColor color;
    QPointF origin;      ///< The start of the baseline.
    bool upright = true; ///< Otherwise it reads upwards.
};

struct Raster {
    QRectF rect;
    QImage image;
    double opacity = 1;
};

/// Marks at their final places, already clipped, that any paint device draws alike.
struct Drawing {
    std::vector<std::variant<Shape, TextRun, Raster>> marks;
    std::vector<QRectF> textBoxes; ///< Of each line of text, to check a layout by.

    void append(const Drawing& other);
    void addLine(QPointF from, QPointF to, const QPen& pen);
    void addRect(const QRectF& rect, const QPen& pen, const QBrush& brush = {});

    /// The one renderer: screen, file and clipboard all go through it.
    void paint(QPainter& painter) const;
};

} // namespace rootscope
