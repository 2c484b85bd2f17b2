#pragma once

#include "engine/models/weights.h"

namespace rootscope {

/// Recognises the architecture from the weights' names and shapes, or throws, saying what it found.
Graph describeNetwork(const Weights& weights);

// Each is in a file of its own, and gives nothing for weights of another kind.
std::optional<Graph> describeResNet(const Weights& weights);

} // namespace rootscope
