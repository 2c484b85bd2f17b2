#pragma once

#include "engine/io/datasets.h"

#include <map>

// Telling a data set's photos apart by their pixels.
namespace rootscope {

using LeftOutHandler = std::function<void(const LeftOut&)>;

/// Fills in the identities, on all cores. Gives the positions of the photos that could be read.
std::vector<int64_t> identifyPhotos(std::vector<Sample>& samples, const Progress& progress,
                                    const LeftOutHandler& leaveOut);

/// One of these positions for each distinct photo, in order. A photo that is in two classes has no answer to be learnt
/// or scored by, so none of its copies is kept.
std::vector<int64_t> distinctPhotos(const std::vector<Sample>& samples, const std::vector<int64_t>& rows,
                                    const LeftOutHandler& leaveOut);

/// The distinct photos that can be read, each under a key that only its pixels decide. Only those that begin alike are
/// decoded whole, as the network's pass is about to decode them all.
std::map<std::string, Sample> distinctByKey(std::vector<Sample> samples, const Progress& progress,
                                            const LeftOutHandler& leaveOut);

} // namespace rootscope
