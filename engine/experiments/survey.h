#pragma once

#include "engine/experiments/experiments.h"
#include "engine/io/catalog.h"

#include <limits>

namespace rootscope {

/// The first two are of a normalisation itself, and so have no value before it.
enum class Measure { RankCorrelation, ErrorToExact, EffectiveRank, Decay, Parts, Pointing, BoxShare };
enum class Stage { Before, After };

/// Of one photo under one setting. Any that cannot be told is NaN.
class PhotoMeasures {
public:
    PhotoMeasures() { values_.fill(std::numeric_limits<double>::quiet_NaN()); }

    double& operator()(Measure measure, Stage stage) { return values_.at(placeOf(measure, stage)); }
    double operator()(Measure measure, Stage stage) const { return values_.at(placeOf(measure, stage)); }

private:
    static size_t placeOf(Measure measure, Stage stage) {
        return 2 * static_cast<size_t>(measure) + static_cast<size_t>(stage);
    }

    std::array<double, 14> values_;
};

struct SurveyedSetting {
    Setting setting;    ///< With its layer spelt out.
    ModelSummary model; ///< Empty for files of features.
    bool fineTuned = false;
    size_t map = 0; ///< The place of its feature map among those that are aligned.
    std::vector<PhotoMeasures> photos;
};

struct Survey {
    std::vector<CatalogEntry> photos; ///< Those that every setting could measure, in their order.
    std::vector<SurveyedSetting> settings;
    std::vector<size_t> aligned; ///< The first setting of each distinct feature map.
    /// Linear CKA between those maps' means over locations. Empty for a single map, or under four photos.
    std::vector<std::vector<double>> alignment;
};

enum class SurveyScope {
    Everything,
    Spectra, ///< Nothing that needs a heatmap, and so no eigenvectors.
};

/// Each network runs once on each photo, for all its layers; and each layer is decomposed once, for all the methods
/// that prepare it alike. Of a photo, only its measures are kept.
Survey survey(Analyzer& analyzer, const std::vector<Setting>& settings, const std::vector<CatalogEntry>& photos,
              SurveyScope scope, const ExperimentWatcher& watcher);

} // namespace rootscope
