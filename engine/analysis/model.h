#pragma once

#include "engine/analysis/analysis.h"
#include "engine/io/model_files.h"
#include "engine/models/network.h"

namespace rootscope {

/// A network with what it needs around it: the scaling of its input and the names of its classes.
class Model {
public:
    Model(const ModelSettings& settings, const ModelFiles& files, const Progress& progress);

    [[nodiscard]] const Network& network() const { return *network_; }
    [[nodiscard]] const std::string& architecture() const { return architecture_; }
    [[nodiscard]] size_t bytes() const { return bytes_; }

    /// From bytes, (batch, 3, h, w), to what the network was trained on.
    [[nodiscard]] at::Tensor standardize(const at::Tensor& pixels) const;
    [[nodiscard]] std::vector<Prediction> predictions(const at::Tensor& logits) const;

private:
    std::unique_ptr<Network> network_;
    std::string architecture_;
    at::Tensor mean_, deviation_;
    std::vector<std::string> classNames_;
    size_t bytes_ = 0;
};

} // namespace rootscope
