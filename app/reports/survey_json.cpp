#include "app/reports/survey_json.h"

#include "app/recipe/options.h"
#include "app/reports/measures.h"

#include <QJsonArray>

namespace rootscope {
namespace {

QJsonValue numberOrNull(double value) {
    return std::isnan(value) ? QJsonValue() : value;
}

} // namespace

QJsonObject surveyJson(const Survey& survey, const SurveyedSetting& surveyed) {
    QJsonObject mean;
    QJsonObject intervals;
    std::vector<Quantity> listed;
    for (const Quantity& quantity : quantitiesOf(allMeasures())) {
        const Estimate estimate = quantity.mean(surveyed);
        if (estimate.count == 0 && quantity.kind.needsAnnotations())
            continue;
        mean[quantity.key()] = numberOrNull(estimate.mean);
        intervals[quantity.key()] = QJsonArray{numberOrNull(estimate.low), numberOrNull(estimate.high)};
        if (quantity.part != Quantity::Part::Change)
            listed.push_back(quantity);
    }
    QJsonArray photos;
    for (size_t index = 0; index < survey.photos.size(); ++index) {
        const CatalogEntry& entry = survey.photos[index];
        QJsonObject photo{{"input", qt(entry.path)}, {"label", qt(entry.label)}, {"split", splitOf(entry)}};
        for (const Quantity& quantity : listed) {
            if (const double value = quantity.of(surveyed.photos[index]);
                !std::isnan(value) || !quantity.kind.needsAnnotations())
                photo[quantity.key()] = numberOrNull(value);
        }
        photos.append(photo);
    }
    QJsonArray alignment;
    for (const SurveyedSetting& other : survey.alignment.empty() ? std::span<const SurveyedSetting>() : survey.settings)
        alignment.append(numberOrNull(survey.alignment[surveyed.map][other.map]));
    const Setting& setting = surveyed.setting;
    QJsonObject options;
    for (const Option<Setting>& option : settingOptions())
        options[option.field.name] = option.get(setting);
    return {{"model", surveyed.model.architecture.empty() ? QJsonValue() : qt(setting.model.name)},
            {"layer", qt(setting.layer)},
            {"method", qt(setting.method.name)},
            {"iterations", setting.method.iterations},
            {"exponent", setting.method.exponent},
            {"definition", qt(setting.method.definition())},
            {"options", options},
            {"images", static_cast<int>(survey.photos.size())},
            {"photos", photos},
            {"mean", mean},
            {"interval", intervals},
            {"cka", alignment}};
}

} // namespace rootscope
