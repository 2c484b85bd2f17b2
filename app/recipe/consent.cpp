#include "app/recipe/consent.h"

#include "app/failure.h"
#include "engine/analysis/analyzer.h"
#include "engine/io/file_kinds.h"
#include "engine/io/files.h"
#include "engine/io/model_files.h"
#include "widgets/text.h"

#include <QFileInfo>

namespace rootscope {
namespace {

std::optional<Demand::Kind> demandOf(const Setting& setting, Analyzer& analyzer) {
    const std::string& model = setting.model.name;
    if (isHeadOfFeatureFiles(setting.head))
        return {};
    const bool onHub = namesHubModel(model);
    try {
        const ModelFiles files = presentModelFiles(model);
        if (!files.weights.empty())
            return isTorchScript(files.weights.front()) ? std::optional(Demand::Kind::Program) : std::nullopt;
    } catch (const Error&) {
        // Opening it will say what is wrong, or else fetch it again.
    }
    const bool withinHead = isTunedHead(setting.head) && analyzer.withFileDefaults(setting).model.name == model;
    return onHub && !withinHead ? std::optional(Demand::Kind::Download) : std::nullopt;
}

} // namespace

QString Demand::describe() const {
    return (kind == Kind::Program
                ? Text::tr("The file names the model %1. That is a TorchScript program, which can do whatever you can.")
                : Text::tr("The file names the model %1, which would have to be downloaded."))
        .arg(model);
}

bool needsDownload(const std::string& name) try {
    return namesHubModel(name) && presentModelFiles(name).weights.empty();
} catch (const Error&) {
    return false; // Opening it will say what is wrong.
}

bool isSameModel(const QString& first, const QString& second) {
    const QString canonical = QFileInfo(first).canonicalFilePath();
    return first == second || (!canonical.isEmpty() && canonical == QFileInfo(second).canonicalFilePath());
}

QList<Demand> demandsOf(const std::vector<Setting>& settings, const QStringList& agreed, Analyzer& analyzer) {
    QList<Demand> demands;
    for (const Setting& setting : settings) {
        const QString model = qt(setting.model.name);
        if (std::ranges::any_of(agreed, [&](const QString& name) { return isSameModel(name, model); }))
            continue;
        if (const auto kind = demandOf(setting, analyzer); kind && !demands.contains(Demand{*kind, model}))
            demands.append({*kind, model});
    }
    return demands;
}

} // namespace rootscope
