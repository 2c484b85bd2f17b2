#include "app/recipe/all_layers.h"

#include <algorithm>

namespace rootscope {

std::vector<Setting> withAllLayers(const std::vector<Setting>& settings, const std::string& example, Analyzer& analyzer,
                                   const Progress& progress) {
    std::vector<Setting> expanded;
    for (Setting setting : settings) {
        std::vector<std::string> layers;
        if (setting.layer == allLayers) {
            setting.layer.clear();
            if (const Source source{example}; source.needsNetwork())
                std::ranges::transform(analyzer.layers(setting, progress), std::back_inserter(layers),
                                       &LayerShape::name);
            else
                layers = analyzer.analyze(Request{source, setting}, progress)->layers;
        }
        if (layers.empty())
            expanded.push_back(setting);
        for (const std::string& layer : layers)
            expanded.emplace_back(setting).layer = layer;
    }
    return expanded;
}

} // namespace rootscope
