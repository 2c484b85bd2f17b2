#pragma once

#include <QString>

namespace rootscope {

enum class NumberFormat { Plain, Percent, Log2Ratio };

/// As markup: to so many significant digits, with a true minus sign, and a power of ten where that is shorter.
QString formatNumber(double value, NumberFormat format = NumberFormat::Plain, int digits = 3);

} // namespace rootscope
