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
};

/// What was recognised in a model's files.
struct ModelSummary {
    std::string architecture;
    std::array<double, 3> mean{}, deviation{};
    bool scalingAssumed = false; ///< Neither the files nor the user gave those, so they are ImageNet's.
    int64_t classes = 0;
    bool classesNamed = false;
    std::vector<std::string> unused; ///< Tensors.
    /// Where the checkpoint's own code frames and pools a photo in a known way.
    std::optional<Framing> framing;
    std::string method;
};

/// What an input came to, apart from its numbers.
struct Provenance {
    std::vector<Bitmap> photo; ///< Display levels; none for a feature file.
    Region covered;            ///< The part of the photo that the feature map lies over.
    std::string device;
    ModelSummary model;
    LayerShape layer;
    std::vector<std::string> layers;
    /// By the model's own classifier, which the normalisation has no part in. Likeliest first.
    std::vector<Prediction> predictions;
};

/// Immutable. With the gains of pooling/gains.h, it gives every normalisation of one prepared matrix.
struct Analysis : Provenance {
    Spectrum spectrum;

    /// Xu et al., section II.
    [[nodiscard]] int paperCase() const { return spectrum.locations >= spectrum.channels ? 1 : 2; }
};

/// Questions that need real matrices, and so take longer than an Analysis.
enum class StudyKind { None, Precision, Solvers, Sketch, Pooled };

/// The request with what the study does not depend on set back to its defaults, so that equal studies have equal
/// requests.
inline Request requestOfStudy(Request request, StudyKind kind) {
    if (kind == StudyKind::Precision || kind == StudyKind::Solvers)
        request.method = request.method.preparationOnly();
    return request;
}

/// In the order of the solver study's curves.
inline constexpr std::array comparedSolvers{"pseudo-root", "fast-root", "ipccp", "srm-plus"};

struct Curve {
    std::string name;
    std::vector<double> x, y;
};

struct Study {
    std::vector<Curve> curves;
    std::vector<Array> matrices;
};

} // namespace rootscope
