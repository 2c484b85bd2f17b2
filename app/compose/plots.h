#pragma once

#include "app/compose/results.h"

// Given several readings, of different images, a plot shows their median and the band between their quartiles.
namespace rootscope {

/// `pinned` adds a curve to compare with.
Panel spectrumPanel(const std::vector<Reading>& readings, const Reading* pinned = nullptr);
Panel convergencePanel(const std::vector<Reading>& readings, const Reading* pinned = nullptr);

/// How one location's squared norm is spread over the singular directions.
Panel energyPanel(const Reading& first, const Reading& second, int location);

/// One for a model's own classifier; with a head, one before and one after normalisation.
std::vector<Panel> classPanels(const Reading& reading, const Probe& probe);

/// Stands over the classes of a photo that the head was trained on.
QString trainingMark();

/// What the panel needs from the engine, if anything.
StudyKind studyFor(ThirdPanel panel);

/// Any but the classes. Without its study, the panel says that it is being worked out.
Panel studyPanel(ThirdPanel kind, const Reading& reading, const Study* study);

/// The plot's id, up to any full stop: what a PlotView is kept under.
QString plotKind(const QString& panelId);

} // namespace rootscope
