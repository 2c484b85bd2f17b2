#pragma once

#include <QStringList>

namespace rootscope {

struct Choice {
    QString value;
    QString label;

    bool operator==(const Choice&) const = default;
};

/// Describes one setting, for a form and for the command line alike. Its value is always text.
struct Field {
    enum class Kind { Text, Flag, Choice, Slider };

    QString name;
    QString label;
    QString help;
    Kind kind = Kind::Text;
    QList<Choice> choices; ///< For Text, suggestions.
    double least = 0, most = 0, step = 1;
};

} // namespace rootscope
