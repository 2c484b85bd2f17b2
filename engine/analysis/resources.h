#pragma once

#include "engine/analysis/cache.h"
#include "engine/analysis/extraction.h"
#include "engine/analysis/head.h"

namespace rootscope {

inline constexpr size_t megabyte = size_t{1} << 20;

/// Settings, and the stamps of the files that they name.
template <class Settings>
using Stamped = std::pair<Settings, std::string>;

/// What the engine keeps at hand: models, heads, sketches and feature maps.
class Resources {
public:
    std::shared_ptr<const Model> model(const ModelSettings& settings, const Progress& progress);
    /// The request's model, or the network within its head if that was tuned. Throws if the head is another model's.
    std::shared_ptr<const Model> modelFor(const Request& request, const Progress& progress);
    std::shared_ptr<const Head> head(const std::string& path);
    std::shared_ptr<const Pooler> pooler(const MethodSettings& method, int64_t channels);
    std::shared_ptr<const Extraction> extraction(Request request, const Progress& progress);
    /// The request's input, as its head was trained to see it.
    std::shared_ptr<const Extraction> extractionForHead(const Request& request, const Progress& progress);

    /// Changes when any file that the request reads does.
    static std::string stamp(const Request& request);
    static std::string stamp(const ModelFiles& files);

private:
    Extraction extractFromPhoto(const Request& request, const Progress& progress);
    /// Measured on one photo only, as that takes a run in fp32.
    double precisionError(const Request& request, const Extraction& seen, const Progress& progress);

    Cache<Stamped<std::string>, ModelFiles> locations_{16};
    Cache<Request, double> precisionErrors_{64};
    Cache<Stamped<ModelSettings>, Model> models_{4, 700 * megabyte};
    Cache<std::string, Head> heads_{4, 128 * megabyte};
    Cache<std::pair<MethodSettings, int64_t>, Pooler> poolers_{1};
    Cache<Stamped<Request>, Extraction> extractions_{64, 128 * megabyte};
};

} // namespace rootscope
