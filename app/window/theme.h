#pragma once

#include <QIcon>

namespace rootscope {

/// `light` or `dark`; anything else follows the desktop.
void setTheme(const QString& theme);

/// From resources/icons, in the theme's text colour.
QIcon themedIcon(const QString& name);

} // namespace rootscope
