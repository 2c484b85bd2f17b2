#include "engine/analysis/model.h"

#include "engine/core/device.h"
#include "engine/core/tensor.h"
#include "engine/models/architectures.h"

namespace rootscope {
namespace {

constexpr std::array imageNetMean{0.485, 0.456, 0.406};
constexpr std::array imageNetDeviation{0.229, 0.224, 0.225};

at::Tensor viewOf(const StoredTensor& stored) {
    constexpr std::array types{at::kHalf, at::kBFloat16, at::kFloat, at::kDouble};
    at::Tensor bytes =
        at::from_blob(const_cast<char*>(stored.bytes.data()), {static_cast<int64_t>(stored.bytes.size())}, at::kByte);
    if (reinterpret_cast<uintptr_t>(stored.bytes.data()) % elementSize(stored.type) != 0)
        bytes = bytes.clone();
    const at::Tensor values = bytes.view(types.at(static_cast<size_t>(stored.type)));
    return stored.strides.empty() ? values.view(stored.shape) : values.as_strided(stored.shape, stored.strides);
}

at::Tensor perChannel(const std::array<double, 3>& values) {
    return at::tensor(values).to(at::kFloat).view({3, 1, 1});
}

} // namespace

Model::Model(const ModelSettings& settings, const ModelFiles& files, const Progress& progress) {
    const c10::Device device = selectDevice(settings.device);
    progress.report({Engine::tr("Loading %1"), {settings.name}}, -1);
    const WeightFile file = readWeights(files);
    const ModelConfig config = readModelConfig(files);
    Weights::Map tensors;
    for (const auto& [name, stored] : file.tensors) {
        bytes_ += stored.bytes.size();
        if (!stored.bytes.empty())
            tensors[name] = viewOf(stored);
    }
    const Graph graph = describeNetwork(Weights(std::move(tensors)));
    network_ =
        std::make_unique<Network>(graph, at::TensorOptions(device).dtype(scalarType(settings.precision)), progress);
    architecture_ = graph.architecture;
    mean_ = perChannel(config.mean.value_or(imageNetMean));
    deviation_ = perChannel(config.deviation.value_or(imageNetDeviation));
    classNames_ = config.classNames.empty() && graph.classes == 1000 ? imageNetClassNames() : config.classNames;
}

at::Tensor Model::standardize(const at::Tensor& pixels) const {
    return pixels.contiguous().to(at::kFloat).div_(255).sub_(mean_).div_(deviation_);
}

std::vector<Prediction> Model::predictions(const at::Tensor& logits) const {
    const auto [probabilities, indices] =
        logits.to(at::kCPU, at::kDouble).softmax(0).topk(std::min<int64_t>(5, logits.size(0)));
    std::vector<Prediction> top;
    for (int64_t rank = 0; rank < indices.size(0); ++rank) {
        const int index = indices[rank].item<int>();
        const bool named = classNames_.size() == static_cast<size_t>(logits.size(0));
        top.push_back(
            {index, named ? classNames_[index] : c10::str("class ", index), probabilities[rank].item<double>()});
    }
    return top;
}

} // namespace rootscope
