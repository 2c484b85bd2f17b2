#include "engine/analysis/model.h"

#include "engine/analysis/black_boxes.h"
#include "engine/analysis/head.h"
#include "engine/analysis/stored_tensors.h"
#include "engine/core/device.h"
#include "engine/core/tensor.h"
#include "engine/io/class_names.h"
#include "engine/io/export_archive.h"
#include "engine/io/file_kinds.h"
#include "engine/io/files.h"
#include "engine/io/npy.h"

#include <filesystem>

namespace rootscope {
namespace {

at::Tensor perChannel(const std::array<double, 3>& values, const ModelSettings& settings) {
    return at::tensor(values).to(selectDevice(settings.device), at::kFloat).view({3, 1, 1});
}

at::TensorOptions optionsOf(const ModelSettings& settings) {
    return at::TensorOptions(selectDevice(settings.device)).dtype(scalarType(settings.precision));
}

/// Of the first values of every convolution before the classifier: training changes all of them.
std::string fingerprintOf(const Graph& graph) {
    std::string sample;
    for (int index = 0; index <= graph.layers.back().node; ++index) {
        if (const auto* layer = std::get_if<Convolution>(&graph.nodes[index].operation)) {
            for (const at::Tensor& part :
                 {layer->weight[0].flatten().slice(0, 0, 64),
                  layer->norm ? layer->norm->mean : layer->weight.select(1, 0).select(1, 0).select(1, 0)})
                sample += encodeNpy(toArray(part));
        }
    }
    return textHash(sample);
}

/// Of the first values of every tensor.
std::string fingerprintOf(const WeightFile& file) {
    std::string sample;
    for (const auto& [name, stored] : file.tensors)
        sample.append(name).append(stored.bytes.substr(0, 256));
    return textHash(sample);
}

/// A checkpoint may use our words for things of its own, so they count only in a head or a state that we wrote.
void addFileHints(Hints& hints, const ModelConfig& config, std::map<std::string, std::string> metadata) {
    hints.entries = config.entries;
    if (metadata.contains("head.tuned") || metadata.contains("signature")) {
        hints.entries.merge(metadata);
        return;
    }
    for (const char* key : {"architecture", "model_type"}) {
        if (const auto stated = metadata.extract(key))
            metadata.emplace("arch", stated.mapped());
    }
    hints.entries.merge(metadata);
    for (const char* key : {"geometry", "network", "classifier", "updates"})
        hints.entries.erase(key);
}

void addUserHints(Hints& hints, const ModelSettings& settings) {
    for (const auto& [key, value] : {std::pair("stride", settings.stride),
                                     {"num_attention_heads", settings.heads},
                                     {"updates", settings.updates}}) {
        if (value)
            hints.entries[key] = std::to_string(*value);
    }
    for (const auto& [key, value] : {std::pair("origin", settings.origin),
                                     {"geometry", settings.geometry},
                                     {"network", settings.network},
                                     {"classifier", settings.classifier}}) {
        if (value)
            hints.entries[key] = *value;
    }
    hints.arrangement = settings.arrangement;
}

std::optional<Framing> framingOf(const InputConvention& input) {
    if (input.width == 0)
        return {};
    return Framing{.size = {input.width, input.height},
                   .fit = input.resizeWidth > 0 ? Fit::Crop : Fit::Stretch,
                   .resize = {input.resizeWidth, input.resizeHeight}};
}

} // namespace

Model::Model(const ModelSettings& settings, const ModelFiles& files, const Progress& progress)
    : files_(files), blackBox_(isBlackBoxFile(files.weights.front())) {
    progress.report({Engine::tr("Loading %1"), {settings.name}}, -1);
    if (blackBox_)
        openBlackBox(settings, readModelConfig(files), progress);
    else
        openWeights(settings, readModelConfig(files), progress);
}

void Model::openBlackBox(const ModelSettings& settings, const ModelConfig& config, const Progress& progress) {
    hints_.entries = config.entries;
    adopt(describeBlackBoxFile(files_.weights.front(), settings, optionsOf(settings)), settings, config, progress);
    for (const std::string& path : files_.weights) {
        bytes_ += std::filesystem::file_size(path);
        fingerprint_ += contentHash(path);
    }
}

void Model::openWeights(const ModelSettings& settings, ModelConfig config, const Progress& progress) {
    WeightFile file = readWeights(files_);
    if (const auto packed = file.metadata.extract("config.json"))
        config.add(packed.mapped());
    if (file.metadata.contains("format") && file.metadata["format"] == headFormat) {
        std::erase_if(file.tensors, [](const auto& entry) { return !entry.first.starts_with("network."); });
        const ModelSettings tunedWith = settingOfHead(file.metadata).model;
        config.mean = tunedWith.mean;
        config.deviation = tunedWith.deviation;
    }
    addFileHints(hints_, config, std::move(file.metadata));
    addUserHints(hints_, settings);
    for (const auto& [name, stored] : file.tensors)
        bytes_ += stored.bytes.size();
    if (hints_.entries.contains(programKey)) {
        hints_.program = std::make_shared<const ExportedProgram>(
            decodeExportedProgram(hints_.entries[programKey], hints_.entries[programConstantsKey]));
        fingerprint_ = fingerprintOf(file);
    }
    Description description = describeNetwork(Weights(takeTensors(std::move(file))), hints_);
    for (const auto& [key, value] : description.settled)
        hints_.entries[key] = value;
    if (!hints_.program)
        fingerprint_ = fingerprintOf(description.graph);
    adopt(std::move(description), settings, config, progress);
}

void Model::adopt(Description description, const ModelSettings& settings, const ModelConfig& config,
                  const Progress& progress) {
    Graph& graph = description.graph;
    const auto mean = settings.mean ? settings.mean : config.mean;
    const auto deviation = settings.deviation ? settings.deviation : config.deviation;
    if (description.input.scalingVaries && (!mean || !deviation))
        throw question(
            Engine::tr("The file does not say how its input is scaled, and ViTs differ in that. Give --mean and --std: "
                       "0.5 and 0.5, or imagenet for both."));
    configuredNames_ = config.classNames;
    summary_ = {.architecture = graph.architecture,
                .mean = mean.value_or(imageNetMean),
                .deviation = deviation.value_or(imageNetDeviation),
                .scalingAssumed = !mean || !deviation,
                .classes = graph.classes,
                .classesNamed = graph.classes > 0 && classNames(graph.classes)[0] != "class 0",
                .unused = description.unused,
                .framing = framingOf(description.input),
                .centered = description.centered,
                .assumptions = description.assumptions,
                .classifierAssumptions = description.classifierAssumptions,
                .options = description.options};
    if (summary_.scalingAssumed)
        summary_.assumptions.push_back(
            {Engine::tr("The input's mean and deviation are taken to be ImageNet's. --mean and --std say otherwise.")});
    if (const std::vector<std::string>& unused = description.unused; !unused.empty())
        summary_.assumptions.push_back(
            {Engine::tr("Tensors of the file that are not used: %1, such as %2."),
             {std::to_string(unused.size()),
              c10::Join(", ", c10::ArrayRef(unused).slice(0, std::min<size_t>(unused.size(), 3)))}});
    mean_ = perChannel(summary_.mean, settings);
    deviation_ = perChannel(summary_.deviation, settings);
    if (graph.meanClassifier)
        meanClassifier_ = graph.meanClassifier->weight.flatten(1).to(at::kFloat, false, true);
    network_ = std::make_unique<Network>(std::move(graph), optionsOf(settings), progress,
                                         settings.precision == Precision::Tf32 ? Network::Executor::Tf32
                                                                               : Network::Executor::Fastest);
}

std::vector<std::string> Model::classNames(int64_t count) const {
    if (namesClasses(count))
        return configuredNames_;
    std::vector<std::string> names = count == 1000 ? imageNetClassNames() : std::vector<std::string>();
    while (std::ssize(names) < count)
        names.push_back(c10::str("class ", names.size()));
    return names;
}

at::Tensor Model::standardize(const at::Tensor& pixels) const {
    return moveTo(mean_.device(), pixels.contiguous()).to(at::kFloat).div_(255).sub_(mean_).div_(deviation_);
}

} // namespace rootscope
