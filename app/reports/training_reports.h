#pragma once

#include "engine/experiments/experiments.h"

#include <QStringList>

// What training and evaluating came to, in words and tables, for the window and the command line alike.
namespace rootscope {

using Table = QList<QStringList>;

QString percent(double share);

/// Its size and split, then the notes on how it was read.
QStringList describeDataset(const Dataset& dataset);
QString describeTraining(const TrainingReport& report);
QString describeEvaluation(const Evaluation& evaluation);
Table perClassTable(const Evaluation& evaluation);

} // namespace rootscope
