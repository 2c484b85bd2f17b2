#pragma once

#include "engine/training/fine_tuner.h"

namespace rootscope::testing {

/// From images, (batch, 3, h, w): each by itself, as fine-tuning takes them where nothing is frozen.
inline std::vector<Network::State> asPhotos(const at::Tensor& images) {
    std::vector<Network::State> photos;
    for (const at::Tensor& image : images.split(1))
        photos.push_back({image});
    return photos;
}

inline TunedPart wholeUpTo(const Weights::Map& weights, const std::string& layer) {
    return {.last = Network(describeNetwork(Weights(weights)).graph, at::kFloat).layer(layer)};
}

} // namespace rootscope::testing
