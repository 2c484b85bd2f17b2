#include "app/export/output_kinds.h"

#include "engine/core/error.h"
#include "engine/io/figure_mark.h"
#include "engine/io/file_kinds.h"
#include "engine/io/files.h"
#include "engine/io/npy.h"
#include "engine/io/tables.h"
#include "widgets/text.h"

#include <QJsonDocument>

namespace rootscope {
namespace {

/// Whether the file is nothing but floats that each start and end so. A paper with one pasted into it is not.
bool holdsOnlyFloats(const QString& text, const QString& environment, const QString& firstLines) {
    const QString end = "\\end{" + environment + "}\n";
    const QString plain = QString(text).replace('{' + environment + "*}", '{' + environment + '}');
    return plain.endsWith(end) && std::ranges::all_of(plain.split(end, Qt::SkipEmptyParts), [&](const QString& part) {
               return part.startsWith("\\begin{" + environment + "}\n" + firstLines);
           });
}

} // namespace

bool isOfKind(const QString& path, OutputKind kind) try {
    const std::string file = path.toStdString();
    switch (kind) {
    case OutputKind::Figure:
        return isExportedFigure(file);
    case OutputKind::LatexFigure:
        return holdsOnlyFloats(readText(file), "figure", R"(  \makebox[\linewidth]{\includegraphics)");
    case OutputKind::PanelData:
        return isPanelData(file);
    case OutputKind::Array:
        return isNpy(FileBytes(file).bytes);
    case OutputKind::Session:
        return QJsonDocument::fromJson(readText(file).toUtf8())["format"] == "rootscope-recipe";
    case OutputKind::ComparisonCsv:
        return readText(file).startsWith("method,pooling,accuracy,deviation,seeds,");
    case OutputKind::ComparisonLatex:
        return holdsOnlyFloats(readText(file), "table", "  \\centering\n  \\caption{Accuracy (\\%)") &&
               readText(file).contains("Bold: not significantly below the best");
    case OutputKind::SurveyCsv:
        return startOfFile(file, 64).starts_with("model,layer,method,setting,");
    case OutputKind::SurveyLatex:
        return holdsOnlyFloats(readText(file), "table", "  \\centering\n  \\caption{Means over ");
    case OutputKind::FrozenHead:
        return isHeadFile(file) && !isTunedHead(file);
    case OutputKind::AnyHead:
        return isHeadFile(file);
    case OutputKind::FineTuningState:
        return isFineTuningState(file);
    }
    return false;
} catch (const Error&) {
    return false;
}

QString describeKind(OutputKind kind) {
    switch (kind) {
    case OutputKind::Figure:
        return Text::tr("a figure from Rootscope");
    case OutputKind::LatexFigure:
        return Text::tr("a figure's LaTeX from Rootscope");
    case OutputKind::PanelData:
        return Text::tr("a panel's numbers");
    case OutputKind::Array:
        return Text::tr("a .npy array");
    case OutputKind::Session:
        return Text::tr("a session");
    case OutputKind::ComparisonCsv:
    case OutputKind::ComparisonLatex:
    case OutputKind::SurveyCsv:
    case OutputKind::SurveyLatex:
        return Text::tr("such a table from Rootscope");
    case OutputKind::FrozenHead:
        return Text::tr("the head of a frozen network");
    case OutputKind::AnyHead:
        return Text::tr("a head");
    case OutputKind::FineTuningState:
        return Text::tr("a state of fine-tuning");
    }
    return {};
}

} // namespace rootscope
