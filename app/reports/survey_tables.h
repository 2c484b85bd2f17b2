#pragma once

#include "app/reports/measures.h"
#include "app/reports/training_reports.h"
#include "widgets/figure/figure.h"

namespace rootscope {

/// What sets each setting apart, as plain text; empty for a lone one.
QStringList namesOfSettings(const Survey& survey);

/// What each setting was made from. Settings that differ only in their layer share one.
QList<Lineage> lineagesOf(const Survey& survey);

/// A row for each measure under each setting: its means, and their paired difference with its interval.
Table surveyTable(const Survey& survey);
/// How many of that table's columns are text.
int textColumnsOf(const Survey& survey);
QString describeSurvey(const Survey& survey);
/// What was assumed of the models.
QStringList assumptionsIn(const Survey& survey);

/// A row for each photo under each setting.
QByteArray surveyCsv(const Survey& survey);
/// A row for each setting, with each mean and its interval.
QByteArray surveyMeansCsv(const Survey& survey);
/// One table; or if that would not fit a page, one for each measure.
QByteArray surveyLatex(const Survey& survey, const QString& path);

} // namespace rootscope
