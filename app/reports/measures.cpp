#include "app/reports/measures.h"

#include "widgets/text.h"

#include <cmath>

namespace rootscope {

QString Quantity::key() const {
    const QStringList endings{"_before", "_after", "_change"};
    return kind.paired() ? kind.key + endings[static_cast<int>(part)] : kind.key;
}

QString Quantity::title() const {
    const QStringList forms{Text::tr("%1, before"), Text::tr("%1, after"), Text::tr("%1, change")};
    return kind.paired() ? forms[static_cast<int>(part)].arg(kind.title) : kind.title;
}

double Quantity::of(const PhotoMeasures& photo) const {
    const double before = photo(kind.measure, Stage::Before);
    const double after = photo(kind.measure, Stage::After);
    return part == Part::Before ? before : part == Part::After ? after : after - before;
}

std::vector<double> Quantity::of(const SurveyedSetting& setting) const {
    std::vector<double> values;
    std::ranges::transform(setting.photos, std::back_inserter(values),
                           [this](const PhotoMeasures& photo) { return of(photo); });
    return values;
}

std::vector<MeasureKind> allMeasures() {
    using enum NumberFormat;
    return {
        {Measure::Parts, "parts", Text::tr("Parts covered"), Percent,
         "Parts covered is the share of a photo's visible part points whose cell is at or above the 80th percentile "
         "of its map of norms."},
        {Measure::Pointing, "pointing", Text::tr("Pointing"), Percent,
         "Pointing is whether the centre of the brightest cell lies in the box."},
        {Measure::BoxShare, "box_share", Text::tr("Box share"), Percent,
         "Box share is the part of the map's sum in cells whose centres lie in the box."},
        {Measure::RankCorrelation, "rank_correlation", Text::tr("Rank correlation"), Plain,
         "Rank correlation is Spearman's, of the maps before and after normalisation."},
        {Measure::EffectiveRank, "effective_rank", Text::tr("Effective rank"), Plain,
         "Effective rank is the exponential of the entropy of the singular values."},
        {Measure::Decay, "decay", Text::tr("Spectral decay"), Plain,
         "Spectral decay is the slope of log eigenvalue against log index, from the 10th to the 100th or to four "
         "fifths of the rank."},
        {Measure::ErrorToExact, "error_to_exact", Text::tr("Distance from exact"), Percent,
         "The distance is the relative Frobenius distance from the exact pseudo square root."}};
}

std::vector<MeasureKind> measuresIn(const Survey& survey) {
    std::vector<MeasureKind> kinds = allMeasures();
    std::erase_if(kinds, [&](const MeasureKind& kind) {
        return std::ranges::all_of(
            survey.settings, [&](const SurveyedSetting& setting) { return Quantity{kind}.mean(setting).count == 0; });
    });
    return kinds;
}

std::vector<Quantity> quantitiesOf(const std::vector<MeasureKind>& kinds) {
    using enum Quantity::Part;
    std::vector<Quantity> quantities;
    for (const MeasureKind& kind : kinds) {
        for (const Quantity::Part part : {Before, After, Change}) {
            if (kind.paired() || part == After)
                quantities.push_back({kind, part});
        }
    }
    return quantities;
}

std::vector<Setting> settingsOf(const Survey& survey) {
    std::vector<Setting> settings;
    std::ranges::transform(survey.settings, std::back_inserter(settings), &SurveyedSetting::setting);
    return settings;
}

} // namespace rootscope
