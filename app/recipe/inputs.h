#pragma once

#include "engine/io/catalog.h"

#include <QMap>
#include <QStringList>

#include <functional>

namespace rootscope {

using LineHandler = std::function<void(const QString&)>;

/// The inputs, with each folder replaced by the photos and feature files in it, or where it has none, in its folders.
/// An empty or unreadable folder is a line for `report`, and what is passed over in one is a line for `notice`.
QStringList expandFolders(const QStringList& inputs, const LineHandler& report, const LineHandler& notice);

/// The same, in silence.
QStringList expandFolders(const QStringList& inputs);

/// The same for data sets and CSV files too, and with all the folders within a folder.
Catalog catalogOf(const QStringList& inputs, const LineHandler& report, const LineHandler& notice);

/// The first of that catalog, found without a walk through all the folders. Empty if there is none.
QString firstInputIn(const QStringList& inputs, const LineHandler& report);

/// Of what the window lists, in silence. As in any viewer, a single photo stands for those beside it.
Catalog browsedCatalog(const QStringList& browsed);

/// By their photos' paths, as a recipe holds them.
QMap<QString, Annotation> annotationsIn(const Catalog& catalog);

} // namespace rootscope
