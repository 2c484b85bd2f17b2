#pragma once

#include <QString>

namespace rootscope {

/// What Rootscope writes.
enum class OutputKind {
    Figure,
    LatexFigure,
    PanelData,
    Array,
    Session,
    ComparisonCsv,
    ComparisonLatex,
    SurveyCsv,
    SurveyLatex,
    FrozenHead,
    AnyHead,
    FineTuningState
};

/// By its content: whether the file is one that writing this kind may replace, as an earlier run's.
bool isOfKind(const QString& path, OutputKind kind);

/// Such as “a figure from Rootscope”.
QString describeKind(OutputKind kind);

} // namespace rootscope
