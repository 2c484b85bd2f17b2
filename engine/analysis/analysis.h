#pragma once

#include "engine/analysis/request.h"
#include "engine/core/array.h"
#include "engine/io/photo.h"
#include "engine/linalg/spectrum.h"

namespace rootscope {

struct Prediction {
    int index = 0;
    std::string label;
    double probability = 0;
    double logit = 0;
};

struct LayerShape {
    std::string name;
    int64_t channels = 0, height = 0, width = 0;
    bool hasClassToken = false;
};

/// What was recognised in a model's files.
struct ModelSummary {
    std::string architecture;
    std::array<double, 3> mean{}, deviation{};
    bool scalingAssumed = false; ///< Neither the files nor the user gave those, so they are ImageNet's.
    int64_t classes = 0;
    bool classesNamed = false;
    std::vector<std::string> unused; ///< Tensors.
    /// Where the checkpoint's own code frames a photo in a known way.
    std::optional<Framing> framing;
    bool centered = false; ///< Its own pooling centres the features.
    std::vector<Message> assumptions;
    std::vector<Message> classifierAssumptions; ///< These matter only where its own classes are shown.
    std::vector<std::string>
        options; ///< Of those for what a file leaves open, the ones that apply; some as `name=value`.
};

/// What an input came to, apart from its numbers.
struct Provenance {
    std::vector<Bitmap> photo; ///< Display levels; none for a feature file.
    PixelSize photoSize;       ///< Its own.
    Region covered;            ///< The part of the photo that the feature map lies over.
    std::string device;
    /// At a precision under fp32: the relative distance of the features from fp32's, on the first photo that was run
    /// so.
    std::optional<double> precisionError;
    ModelSummary model;
    LayerShape layer;
    std::vector<std::string> layers;
    /// Likeliest first. By the head if there is one; or else by the model's own classifier, which no normalisation
    /// affects.
    std::vector<Prediction> predictions;
    std::vector<Prediction> predictionsBefore; ///< By the head's unnormalised baseline.
    std::optional<MethodSettings> trainedWith; ///< The head's method, which it is given whatever the request's is.
    bool explainable = false;                  ///< Whether a class's logit can be traced to locations.
    std::optional<Setting> headSetting;        ///< All that the head sees a photo with, whatever the request says.
    bool seenInTraining = false;               ///< The photo is one of the head's training photos.
    bool fineTuned = false;                    ///< The network is the one within the head.
    std::vector<Message> photoNotes;           ///< What had to be chosen in reading the photo.
    std::vector<Message> assumptions; ///< What was assumed of the model or the array, and what was left unused.
};

/// Immutable. With the gains of pooling/gains.h, it gives every normalisation of one prepared matrix.
struct Analysis : Provenance {
    Spectrum spectrum;

    /// Xu et al., section II.
    [[nodiscard]] int paperCase() const { return spectrum.locations >= spectrum.channels ? 1 : 2; }
};

struct Curve {
    std::string name;
    std::vector<double> x, y;
};

} // namespace rootscope
