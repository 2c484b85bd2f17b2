#pragma once

#include "engine/analysis/analysis.h"
#include "engine/core/progress.h"
#include "engine/pooling/stages.h"

namespace rootscope {

/// - Precision: a curve for each number format, of error against iterations.
/// - Solvers: a curve for each, of error against measured milliseconds.
/// - Sketch: a curve for each, of the relative RMS error of ‖sketch‖² against its dimension.
/// - Pooled: the pooled matrix before and after normalisation, in at most 256 x 256 blocks, each its entries' RMS.
Study runStudy(StudyKind kind, const FeatureMatrix& input, const Spectrum& spectrum, const MethodSettings& settings,
               const Progress& progress);

} // namespace rootscope
