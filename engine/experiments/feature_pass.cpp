#include "engine/experiments/feature_pass.h"

#include "engine/analysis/blame.h"
#include "engine/analysis/framing.h"
#include "engine/analysis/photo_stream.h"
#include "engine/analysis/stored_features.h"
#include "engine/core/device.h"
#include "engine/core/tensor.h"
#include "engine/io/files.h"

namespace rootscope {
namespace {

/// In float32, and location by location as the network gives them, so that cached and fresh features round alike.
at::Tensor cellsOf(const at::Tensor& map) {
    return map.movedim(-3, -1).to(at::kFloat).contiguous();
}

at::Tensor mapOfCells(const at::Tensor& cells) {
    return cells.movedim(-1, -3);
}

LayerShape shapeOf(const std::string& name, const Features& features) {
    return {name, features.map.size(0), features.map.size(1), features.map.size(2), features.classToken.defined()};
}

LayerShape shapeInFiles(const std::vector<Sample>& samples, const std::string& layer, const ModelSettings& settings) {
    for (size_t index = 0;; ++index) {
        try {
            return blaming(samples.at(index).path, [&] {
                return shapeOf(layer,
                               readStoredFeatures({samples[index].path}, layer, settings).on(at::kCPU, at::kFloat));
            });
        } catch (const Error& error) {
            if (error.asksForSetting || index + 1 == samples.size())
                throw;
        }
    }
}

} // namespace

FeaturePass::FeaturePass(std::shared_ptr<const Model> model, Setting setting, const std::vector<Sample>& samples,
                         const ExperimentWatcher& watcher, std::vector<std::string> layers)
    : model_(std::move(model)), setting_(std::move(setting)), watcher_(watcher) {
    if (layers.empty())
        layers = {setting_.layer};
    setting_.layer.clear();
    if (!model_) {
        for (const std::string& layer : layers)
            shapes_.push_back(shapeInFiles(samples, layer, setting_.model));
        return;
    }
    shapes_.resize(layers.size());
    blaming(setting_.model.name, [&] {
        const std::vector<Layer> named = model_->network().layers(layers);
        const PixelSize size = setting_.framing.size;
        model_->network().visitLayers(
            at::zeros({1, 3, size.height, size.width}), named,
            [&](size_t layer, const Features& batch) { shapes_[layer] = shapeOf(named[layer].name, batch.item(0)); });
    });
    // Spelt out, so that a run that names the defaults shares the features of one that does not.
    setting_.model.mean = model_->summary().mean;
    setting_.model.deviation = model_->summary().deviation;
    key_ = c10::str(Resources::stamp(ModelFiles{model_->files().weights}), describeExtraction(setting_),
                    static_cast<int>(setting_.model.precision), device().type());
    for (const auto& [name, value] : model_->hints().entries) // A configuration can change what the weights compute.
        key_ += c10::str('|', name, '=', value);
    key_ = textHash(key_); // It may hold a whole program.
}

std::string FeaturePass::keyOf(const Sample& sample, bool flipped, const std::string& part) const {
    return c10::str(key_, '|', flipped, '|', sample.bannerRows, '|', sample.identity, '|', part);
}

at::Tensor FeaturePass::input(const Sample& sample, std::optional<Bitmap> photo, bool flipped) const {
    return blaming(sample.path, [&] {
        if (!photo)
            photo = decodePhoto(sample.path);
        photo->height = std::max(1, photo->height - sample.bannerRows);
        const at::Tensor pixels = framePhoto(*photo, {}, setting_.framing).pixels;
        return model_->standardize(flipped ? pixels.flip(3) : pixels);
    });
}

FeaturePass::Fetched FeaturePass::readFile(const Sample& sample) const {
    Fetched fetched;
    for (const LayerShape& shape : shapes_) {
        blaming(sample.path, [&] {
            StoredFeatures stored = readStoredFeatures({sample.path}, shape.name, setting_.model);
            if (stored.map.size(0) != shape.channels)
                throw Error(Engine::tr("These features have %1 channels, but the others have %2."),
                            {std::to_string(stored.map.size(0)), std::to_string(shape.channels)});
            stored.map = mapOfCells(cellsOf(stored.map));
            fetched.layers.push_back(stored.on(device(), at::kFloat));
            fetched.notes = std::move(stored.assumptions);
        });
    }
    return fetched;
}

FeaturePass::Fetched FeaturePass::fetchCached(const Sample& sample, const std::optional<Bitmap>& photo, bool flipped) {
    const auto load = [&](const std::string& part) {
        const std::optional<Array> cached = cache_.load(keyOf(sample, flipped, part));
        return cached ? moveTo(device(), toTensor(*cached)) : at::Tensor();
    };
    Fetched fetched;
    for (const LayerShape& shape : shapes_) {
        const at::Tensor cells = load("cells " + shape.name);
        const at::Tensor token = shape.hasClassToken ? load("token " + shape.name) : at::Tensor();
        const bool whole = cells.defined() && token.defined() == shape.hasClassToken;
        fetched.layers.push_back(whole ? Features{mapOfCells(cells), token} : Features());
        if (!whole && !fetched.image.defined())
            fetched.image = input(sample, photo, flipped);
    }
    if (photo)
        fetched.notes = photo->notes;
    return fetched;
}

void FeaturePass::deliver(int64_t position, const Sample& sample, bool flipped, const Fetched& fetched, const Use& use,
                          const Progress& progress) {
    std::vector<size_t> places;
    std::vector<Layer> missing;
    for (size_t place = 0; place < shapes_.size(); ++place) {
        if (fetched.layers[place].map.defined()) {
            use(position, place, fetched.layers[place]);
        } else {
            places.push_back(place);
            missing.push_back(model_->network().layer(shapes_[place].name));
        }
    }
    const auto storeAndUse = [&](size_t index, const Features& batch) {
        const at::Tensor cells = cellsOf(batch.map[0]);
        const at::Tensor token = batch.classToken.defined() ? batch.classToken[0].to(at::kFloat) : at::Tensor();
        cache_.store(keyOf(sample, flipped, "cells " + missing[index].name), toArray(cells));
        if (token.defined())
            cache_.store(keyOf(sample, flipped, "token " + missing[index].name), toArray(token));
        use(position, places[index], {mapOfCells(cells), token});
    };
    if (!missing.empty())
        model_->network().visitLayers(fetched.image, missing, storeAndUse, progress);
}

std::vector<int64_t> FeaturePass::run(std::vector<Sample>& samples, bool flipped, const Use& use,
                                      const std::set<std::string>& skip) {
    std::vector<int64_t> read;
    const auto work = [&](size_t index, const Progress& progress) -> std::function<void()> {
        progress.checkpoint();
        Sample& sample = samples[index];
        Fetched fetched;
        try {
            const PhotoIdentities::Identified found =
                blaming(sample.path, [&] { return identities_.identify(sample.path); });
            sample.identity = found.identity;
            if (!skip.contains(sample.identity))
                fetched = model_ ? fetchCached(sample, found.photo, flipped) : readFile(sample);
        } catch (const Error& error) {
            if (error.ofDevice != DeviceFault::None)
                throw;
            return [this, error] { watcher_.passedOver(error); };
        }
        if (!skip.contains(sample.identity))
            deliver(static_cast<int64_t>(index), sample, flipped, fetched, use, progress);
        return [&, index, notes = fetched.notes] {
            for (const Message& note : notes)
                watcher_.noted(samples[index].path, note);
            read.push_back(static_cast<int64_t>(index));
            watcher_.progress.report(
                {model_ ? Engine::tr("Running the network on %1 photos") : Engine::tr("Reading %1 feature files"),
                 {std::to_string(samples.size())}},
                static_cast<double>(index + 1) / static_cast<double>(samples.size()));
        };
    };
    streamPhotos(samples.size(), setting_.framing, watcher_.progress, work);
    return read;
}

Network::State FeaturePass::frozenState(const Sample& sample, bool flipped, const std::optional<Layer>& frozen) {
    const size_t size = model_->network().stateSize(frozen);
    if (size == 0 || !frozen)
        return {input(sample, {}, flipped)};
    const auto keyAt = [&](size_t index) {
        return keyOf(sample, flipped, c10::str("state ", frozen->name, ' ', index));
    };
    Network::State state;
    while (const std::optional<Array> cached = state.size() < size ? cache_.load(keyAt(state.size())) : std::nullopt)
        state.push_back(mapOfCells(toTensor(*cached)));
    if (state.size() == size)
        return state;
    state = model_->network().runFrozen(input(sample, {}, flipped), frozen);
    for (size_t index = 0; index < size; ++index) {
        const at::Tensor cells = moveTo(at::kCPU, cellsOf(state[index]));
        cache_.store(keyAt(index), toArray(cells));
        state[index] = mapOfCells(cells);
    }
    return state;
}

} // namespace rootscope
