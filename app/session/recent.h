#pragma once

#include <QStringList>

namespace rootscope {

// The latest first, kept between runs.

QStringList recentFiles();
void rememberFile(const QString& path);
/// That of the latest file, for a file dialog to start in.
QString lastFolder();

QStringList recentModels();
void rememberModel(const QString& name);

} // namespace rootscope
