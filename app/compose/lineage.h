#pragma once

#include "app/compose/results.h"

// Each heatmap, plot and set of bars records what it was made from, as it is made. Captions are written from that
// alone.
namespace rootscope {

/// The reading's features; and its method, if it is normalised.
Lineage lineageOf(const Reading& reading);
QList<Lineage> lineagesOf(const std::vector<Reading>& readings);
/// Its classifier's: a head's as that was trained, or else the model's own.
Lineage classLineageOf(const Reading& reading);

/// Such as “layer4 of ResNet-50 (resnet50.a1_in1k), with the input stretched to 448 × 448 pixels (bilinear), in fp32”.
QString describeNetwork(const Setting& setting, const ModelSummary& model, const std::string& layer, bool fineTuned);

/// To follow that, with its comma; empty for features that are taken as they are.
QString describePreparation(Preparation preparation);

/// Sentences on what was chosen in reading the photo, and on the method's floor.
QStringList remarksOn(const Reading& reading);

/// Of all its panels and heatmaps.
QList<Lineage> lineagesIn(const Figure& figure);

} // namespace rootscope
