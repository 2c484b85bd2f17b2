#pragma once

#include "engine/analysis/model.h"

namespace rootscope {

/// An input's feature map: the part of the work that no method or setting of one changes.
struct Extraction : Provenance {
    at::Tensor input;  ///< (3, h, w); undefined for a feature file.
    at::Tensor logits; ///< Undefined without a classifier.
    Scores scores = Scores::Logits;
    at::Tensor features;             ///< (D, H, W)
    at::Tensor classToken;           ///< (D), where the layer has one.
    std::string photoPath, identity; ///< The identity is worked out only where a head may know the photo.

    [[nodiscard]] Features withToken() const { return {features, classToken}; }
    [[nodiscard]] size_t bytes() const;
};

/// Throws if a map, (D, H, W), is too large to decompose.
void requireDecomposable(const at::Tensor& map);

/// Of the part of a photo that an input, (3, h, w), covers: what the layer's cells lie over.
Region coveredByCells(Region covered, const at::Tensor& input, const Layer& layer);

/// The first half of the work on a photo: everything up to the network's input.
Extraction decodeFor(const Model& model, const FeatureKey& key, const Bitmap& photo);

/// The second half: fills in the features and logits.
void runNetwork(const Model& model, const std::string& layerName, Extraction& extraction, const Progress& progress);

/// Of a source that needs no network.
Extraction takeFeatures(const FeatureKey& key);

} // namespace rootscope
