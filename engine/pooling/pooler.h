#pragma once

#include "engine/core/features.h"
#include "engine/core/replay.h"
#include "engine/pooling/stages.h"

#include <functional>

namespace rootscope {

/// A whole method, from feature maps to descriptors, with its sketch drawn once. Threads may share it.
class Pooler {
public:
    /// `channels` is that of the feature maps, before any constant is put in front.
    Pooler(MethodSettings settings, int64_t channels);

    [[nodiscard]] const MethodSettings& settings() const { return settings_; }
    [[nodiscard]] int64_t size() const { return size_; }

    /// (..., size), before the finish.
    [[nodiscard]] at::Tensor pool(const Moments& moments) const { return pool_(moments); }
    [[nodiscard]] at::Tensor finished(const at::Tensor& pooled) const;
    /// The last two stages.
    [[nodiscard]] at::Tensor describe(const Moments& moments) const;
    /// All four stages: (..., D, H, W) -> (..., size).
    [[nodiscard]] at::Tensor describe(const at::Tensor& features, Route route = Route::Quickest) const;
    /// The same for any method, a probe of the class token too.
    [[nodiscard]] at::Tensor describe(const Features& features) const;

private:
    MethodSettings settings_;
    int64_t size_;
    std::function<at::Tensor(const Moments&)> pool_;
    std::shared_ptr<Replayer> replayer_ = std::make_shared<Replayer>();
};

} // namespace rootscope
