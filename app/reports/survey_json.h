#pragma once

#include "engine/experiments/survey.h"

#include <QJsonObject>

namespace rootscope {

/// Of one of its settings. A measure that cannot be told is null; or left out, if it needs annotations.
QJsonObject surveyJson(const Survey& survey, const SurveyedSetting& surveyed);

} // namespace rootscope
