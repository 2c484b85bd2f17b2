#pragma once

#include "engine/core/precision.h"
#include "engine/pooling/methods.h"

namespace rootscope {

/// A part of a photo, in fractions of its width and height.
struct Region {
    double x = 0, y = 0, width = 1, height = 1;

    bool operator==(const Region&) const = default;
};

struct PixelSize {
    int width = 0, height = 0;

    bool operator==(const PixelSize&) const = default;
};

enum class Fit { Stretch, Crop, Keep };
enum class Interpolation { Bilinear, Bicubic };

/// How a photo becomes the network's input.
struct Framing {
    PixelSize size{448, 448};
    Fit fit = Fit::Stretch;
    /// Before cropping. A height of zero makes the width the short side; no size at all means just enough to cover.
    PixelSize resize;
    Interpolation interpolation = Interpolation::Bilinear;

    bool operator==(const Framing&) const = default;
};

inline constexpr std::array imageNetMean{0.485, 0.456, 0.406};
inline constexpr std::array imageNetDeviation{0.229, 0.224, 0.225};

/// Which network, and how it is run.
struct ModelSettings {
    std::string name = "timm/resnet50.a1_in1k";
    Precision precision = Precision::Fp32;
    std::string device = "auto";

    // What the file may leave open.
    std::string classes; ///< A file of class names.
    std::optional<std::array<double, 3>> mean, deviation;
    std::optional<int> stride, heads;
    std::optional<std::string> origin; ///< The code that trained a second-order checkpoint.

    bool operator==(const ModelSettings&) const = default;
};

/// One question to the engine.
struct Request {
    std::string input; ///< A photo, or a .npy feature map.
    Region crop;
    ModelSettings model;
    std::string layer; ///< Empty for the last feature map.
    Framing framing;
    MethodSettings method;
    std::string head;                 ///< A classifier from `train`, if any.
    int explained = -1, against = -1; ///< The classes of the evidence study.

    bool operator==(const Request&) const = default;

    /// Also forgets what was particular to the model before.
    void chooseModel(const std::string& name) {
        model = {.name = name, .precision = model.precision, .device = model.device};
        layer.clear();
        head.clear();
    }

    /// With all that decides a descriptor taken from the setting that a head was trained with.
    [[nodiscard]] Request asTrained(Request trained) const {
        trained.input = input;
        trained.crop = crop;
        trained.head = head;
        trained.model.name = model.name;
        trained.model.precision = model.precision;
        trained.model.device = model.device;
        return trained;
    }

    /// The part of the request that an Analysis depends on. The eigenvalues answer the rest.
    [[nodiscard]] Request ofAnalysis() const {
        Request part = *this;
        part.method = method.preparationOnly();
        part.explained = part.against = -1;
        return part;
    }
};

} // namespace rootscope
