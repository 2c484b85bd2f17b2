#include "widgets/figure/numbers.h"

#include <QLocale>
#include <QStringList>

#include <cmath>

namespace rootscope {

QString formatNumber(double value, NumberFormat format, int digits) {
    if (format == NumberFormat::Percent)
        return formatNumber(100 * value, NumberFormat::Plain, digits) + '%';
    if (format == NumberFormat::Log2Ratio)
        return "×" + formatNumber(std::exp2(value), NumberFormat::Plain, digits);
    const QStringList parts = QString::number(value, 'e', digits - 1).split('e');
    if (parts.size() < 2)
        return "–";
    const int exponent = parts[1].toInt();
    QString text = QString::number(parts.join('e').toDouble() + 0.0, 'f', QLocale::FloatingPointShortest);
    if (exponent < -3 || exponent > 4) {
        const double mantissa = parts[0].toDouble();
        text = (mantissa == 1 ? "" : QString::number(mantissa) + "×") + QString("10^{%1}").arg(exponent);
    }
    return text.replace('-', QChar(0x2212));
}

} // namespace rootscope
