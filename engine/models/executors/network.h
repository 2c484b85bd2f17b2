#pragma once

#include "engine/core/progress.h"
#include "engine/core/replay.h"
#include "engine/models/executors/steps.h"

namespace rootscope {

/// A graph made ready to run on one device. It keeps nothing of the weights' file, and threads may share it.
class Network {
public:
    enum class Executor {
        Fastest,
        Tf32,  ///< The same, with the operands of convolutions and linear layers rounded to tf32. It needs a GPU.
        Plain, ///< Carries gradients.
    };

    using Output = NetworkOutput;
    /// All that the stages after some layer read of those up to it.
    using State = std::vector<at::Tensor>;

    Network(Graph graph, const at::TensorOptions& options, const Progress& progress = {},
            Executor executor = Executor::Fastest);

    [[nodiscard]] const std::vector<Layer>& layers() const { return layers_; }
    /// The last feature map for an empty name. Throws, listing the layers, for an unknown one; a program
    /// does so when it runs.
    [[nodiscard]] Layer layer(const std::string& name) const;
    [[nodiscard]] std::vector<Layer> layers(const std::vector<std::string>& names) const;

    /// Without logits, nothing past the layer is run. Throws, naming the first such stage, if a result is not finite.
    [[nodiscard]] Output run(const at::Tensor& images, const Layer& layer, bool withLogits,
                             const Progress& progress = {}) const;

    /// Several layers from one pass over a batch of one image, each as soon as it is there.
    void visitLayers(const at::Tensor& image, const std::vector<Layer>& layers, const LayerVisit& visit,
                     const Progress& progress = {}) const;

    /// The state after the `frozen` layer. With none, and for a program, that is the images themselves.
    [[nodiscard]] State runFrozen(const at::Tensor& images, const std::optional<Layer>& frozen) const;
    /// How many tensors that is; none where it is the images.
    [[nodiscard]] size_t stateSize(const std::optional<Layer>& frozen) const;
    /// On from that state, to a later layer. No gradient reaches the frozen part.
    [[nodiscard]] Features runOn(const State& state, const std::optional<Layer>& frozen, const Layer& layer) const;

    /// For one such image.
    [[nodiscard]] LayerShapes layerShapes(const at::Tensor& image) const;

private:
    struct Stage {
        std::string name;
        Step step;
        int input;
        std::optional<int> shortcut;
        int lastUse = 0;
    };

    [[nodiscard]] at::Tensor asInput(const at::Tensor& images) const;
    using StageVisit = std::function<void(int, const at::Tensor&)>;
    /// From the state after stage `done` to that after stage `last`.
    State evaluate(const State& state, int done, int last, const StageVisit& visit) const;
    [[nodiscard]] std::vector<int> stillNeededAfter(int stage) const;
    void visitFrom(const State& state, int done, const std::vector<Layer>& layers, const LayerVisit& visit,
                   const Progress& progress) const;

    at::TensorOptions options_;
    std::vector<Stage> stages_;
    std::vector<Layer> layers_;
    bool classifies_, learns_;
    Scores scores_;
    std::shared_ptr<const Program> program_;
    mutable Replayer replayer_;
};

} // namespace rootscope
