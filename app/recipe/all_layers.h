#pragma once

#include "engine/analysis/analyzer.h"

namespace rootscope {

inline const std::string allLayers = "all";

/// Each setting whose layer is `all` becomes one for every layer of its model, or array of the example if that is a
/// file of features.
std::vector<Setting> withAllLayers(const std::vector<Setting>& settings, const std::string& example, Analyzer& analyzer,
                                   const Progress& progress);

} // namespace rootscope
