#pragma once

#include <array>

namespace rootscope {

/// Stochastic gradient descent with momentum 0.9.
struct Schedule {
    const char* name;
    int epochs, batch;
    double rate, classifierRate, weightDecay;
    /// The rates fall tenfold when the loss has stayed over 0.99 of its least for so many epochs; never if zero.
    int patience;
};

/// Xu et al., section III-B, for VGG and ResNet and for the iSQRT backbone; and Gou et al., section 4.1.3.
inline constexpr std::array<Schedule, 3> schedules{{{"xu", 100, 32, 2.7e-2, 2.7e-2, 1e-4, 10},
                                                    {"isqrt", 100, 10, 1.2e-3, 6e-3, 1e-3, 0},
                                                    {"monet", 50, 16, 1e-3, 1e-3, 5e-4, 0}}};

} // namespace rootscope
