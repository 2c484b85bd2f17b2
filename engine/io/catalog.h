#pragma once

#include "engine/core/error.h"
#include "engine/io/annotation.h"

#include <optional>

namespace rootscope {

/// A photo, or a file of features, with what is known of it.
struct CatalogEntry {
    std::string path, label;
    std::optional<bool> test;
    int bannerRows = 0; ///< See Sample.
    Annotation annotation;
};

/// Photos to browse or to survey. Unlike a Dataset's, they need no labels, and keep their order.
struct Catalog {
    std::vector<CatalogEntry> photos;
    std::vector<Message> notes; ///< How it was read, wherever there was a choice.
};

/// Whether the file is a table that names photos.
bool isPhotoTable(const std::string& path);

/// Of a published data set or a CSV file; nothing for any other path.
std::optional<Catalog> readListedCatalog(const std::string& path);

/// The photos that were found in a folder, with the labels and split that its own folders give.
Catalog catalogOfFolder(const std::string& folder, const std::vector<std::string>& photos);

/// Photos that lie within a published data set get what that says of them.
void addWhatSurroundingsSay(Catalog& catalog);

/// From a published data set or a CSV file. A row whose path leads nowhere goes by the file's name, if only one photo
/// has that. Throws if no photo gets any.
void addAnnotations(Catalog& catalog, const std::string& path);

} // namespace rootscope
