#pragma once

#include "engine/core/array.h"

#include <memory>
#include <string_view>

namespace rootscope {

/// An ONNX file, run by OpenCV on the CPU. Threads may share it.
class OnnxNetwork {
public:
    explicit OnnxNetwork(std::string_view bytes);
    ~OnnxNetwork();

    /// The graph's outputs for (1, 3, h, w). If none is a feature map, the last one inside the graph is added.
    std::vector<Array> run(const Array& input);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace rootscope
