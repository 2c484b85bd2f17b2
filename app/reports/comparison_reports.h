#pragma once

#include "app/reports/training_reports.h"
#include "widgets/figure/figure.h"

namespace rootscope {

/// The rows of the papers' tables by TS, RM and SRM, for each of the bases as far as its settings bear on them. Any of
/// the lists that is empty takes theirs.
std::vector<MethodSettings> methodsToCompare(const std::vector<MethodSettings>& bases, QStringList methods,
                                             QList<Pooling> poolings, const QList<int>& iterations);

/// Those of the settings that can be scored: a probe of the class token only where there is one. Throws if that leaves
/// none.
std::vector<Setting> withoutMissingTokens(std::vector<Setting> settings, const Dataset& dataset, Analyzer& analyzer,
                                          const Progress& progress);

/// Each contender's p-value against the most accurate, corrected for there being several.
std::vector<double> pValues(const std::vector<Contender>& contenders);
double meanAccuracy(const Contender& contender);
Table comparisonTable(const std::vector<Contender>& contenders);
/// Names the test behind the p-values.
QString describePValues(const std::vector<Contender>& contenders);
QByteArray comparisonCsv(const std::vector<Contender>& contenders);

/// The data set and the network, in plain English, for a caption.
QString describeComparison(const Dataset& dataset, int splitSeed, const std::vector<Contender>& contenders,
                           Analyzer& analyzer);
/// Accuracy against an option.
Figure comparisonFigure(const std::vector<Contender>& contenders, const QString& option);
/// Methods by poolings, for the file at `path`. The best is bold, and so is any that is not significantly worse.
QByteArray comparisonLatex(const std::vector<Contender>& contenders, const QString& description, const QString& path);

} // namespace rootscope
