#pragma once

#include <QCoreApplication>

namespace rootscope {

/// The translation context of all the interface's text.
class Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

} // namespace rootscope
