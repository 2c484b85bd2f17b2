#pragma once

#include "engine/io/annotation.h"
#include "engine/io/datasets.h"

#include <QDir>

namespace rootscope {

struct LabelledPhoto {
    QString path, label;
    std::optional<bool> test; ///< Empty where the data set has no split.
    Annotation annotation;
};

struct Listing {
    QList<LabelledPhoto> photos;
    std::vector<LeftOut> leftOut;
    std::vector<Message> notes;
    int bannerRows = 0;
};

/// Training needs none, and is not to fail for a fault in them.
enum class Annotations { Skip, Read };

/// CUB-200-2011, FGVC-Aircraft or Stanford Cars, with that name. Nothing for a folder of another layout.
std::optional<std::pair<std::string, Listing>> listPublished(const QString& folder, Annotations annotations);

Listing listClassFolders(const std::string& root);
Listing listTable(const QString& path);

/// Whether a name such as train, Testing_Data or val2017 stands for test photos or for training ones; nothing if for
/// neither. Validation photos count as test photos.
std::optional<bool> namesTestSide(const QString& name);

/// Says which of a data set's parts went to which side.
Message describeSides(const QStringList& parts);

} // namespace rootscope
