#pragma once

#include "engine/analysis/request.h"

#include <algorithm>

namespace rootscope {

/// Settings that one pass of a network serves.
struct LayerGroup {
    Setting network; ///< The first of them.
    std::vector<std::string> layers;
    std::vector<std::vector<size_t>> settingsOfLayer;
};

inline std::vector<LayerGroup> groupByNetwork(const std::vector<Setting>& settings) {
    std::vector<LayerGroup> groups;
    for (size_t index = 0; index < settings.size(); ++index) {
        const Setting& setting = settings[index];
        auto group = std::ranges::find_if(groups, [&](const LayerGroup& known) {
            const Setting& first = known.network;
            return first.model == setting.model && first.framing == setting.framing && first.head == setting.head;
        });
        if (group == groups.end())
            group = groups.insert(group, {setting});
        const size_t layer = std::ranges::find(group->layers, setting.layer) - group->layers.begin();
        if (layer == group->layers.size()) {
            group->layers.push_back(setting.layer);
            group->settingsOfLayer.emplace_back();
        }
        group->settingsOfLayer[layer].push_back(index);
    }
    return groups;
}

} // namespace rootscope
