#pragma once

#include "engine/analysis/resources.h"

namespace rootscope {

/// Puts the predictions of the request's head in the place of the model's own.
void classifyWithHead(Resources& resources, const Request& request, Provenance& provenance, const Progress& progress);

/// What each location adds to the logit of the request's class, less that of the class it is set against: a matrix for
/// before and one for after normalisation with a head, and one alone for a model's own classifier.
Study evidenceStudy(Resources& resources, const Request& request, const Progress& progress);

/// A curve for each of the head's top classes: its probability if the head were given each iteration count's
/// descriptor.
Study confidenceStudy(Resources& resources, const Request& request, const Progress& progress);

} // namespace rootscope
