#pragma once

#include <QCoreApplication>
#include <QDir>

namespace rootscope {

/// “Chelsea” by Stefan van der Walt, CC0, from scikit-image.
inline QString samplePhoto() {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/rootscope/chelsea.png");
}

} // namespace rootscope
