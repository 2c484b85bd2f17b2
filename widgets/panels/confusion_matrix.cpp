#include "widgets/panels/confusion_matrix.h"

#include "widgets/figure/typesetting.h"
#include "widgets/panels/form.h"
#include "widgets/text.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace rootscope {

ConfusionMatrix::ConfusionMatrix(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setMinimumSize(380, 300);
    setAccessibleName(Text::tr("Confusion matrix"));
}

void ConfusionMatrix::setCounts(const QStringList& classes, std::vector<std::vector<int>> counts) {
    classes_ = classes;
    counts_ = std::move(counts);
    picked_.reset();
    update();
}

QRectF ConfusionMatrix::grid() const {
    const bool roomForNames = (height() - 32) / std::max<qsizetype>(1, classes_.size()) >= 12;
    const double left = roomForNames ? std::min(170.0, width() / 3.0) : 26;
    const double side = std::min(width() - left - 8, height() - 32.0);
    return {left, 24, side, side};
}

QRectF ConfusionMatrix::cellRect(int truth, int predicted) const {
    const double side = grid().width() / static_cast<double>(classes_.size());
    return {grid().left() + predicted * side, grid().top() + truth * side, side, side};
}

std::optional<QPoint> ConfusionMatrix::cellAt(QPointF position) const {
    const QPointF at = (position - grid().topLeft()) / grid().width() * static_cast<double>(classes_.size());
    const bool inside =
        std::min(at.x(), at.y()) >= 0 && std::max(at.x(), at.y()) < static_cast<double>(classes_.size());
    return inside ? std::optional(QPoint(static_cast<int>(at.x()), static_cast<int>(at.y()))) : std::nullopt;
}

void ConfusionMatrix::paintEvent(QPaintEvent* /*event*/) {
    const Style style{.fontSize = 12, .fills = true, .background = palette().color(QPalette::Base)};
    QPainter painter(this);
    painter.fillRect(rect(), style.background);
    if (classes_.isEmpty())
        return;
    Drawing drawing;
    const double side = cellRect(0, 0).width();
    const double textSize = std::min(12.0, 0.75 * side);
    for (int truth = 0; truth < classes_.size(); ++truth) {
        const std::vector<int>& row = counts_[truth];
        const double total = std::reduce(row.begin(), row.end());
        for (int predicted = 0; predicted < classes_.size(); ++predicted) {
            if (row[predicted] == 0)
                continue;
            QColor color = style.seriesPen(truth == predicted ? BeforeStyle : AfterStyle).color();
            color.setAlphaF(static_cast<float>(0.15 + 0.85 * std::sqrt(row[predicted] / total)));
            drawing.addRect(cellRect(truth, predicted), Qt::NoPen, color);
            if (side >= 14)
                TextBlock(QString::number(row[predicted]), style, 0.85 * textSize)
                    .draw(drawing, cellRect(truth, predicted).center(), Qt::AlignCenter,
                          color.alphaF() > 0.7 ? style.background : style.ink());
        }
        if (grid().left() > 26)
            TextBlock(literal(classes_[truth]), style, textSize, grid().left() - 10)
                .draw(drawing, {grid().left() - 5, cellRect(truth, 0).center().y()}, Qt::AlignRight | Qt::AlignVCenter,
                      style.ink());
    }
    drawing.addRect(grid(), style.thinPen(style.gridInk()));
    if (picked_)
        drawing.addRect(cellRect(picked_->y(), picked_->x()), QPen(style.ink(), 2));
    TextBlock(Text::tr("True classes down, predicted across. Click a cell for its photos."), style, style.smallFont(),
              width())
        .draw(drawing, {width() / 2.0, 4}, Qt::AlignHCenter | Qt::AlignTop, style.mutedInk());
    drawing.paint(painter);
}

void ConfusionMatrix::mouseMoveEvent(QMouseEvent* event) {
    const auto cell = cellAt(event->position());
    QToolTip::showText(event->globalPosition().toPoint(),
                       cell ? plainToolTip(QString("%1 → %2: %3")
                                               .arg(classes_[cell->y()], classes_[cell->x()],
                                                    QString::number(counts_[cell->y()][cell->x()])))
                            : QString(),
                       this);
}

void ConfusionMatrix::mousePressEvent(QMouseEvent* event) {
    picked_ = cellAt(event->position());
    update();
    emit cellPicked(picked_ ? picked_->y() : -1, picked_ ? picked_->x() : -1);
}

} // namespace rootscope
