#include "widgets/figure/drawing.h"

#include <QPainter>

namespace rootscope {
namespace {

void paintMark(QPainter& painter, const Shape& shape) {
    painter.setPen(shape.pen);
    painter.setBrush(shape.brush);
    painter.drawPath(shape.path);
}

void paintMark(QPainter& painter, const TextRun& run) {
    const QTransform outer = painter.transform();
    painter.translate(run.origin);
    painter.rotate(run.upright ? 0 : -90);
    painter.scale(run.size / Face::nominalSize, run.size / Face::nominalSize);
    painter.setFont(run.face.font());
    painter.setPen(run.color);
    painter.drawText(QPointF(), run.text);
    painter.setTransform(outer);
}

void paintMark(QPainter& painter, const Raster& raster) {
    painter.setOpacity(raster.opacity);
    painter.drawImage(raster.rect, raster.image);
    painter.setOpacity(1);
}

} // namespace

QFont Face::font() const {
    QFont font(family);
    font.setPixelSize(nominalSize);
    font.setBold(bold);
    font.setItalic(italic);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

void Drawing::append(const Drawing& other) {
    marks.insert(marks.end(), other.marks.begin(), other.marks.end());
    textBoxes.insert(textBoxes.end(), other.textBoxes.begin(), other.textBoxes.end());
}

void Drawing::addLine(QPointF from, QPointF to, const QPen& pen) {
    QPainterPath path(from);
    path.lineTo(to);
    marks.emplace_back(Shape{path, pen});
}

void Drawing::addRect(const QRectF& rect, const QPen& pen, const QBrush& brush) {
    QPainterPath path;
    path.addRect(rect);
    marks.emplace_back(Shape{path, pen, brush});
}

void Drawing::paint(QPainter& painter) const {
    painter.save();
    painter.setLayoutDirection(Qt::LeftToRight);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing | QPainter::LosslessImageRendering);
    for (const auto& mark : marks)
        std::visit([&](const auto& kind) { paintMark(painter, kind); }, mark);
    painter.restore();
}

} // namespace rootscope
