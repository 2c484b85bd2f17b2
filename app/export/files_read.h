#pragma once

#include "app/recipe/recipe.h"
#include "engine/io/catalog.h"
#include "engine/io/datasets.h"

namespace rootscope {

/// All that a run reads, and so may never replace.
struct FilesRead {
    QStringList files;
    QStringList folders; ///< Of models and data sets. What is in one belongs to it, whether it is read or not.

    /// Its model, class names and head.
    FilesRead& add(const Setting& setting);
    /// With the photos in the window's list.
    FilesRead& add(const Recipe& recipe);
    FilesRead& add(const Catalog& catalog);
    FilesRead& add(const Dataset& dataset);
};

} // namespace rootscope
