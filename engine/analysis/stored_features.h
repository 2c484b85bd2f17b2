#pragma once

#include "engine/analysis/request.h"
#include "engine/core/error.h"
#include "engine/core/features.h"

namespace rootscope {

struct StoredFeatures {
    at::Tensor map;    ///< (D, H, W), in float64 if the file is, and else in float32.
    std::string layer; ///< The array's key, if it has one.
    std::vector<std::string>
        layers; ///< The keys of all arrays that may be features; the default last, if there is one.
    std::vector<Message> assumptions;
    at::Tensor classToken; ///< (D): the first of any tokens before the grid.

    [[nodiscard]] Features on(c10::Device device, at::ScalarType type) const;
};

/// Of a source that needs no network. Each array of a file is a layer.
StoredFeatures readStoredFeatures(const Source& source, const std::string& layer, const ModelSettings& settings);

} // namespace rootscope
