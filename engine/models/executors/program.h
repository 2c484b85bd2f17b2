#pragma once

#include "engine/core/features.h"
#include "engine/core/progress.h"
#include "engine/models/scores.h"

namespace rootscope {

struct NetworkOutput {
    at::Tensor features; ///< (batch, D, H, W)
    at::Tensor logits;   ///< (batch, classes); undefined if not asked for, or if there is no classifier.
    Scores scores = Scores::Logits;
    std::vector<std::string> layers; ///< Of a program whose outputs are known only once it has run.
    std::vector<Message> assumptions;
    at::Tensor classToken; ///< (batch, D), where the layer has one.
};

/// Is given a layer's place among those asked for, and its features, which are valid only during the call.
using LayerVisit = std::function<void(size_t, const Features&)>;

/// Each layer's name, and its D, H and W.
using LayerShapes = std::vector<std::pair<std::string, std::vector<int64_t>>>;

/// A network that its file spells out in full, so that no architecture has to be recognised. Threads may share it.
class Program {
public:
    virtual ~Program() = default;

    [[nodiscard]] virtual NetworkOutput run(const at::Tensor& images, const std::string& layer, bool withLogits,
                                            const Progress& progress) const = 0;
    /// For a batch of one image.
    virtual void visitLayers(const at::Tensor& image, const std::vector<std::string>& layers, const LayerVisit& visit,
                             const Progress& progress) const = 0;
    [[nodiscard]] virtual LayerShapes layerShapes(const at::Tensor& image) const = 0;
};

} // namespace rootscope
