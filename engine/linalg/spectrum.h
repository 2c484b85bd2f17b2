#pragma once

#include <cstdint>
#include <valarray>
#include <vector>

namespace rootscope {

/// One number for each singular direction, largest singular value first.
using PerDirection = std::valarray<double>;

/// X in the basis of its singular directions. Every normalisation multiplies each direction by a gain, so this table
/// answers any question about any of them in a fraction of a millisecond, with no matrix iteration.
struct Spectrum {
    PerDirection values; ///< Singular values. Those up to `tolerance` are zero.
    double tolerance = 0;
    int64_t channels = 0;
    int64_t locations = 0;
    std::vector<float> coordinates; ///< Σ Vᵀ: a row per direction, each with its largest entry positive.

    [[nodiscard]] int rank() const;

    /// The column norms of the matrix that these gains give.
    [[nodiscard]] std::vector<float> heatmap(const PerDirection& gains) const;
    /// The share of each column's squared norm that lies in the directions first to last.
    [[nodiscard]] std::vector<float> bandShare(const PerDirection& gains, int first, int last) const;
    /// Each column's coordinate along one direction.
    [[nodiscard]] std::vector<float> direction(const PerDirection& gains, int index) const;
    /// The share of one column's squared norm in each direction.
    [[nodiscard]] PerDirection energy(const PerDirection& gains, int64_t location) const;
    /// One column of the matrix that these gains give, in the basis of the singular directions.
    [[nodiscard]] PerDirection column(const PerDirection& gains, int64_t location) const;
    /// The cosine of every column with a vector of that length, whose part within these directions is given.
    [[nodiscard]] std::vector<float> similarity(const PerDirection& gains, const PerDirection& within,
                                                double length) const;
};

/// The exponential of the entropy of the values' shares (Roy and Vetterli).
double effectiveRank(const PerDirection& values);

/// The least-squares slope of log eigenvalue against log index, from singular values in any order. It runs from the
/// 10th largest to the 100th, or to four fifths of the rank if that is less. NaN if that leaves fewer than three.
double spectralDecay(const PerDirection& values);

/// The largest value over the smallest that is not zero; zero if all are.
double conditionNumber(const PerDirection& values);

/// ‖actual - expected‖ / ‖expected‖, or the distance itself where nothing is expected.
double relativeDistance(const PerDirection& actual, const PerDirection& expected);

} // namespace rootscope
