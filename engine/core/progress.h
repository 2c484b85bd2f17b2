#pragma once

#include "engine/core/error.h"

#include <functional>

namespace rootscope {

struct Cancelled : std::exception {};

/// How long work tells its caller where it is, and learns that it is no longer wanted.
struct Progress {
    std::function<bool()> isCancelled = [] { return false; };
    /// The fraction is negative where it is unknown.
    std::function<void(const Message&, double fraction)> report = [](const Message&, double) {};
    /// For what the user should know, though the work goes on. It may be called from any thread.
    std::function<void(const Message&)> notice = [](const Message&) {};

    /// For a piece of the work that starts at one fraction of the whole and makes up another.
    [[nodiscard]] Progress part(double start, double share) const {
        return {isCancelled,
                [start, share, whole = report](const Message& message, double fraction) {
                    whole(message, fraction < 0 && share == 1 ? -1 : start + share * std::max(fraction, 0.0));
                },
                notice};
    }

    /// For a piece of the work that has no say in how far the whole is.
    [[nodiscard]] Progress unreported() const { return {.isCancelled = isCancelled, .notice = notice}; }

    void checkpoint() const {
        if (isCancelled())
            throw Cancelled();
    }
};

/// While it lives, numerics on this thread that are handed no Progress can still be cancelled by this one.
class CancellationScope {
public:
    explicit CancellationScope(const Progress& progress);
    ~CancellationScope();
    CancellationScope(const CancellationScope&) = delete;
    CancellationScope& operator=(const CancellationScope&) = delete;

    static void checkpoint();

private:
    const Progress* outer_;
};

} // namespace rootscope
