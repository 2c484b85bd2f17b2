#pragma once

#include "app/commands/arguments.h"
#include "app/reports/omissions.h"

#include <QJsonObject>

// What train, evaluate and compare share.
namespace rootscope {

inline const QCommandLineOption jsonOption{"json", "Print the result as JSON."};
inline const QCommandLineOption splitOption{
    "split-seed", "Draws the test photos of a data set that has no split of its own.", "seed", "0"};

int splitSeedOf(const Arguments& arguments);

/// With a split drawn, if it has none.
Dataset datasetOf(const Arguments& arguments);

/// The result, with how the data set was read and all that was left out.
QJsonObject withOmissions(QJsonObject json, const Dataset& dataset, const Omissions& omissions);

} // namespace rootscope
