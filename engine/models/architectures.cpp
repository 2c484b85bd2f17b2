#include "engine/models/architectures.h"

#include "engine/core/error.h"

#include <set>

namespace rootscope {

Graph describeNetwork(const Weights& weights) {
    for (const auto describe : {describeResNet}) {
        if (std::optional<Graph> graph = describe(weights))
            return *graph;
    }
    std::set<std::string> parts;
    for (const auto& [name, tensor] : weights.all()) {
        if (parts.size() < 8)
            parts.insert(name.substr(0, name.find('.')));
    }
    throw Error(Engine::tr("The model's architecture is not one that Rootscope knows: its %1 tensors begin with %2. "
                           "Save its features as a .npy file and open that instead."),
                {std::to_string(weights.all().size()), c10::Join(", ", parts)});
}

} // namespace rootscope
