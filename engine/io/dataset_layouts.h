#pragma once

#include <QDir>

#include <optional>

// Each reader gives nothing for a folder of another layout.
namespace rootscope {

struct LabelledPhoto {
    QString path, label;
    std::optional<bool> test; ///< Empty where the data set has no split.
};

using Listing = std::optional<QList<LabelledPhoto>>;

Listing listCub(const QDir& root);
Listing listAircraft(const QDir& root);
Listing listCars(const QDir& root);

} // namespace rootscope
