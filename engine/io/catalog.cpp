#include "engine/io/catalog.h"

#include "engine/io/file_error.h"
#include "engine/io/photo_table.h"

#include <QSet>

namespace rootscope {
namespace {

/// The same under any link. Empty for a file that is not there.
QString placeOf(const std::string& path) {
    return QFileInfo(QString::fromStdString(path)).canonicalFilePath();
}

QString fileNameOf(const std::string& path) {
    return QFileInfo(QString::fromStdString(path)).fileName();
}

/// Each photo once, with the boxes of all its rows.
Catalog catalogOf(const Listing& listing) {
    Catalog catalog{.notes = listing.notes};
    QHash<QString, size_t> places;
    for (const LabelledPhoto& photo : listing.photos) {
        const QString path = QDir::cleanPath(photo.path);
        if (const auto known = places.constFind(path); known != places.cend()) {
            std::ranges::copy(photo.annotation.boxes, std::back_inserter(catalog.photos[*known].annotation.boxes));
            continue;
        }
        places[path] = catalog.photos.size();
        catalog.photos.push_back(
            {path.toStdString(), photo.label.toStdString(), photo.test, listing.bannerRows, photo.annotation});
    }
    return catalog;
}

/// A table may have labels, boxes, both or neither.
Listing listWhatTableHas(const QString& path) {
    const PhotoTable table(path);
    const std::optional<Listing> boxes = listBoxes(table);
    Listing listing;
    try {
        listing = listTable(path);
    } catch (const Error& error) {
        for (const QStringList& row : table.rows)
            listing.photos.append({table.pathIn(row)});
        if (!boxes && !table.otherColumns().isEmpty())
            listing.notes = {{Engine::tr("No labels are read.")}, error.message()};
    }
    if (boxes) {
        for (qsizetype row = 0; row < listing.photos.size(); ++row)
            listing.photos[row].annotation = boxes->photos[row].annotation;
        std::ranges::copy(boxes->notes, std::back_inserter(listing.notes));
    }
    return listing;
}

} // namespace

bool isPhotoTable(const std::string& path) try {
    const QFileInfo file(QString::fromStdString(path));
    return file.isFile() && QStringList{"csv", "tsv"}.contains(file.suffix(), Qt::CaseInsensitive) &&
           !PhotoTable(file.filePath()).rows.isEmpty();
} catch (Error& error) {
    error.subject = path;
    throw;
}

std::optional<Catalog> readListedCatalog(const std::string& path) try {
    if (isPhotoTable(path))
        return catalogOf(listWhatTableHas(QString::fromStdString(path)));
    if (!QFileInfo(QString::fromStdString(path)).isDir())
        return {};
    const auto published = listPublished(QString::fromStdString(path), Annotations::Read);
    return published ? std::optional(catalogOf(published->second)) : std::nullopt;
} catch (Error& error) {
    error.subject = error.subject.empty() ? path : error.subject;
    throw;
}

Catalog catalogOfFolder(const std::string& folder, const std::vector<std::string>& photos) {
    QHash<QString, LabelledPhoto> labelled;
    try {
        if (!QDir(QString::fromStdString(folder)).isEmpty(QDir::Dirs | QDir::NoDotAndDotDot)) {
            for (const LabelledPhoto& photo : listClassFolders(folder).photos)
                labelled[photo.path] = photo;
        }
    } catch (const Error&) {
        // Folders that are no data set's can still be browsed.
    }
    Catalog catalog;
    for (const std::string& path : photos) {
        const LabelledPhoto known = labelled.value(QString::fromStdString(path));
        catalog.photos.push_back({path, known.label.toStdString(), known.test});
    }
    return catalog;
}

void addWhatSurroundingsSay(Catalog& catalog) {
    QSet<QString> roots;
    for (const CatalogEntry& photo : catalog.photos) {
        // No layout has its photos deeper than two folders down.
        const QString above = QFileInfo(QFileInfo(QString::fromStdString(photo.path)).absolutePath()).path();
        if (photo.annotation.empty())
            roots << above << QFileInfo(above).path();
    }
    // One that merely lies near by is not read.
    roots.removeIf([](const QString& root) {
        return QDir(root).entryList({"images", "cars_train", "cars_test", "car_ims"}, QDir::Dirs).isEmpty();
    });
    QHash<QString, CatalogEntry> known;
    for (const QString& root : roots) {
        for (const CatalogEntry& photo : readListedCatalog(root.toStdString()).value_or(Catalog()).photos)
            known[placeOf(photo.path)] = photo;
    }
    known.remove({});
    if (known.isEmpty())
        return;
    for (CatalogEntry& photo : catalog.photos) {
        if (const auto found = known.constFind(placeOf(photo.path));
            found != known.cend() && photo.annotation.empty()) {
            photo.annotation = found->annotation;
            photo.bannerRows = found->bannerRows;
            photo.label = photo.label.empty() ? found->label : photo.label;
            photo.test = photo.test ? photo.test : found->test;
        }
    }
}

void addAnnotations(Catalog& catalog, const std::string& path) {
    const Catalog given = readListedCatalog(path).value_or(Catalog());
    QHash<QString, Annotation> byPlace;
    QMultiHash<QString, Annotation> byName;
    for (const CatalogEntry& photo : given.photos) {
        if (photo.annotation.empty())
            continue;
        if (const QString place = placeOf(photo.path); !place.isEmpty())
            byPlace[place] = photo.annotation;
        else
            byName.insert(fileNameOf(photo.path), photo.annotation);
    }
    if (byPlace.isEmpty() && byName.isEmpty())
        throw fileError(path, Engine::tr("No boxes were found. Give a data set that has them, or a CSV file of photos "
                                         "with the headings x, y, width and height, or xmin, ymin, xmax and ymax."));
    QHash<QString, QSet<QString>> namesakes;
    for (const CatalogEntry& photo : catalog.photos)
        namesakes[fileNameOf(photo.path)] << placeOf(photo.path);
    bool any = false;
    for (CatalogEntry& photo : catalog.photos) {
        const QString name = fileNameOf(photo.path);
        photo.annotation = byPlace.value(placeOf(photo.path));
        if (photo.annotation.empty() && byName.contains(name)) {
            if (byName.count(name) > 1 || namesakes[name].size() > 1)
                throw fileError(path,
                                Engine::tr("Several photos are named %1. Give their paths, relative to this file."),
                                {name.toStdString()});
            photo.annotation = byName.value(name);
        }
        any = any || !photo.annotation.empty();
    }
    if (!any)
        throw fileError(path, Engine::tr("It has a box for none of these photos."));
    std::ranges::copy(given.notes, std::back_inserter(catalog.notes));
}

} // namespace rootscope
