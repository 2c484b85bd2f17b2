#pragma once

#include "app/reports/training_reports.h"

namespace rootscope {

/// The rows of the papers' tables by TS, RM and SRM, all at one dimension. Any of the lists that is empty takes theirs.
std::vector<MethodSettings> methodsToCompare(const MethodSettings& base, QStringList methods, QList<Pooling> poolings,
                                             const QList<int>& iterations);

/// Each contender's p-value against the most accurate.
std::vector<double> pValues(const std::vector<Contender>& contenders);
double meanAccuracy(const Contender& contender);
Table comparisonTable(const std::vector<Contender>& contenders);
QByteArray comparisonCsv(const std::vector<Contender>& contenders);
/// Methods by poolings. The best is bold, and so is any that is not significantly worse.
QByteArray comparisonLatex(const std::vector<Contender>& contenders);

} // namespace rootscope
