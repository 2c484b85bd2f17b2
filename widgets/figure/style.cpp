#include "widgets/figure/style.h"

#include <array>

namespace rootscope {

QPen Style::seriesPen(int style) const {
    const std::array<QColor, 7> colors{dark() ? QColor(0xf07a28) : QColor(0xd55e00),
                                       dark() ? QColor(0x56b4e9) : QColor(0x0072b2),
                                       ink(),
                                       QColor(0x009e73),
                                       QColor(0xcc79a7),
                                       QColor(0xe69f00),
                                       mutedInk()};
    static const std::array<QList<qreal>, 7> dashes{
        {{}, {5, 2}, {1, 1.6}, {6, 1.6, 1, 1.6}, {2.6, 1.6}, {10, 2}, {5, 1.4, 1, 1.4, 1, 1.4}}};
    QPen pen(colors.at(style % colors.size()), em(style == AfterStyle ? 0.165 : 0.125), Qt::SolidLine, Qt::FlatCap,
             Qt::RoundJoin);
    const QList<qreal>& pattern = dashes.at((style + style / colors.size()) % dashes.size());
    if (!pattern.isEmpty())
        pen.setDashPattern(pattern);
    return pen;
}

} // namespace rootscope
