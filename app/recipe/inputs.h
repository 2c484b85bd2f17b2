#pragma once

#include <QStringList>

#include <functional>

namespace rootscope {

/// The inputs, with each folder replaced by the photos in it. An empty or unreadable folder is a line for `report`.
QStringList expandFolders(const QStringList& inputs, const std::function<void(const QString&)>& report);

} // namespace rootscope
