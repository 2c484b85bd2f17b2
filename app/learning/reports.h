#pragma once

#include "engine/analysis/learning.h"

#include <QStringList>

// What training, evaluating and comparing came to, in words and tables, for the window and the command line alike.
namespace rootscope {

using Table = QList<QStringList>;

QString percent(double share);

/// Checks, before hours go into it, that the head can be written and would replace none of its own inputs.
void checkHeadPath(const QString& path, const Request& setting, const QString& dataset);

QString describeDataset(const Dataset& dataset);
QString describeTraining(const TrainingReport& report);
QString describeEvaluation(const Evaluation& evaluation);
Table perClassTable(const Evaluation& evaluation);

/// The rows of the papers' tables by TS, RM and SRM, all at one dimension. Any of the lists that is empty takes theirs.
std::vector<MethodSettings> contestants(const MethodSettings& base, QStringList methods, QList<Pooling> poolings,
                                        const QList<int>& iterations);

/// Each contender's p-value against the most accurate.
std::vector<double> pValues(const std::vector<Contender>& contenders);
double meanAccuracy(const Contender& contender);
Table comparisonTable(const std::vector<Contender>& contenders);
QByteArray comparisonCsv(const std::vector<Contender>& contenders);
/// Methods by poolings. The best is bold, and so is any that is not significantly worse.
QByteArray comparisonLatex(const std::vector<Contender>& contenders);

} // namespace rootscope
