#pragma once

#include "engine/core/array.h"

#include <cmath>
#include <map>
#include <random>
#include <string>

namespace rootscope::testing {

/// A bottleneck ResNet under torchvision's names. The defaults make a small one; {3, 4, 6, 3} and 64 make ResNet-50.
inline std::map<std::string, Array> seededResNet(unsigned seed, const std::vector<int>& blocks = {2, 1, 1, 1},
                                                 int64_t width = 16, int64_t classes = 10) {
    std::mt19937 random(seed);
    std::map<std::string, Array> tensors;
    const auto add = [&](const std::string& name, const std::vector<int64_t>& shape, double mean, double reach) {
        Array& array = tensors[name] = {shape};
        int64_t count = 1;
        for (const int64_t size : shape)
            count *= size;
        while (std::ssize(array.values) < count)
            array.values.push_back(
                static_cast<float>(mean + reach * (static_cast<double>(random()) / 2147483648.0 - 1)));
    };
    const auto addLayer = [&](const std::string& convolution, const std::string& norm, int64_t outputs, int64_t inputs,
                              int64_t window) {
        add(convolution + ".weight", {outputs, inputs, window, window}, 0,
            std::sqrt(4.0 / static_cast<double>(inputs * window * window)));
        add(norm + ".weight", {outputs}, 0.9, 0.2);
        add(norm + ".bias", {outputs}, 0, 0.1);
        add(norm + ".running_mean", {outputs}, 0, 0.1);
        add(norm + ".running_var", {outputs}, 1, 0.2);
    };
    addLayer("conv1", "bn1", width, 3, 7);
    int64_t channels = width;
    for (size_t stage = 0; stage < blocks.size(); ++stage) {
        const int64_t inner = width << stage;
        for (int index = 0; index < blocks[stage]; ++index, channels = 4 * inner) {
            const std::string block = "layer" + std::to_string(stage + 1) + '.' + std::to_string(index);
            addLayer(block + ".conv1", block + ".bn1", inner, channels, 1);
            addLayer(block + ".conv2", block + ".bn2", inner, inner, 3);
            addLayer(block + ".conv3", block + ".bn3", 4 * inner, inner, 1);
            if (index == 0)
                addLayer(block + ".downsample.0", block + ".downsample.1", 4 * inner, channels, 1);
        }
    }
    add("fc.weight", {classes, channels}, 0, 0.1);
    add("fc.bias", {classes}, 0, 0.1);
    return tensors;
}

} // namespace rootscope::testing
