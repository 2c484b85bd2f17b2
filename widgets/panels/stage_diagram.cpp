#include "widgets/panels/stage_diagram.h"

#include "widgets/figure/typesetting.h"
#include "widgets/text.h"

#include <QPainter>

namespace rootscope {
namespace {

constexpr int boxHeight = 20;
constexpr int arrowHeight = 6;

} // namespace

StageDiagram::StageDiagram(QWidget* parent) : QWidget(parent) {
    setAccessibleName(Text::tr("Stages of the method"));
}

void StageDiagram::setStages(const QList<Stage>& stages) {
    if (std::exchange(stages_, stages) == stages)
        return;
    QStringList spoken;
    for (const Stage& stage : stages)
        spoken << plainText(stage.name + ": " + stage.shape);
    setAccessibleDescription(spoken.join("; "));
    setFixedHeight(static_cast<int>(stages.size()) * (boxHeight + arrowHeight));
    update();
}

void StageDiagram::paintEvent(QPaintEvent* /*event*/) {
    const Style style{
        .fontSize = 11.5, .smallestFont = 8, .fills = true, .background = palette().color(QPalette::Base)};
    Drawing drawing;
    QRectF box(0.5, arrowHeight - 0.5, width() - 1, boxHeight);
    for (const Stage& stage : stages_) {
        QPainterPath outline;
        outline.addRoundedRect(box, 4, 4);
        drawing.marks.emplace_back(Shape{outline, style.thinPen(palette().color(QPalette::Mid)), style.background});
        if (&stage != &stages_.front()) {
            QPainterPath arrow;
            arrow.addPolygon(QPolygonF({{-4, -arrowHeight + 1}, {4, -arrowHeight + 1}, {0, -1}})
                                 .translated(box.center().x(), box.top()));
            drawing.marks.emplace_back(Shape{arrow, Qt::NoPen, style.mutedInk()});
        }
        const TextBlock shape(stage.shape, style, style.fontSize);
        shape.draw(drawing, {box.right() - 6, box.center().y()}, Qt::AlignRight | Qt::AlignVCenter, style.mutedInk());
        TextBlock(stage.name, style, style.fontSize, box.width() - shape.width() - 16)
            .draw(drawing, {box.left() + 6, box.center().y()}, Qt::AlignLeft | Qt::AlignVCenter, style.ink());
        box.translate(0, boxHeight + arrowHeight);
    }
    QPainter painter(this);
    drawing.paint(painter);
}

} // namespace rootscope
