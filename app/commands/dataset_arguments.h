#pragma once

#include "app/commands/arguments.h"
#include "app/reports/omissions.h"

#include <QJsonObject>

// What train, evaluate, compare and survey share.
namespace rootscope {

inline const QCommandLineOption jsonOption{"json", "Print the result as JSON."};
inline const QCommandLineOption splitOption{
    "split-seed", "Draws the test photos of a data set that has no split of its own.", "seed", "0"};

inline const QCommandLineOption pageOption{
    "page", "The figure's page: a publisher's, such as ieee-column, or a width such as 120mm.", "page", "ieee-page"};

/// For --figure, whose name it checks.
Composition plotPageOf(const Arguments& arguments);

int splitSeedOf(const Arguments& arguments);

/// With a split drawn, if it has none.
Dataset datasetOf(const Arguments& arguments);

/// The result, with how the data set was read and all that was left out.
QJsonObject withOmissions(QJsonObject json, const Dataset& dataset, const Omissions& omissions);

} // namespace rootscope
