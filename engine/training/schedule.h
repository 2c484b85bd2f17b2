#pragma once

#include <array>
#include <string>

namespace rootscope {

enum class Optimizer {
    Sgd,  ///< With momentum 0.9.
    Adam, ///< At a rate that falls to zero along half a cosine.
};

struct Schedule {
    const char* name;
    int epochs, batch;
    double rate, classifierRate, weightDecay;
    /// The rates fall tenfold when the loss has stayed over 0.99 of its least for so many epochs; never if zero.
    int patience;
    Optimizer optimizer = Optimizer::Sgd;
    /// The first layer that is trained, or the name that a group of layers starts with. Empty for the last quarter.
    std::string from = wholeNetwork;
    double heldOut = 0.2; ///< The share of each class that only judges which state is kept. If zero, the last is.

    static constexpr const char* wholeNetwork = "input";
};

/// Our own; Xu et al., section III-B, for VGG and ResNet and for the iSQRT backbone; and Gou et al., section 4.1.3.
inline std::array<Schedule, 4> schedules() {
    return {{{"quick", 6, 16, 1e-3, 0, 0, 0, Optimizer::Adam, ""},
             {"xu", 100, 32, 2.7e-2, 2.7e-2, 1e-4, 10},
             {"isqrt", 100, 10, 1.2e-3, 6e-3, 1e-3, 0},
             {"monet", 50, 16, 1e-3, 1e-3, 5e-4, 0}}};
}

} // namespace rootscope
