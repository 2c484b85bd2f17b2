#pragma once

#include "engine/analysis/request.h"
#include "engine/core/stopwatch.h"

namespace rootscope {

/// Works the real window at 1920 x 1080. Gives the 95th percentile, from input event to finished paint, of scrub, zoom,
/// colour and step; and as stall, the longest that the GUI thread was away from its events, model loading included.
Timings timeWindow(const Request& request);

} // namespace rootscope
