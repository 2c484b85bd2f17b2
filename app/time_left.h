#pragma once

#include "engine/core/error.h"
#include "widgets/text.h"

#include <QElapsedTimer>

namespace rootscope {

/// Estimates from the pace of the present stage of some work.
class TimeLeft {
public:
    /// To put after the stage's name; empty while it is too early to tell.
    QString describe(const Message& stage, double fraction) {
        if (std::exchange(stage_, stage.pattern) != stage.pattern || fraction < start_) {
            start_ = fraction;
            clock_.start();
        }
        if (fraction <= start_ || clock_.elapsed() < 3000)
            return {};
        const double seconds = static_cast<double>(clock_.elapsed()) / 1000 * (1 - fraction) / (fraction - start_);
        return seconds < 90 ? Text::tr(", %1 s left").arg(std::ceil(seconds))
                            : Text::tr(", %1 min left").arg(std::round(seconds / 60));
    }

private:
    const char* stage_ = nullptr;
    double start_ = 0;
    QElapsedTimer clock_;
};

} // namespace rootscope
