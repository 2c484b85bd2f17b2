#include "engine/experiments/photo_measures.h"

#include "engine/analysis/extraction.h"
#include "engine/analysis/map_measures.h"
#include "engine/pooling/gains.h"
#include "engine/pooling/stages.h"

namespace rootscope {
namespace {

/// One decomposition, which answers for every method that prepares the map alike.
class MapMeasurer {
public:
    MapMeasurer(const at::Tensor& map, Preparation preparation, const MapPlacement& placement, SurveyScope scope)
        : width_(map.size(2)), placement_(placement), withHeatmaps_(scope == SurveyScope::Everything) {
        const FeatureMatrix input = prepare(map, preparation);
        spectrum_ = withHeatmaps_ ? input.decomposition().spectrum()
                                  : singularValuesOf(input.x, input.tolerance().item<double>());
        heatmapBefore_ = measureStage(before_, Stage::Before, powerGains(spectrum_, 1));
    }

    [[nodiscard]] PhotoMeasures under(const MethodSettings& method) const {
        const PerDirection gains = gainsOf(spectrum_, method);
        PhotoMeasures measures = before_;
        const std::vector<float> heatmap = measureStage(measures, Stage::After, gains);
        measures(Measure::ErrorToExact, Stage::After) = errorToExact(spectrum_, gains);
        if (const std::optional<double> correlation = rankCorrelation(heatmapBefore_, heatmap))
            measures(Measure::RankCorrelation, Stage::After) = *correlation;
        return measures;
    }

private:
    /// Gives the heatmap, if there is to be one.
    std::vector<float> measureStage(PhotoMeasures& measures, Stage stage, const PerDirection& gains) const {
        const PerDirection values = std::abs(spectrum_.values * gains);
        measures(Measure::EffectiveRank, stage) = effectiveRank(values);
        measures(Measure::Decay, stage) = spectralDecay(values);
        if (!withHeatmaps_)
            return {};
        std::vector<float> heatmap = spectrum_.heatmap(gains);
        const Localization found = localizationOf(heatmap, width_, placement_.covered, placement_.annotation);
        measures(Measure::Parts, stage) = found.parts;
        measures(Measure::Pointing, stage) = found.pointing;
        measures(Measure::BoxShare, stage) = found.boxShare;
        return heatmap;
    }

    int64_t width_;
    const MapPlacement& placement_;
    bool withHeatmaps_;
    Spectrum spectrum_;
    PhotoMeasures before_;
    std::vector<float> heatmapBefore_;
};

} // namespace

std::vector<PhotoMeasures> measureMap(const at::Tensor& map, const std::vector<MethodSettings>& methods,
                                      const MapPlacement& placement, SurveyScope scope) {
    requireDecomposable(map);
    std::vector<PhotoMeasures> measures(methods.size());
    for (auto first = methods.begin(); first != methods.end(); ++first) {
        const Preparation preparation = first->preparation();
        if (std::ranges::find(methods, preparation, &MethodSettings::preparation) != first)
            continue;
        const MapMeasurer measurer(map, preparation, placement, scope);
        for (size_t index = 0; index < methods.size(); ++index) {
            if (methods[index].preparation() == preparation)
                measures[index] = measurer.under(methods[index]);
        }
    }
    return measures;
}

} // namespace rootscope
