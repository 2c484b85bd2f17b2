#pragma once

#include "app/compose/results.h"

namespace rootscope {

/// The photo alone, with the analysed part outlined if that is not all of it.
Map photoMap(const Reading& reading, const View& view);

/// Heatmaps over the photo.
Map overlay(const Reading& reading, const View& view, std::vector<Heatmap> heatmaps);

/// The norm of each location's features (Xu et al., Fig. 2).
Heatmap normHeatmap(const Reading& reading);

/// The norms, or what the view's probe asks for instead.
Heatmap probedHeatmap(const Reading& reading, const Probe& probe);

/// Where one singular direction lives: its unit vector over locations.
Heatmap directionHeatmap(const Reading& reading, int direction);

/// log₂ of after over before, each divided by its RMS. `before` is resampled if its grid is another.
Heatmap gainHeatmap(const Heatmap& after, const Heatmap& before);

/// The square root of each value: what any flattening would do, with no regard to directions.
Heatmap plainRoot(Heatmap heatmap);

double correlation(const Heatmap& a, const Heatmap& b);

/// The request for the evidence of the probe's classes.
Request explaining(Request request, const Probe& probe);

/// The location at a place in the photo, if the features cover it.
std::optional<int> locationAt(const Reading& reading, QPointF place);

/// The probe's directions, counted from 0 and kept within the spectrum.
std::pair<int, int> bandOf(const Probe& probe, const Spectrum& spectrum);

} // namespace rootscope
