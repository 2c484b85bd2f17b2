#pragma once

#include "engine/experiments/survey.h"
#include "engine/training/metrics.h"
#include "widgets/figure/numbers.h"

#include <QStringList>

namespace rootscope {

struct MeasureKind {
    Measure measure;
    QString key, title;
    NumberFormat format;
    QString about; ///< For a caption, in LaTeX.

    /// Whether it has a value before normalisation too.
    [[nodiscard]] bool paired() const { return measure > Measure::ErrorToExact; }
    [[nodiscard]] bool needsAnnotations() const { return measure >= Measure::Parts; }
};

/// One number for each photo.
struct Quantity {
    enum class Part { Before, After, Change };

    MeasureKind kind;
    Part part = Part::After;

    [[nodiscard]] QString key() const;
    [[nodiscard]] QString title() const;
    [[nodiscard]] double of(const PhotoMeasures& photo) const;
    [[nodiscard]] std::vector<double> of(const SurveyedSetting& setting) const;
    [[nodiscard]] Estimate mean(const SurveyedSetting& setting) const { return estimateMean(of(setting)); }
};

/// In the present language.
std::vector<MeasureKind> allMeasures();
/// Those that some photo has a value of.
std::vector<MeasureKind> measuresIn(const Survey& survey);
std::vector<Quantity> quantitiesOf(const std::vector<MeasureKind>& kinds);

/// For files: train, test or nothing.
inline const char* splitOf(const CatalogEntry& photo) {
    return !photo.test ? "" : *photo.test ? "test" : "train";
}

std::vector<Setting> settingsOf(const Survey& survey);

} // namespace rootscope
