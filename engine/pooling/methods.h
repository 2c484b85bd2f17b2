#pragma once

#include "engine/pooling/normalization.h"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

// A method is four stages: prepare, normalise, pool, finish.
namespace rootscope {

struct Preparation {
    bool center = false;
    /// The signed root of each entry, then a constant channel in front (Gou et al., Eq. 1).
    bool homogeneous = false;

    bool operator==(const Preparation&) const = default;
};

enum class Pooling { TensorSketch, RandomMaclaurin, ShiftedMaclaurin, Full, Triangle, Mean, ClassToken };
inline constexpr std::array poolingNames{"ts", "rm", "srm", "full", "triangle", "mean", "token"};

constexpr const char* nameOf(Pooling pooling) {
    return poolingNames.at(static_cast<size_t>(pooling));
}

struct Method {
    const char* name;
    const char* title;
    Preparation preparation;
    const Normalization& normalization;
    Pooling pooling;
    int dimension = 8192;
    bool finish = true;               ///< The signed root and unit length.
    const char* definition = nullptr; ///< A preset's, in place of what the user would type.
    const char* source = nullptr;     ///< To cite it by.

    [[nodiscard]] bool iterates() const { return normalization.parameter == Parameter::Iterations; }
};

std::span<const Method> allMethods();

/// A method as the user has set it up.
struct MethodSettings {
    std::string name = "pseudo-root";
    int iterations = 5;
    double exponent = 0.5;
    double tolerance = 1e-3;
    bool center = false;
    std::optional<Pooling> pooling; ///< The method's own if empty, as is the dimension.
    std::optional<int> dimension;
    int seed = 0;
    std::string function = "s^p; p = 0.5";
    std::string coefficients = "1.875,-1.25,0.375";

    bool operator==(const MethodSettings&) const = default;

    /// Throws for an unknown name.
    [[nodiscard]] const Method& method() const;
    [[nodiscard]] const Normalization& normalization() const { return method().normalization; }
    [[nodiscard]] bool heeds(Parameter parameter) const { return normalization().parameter == parameter; }
    /// Whether the method is defined by that text of these settings.
    [[nodiscard]] bool heeds(std::string MethodSettings::*text) const {
        return normalization().typed == text && method().definition == nullptr;
    }
    /// The text that defines it, be that typed or a preset's. Empty for the other methods.
    [[nodiscard]] std::string definition() const;
    [[nodiscard]] Preparation preparation() const;
    /// Settings that prepare X as these do, and are the same for all that do.
    [[nodiscard]] MethodSettings preparationOnly() const;
    /// A linear probe of the class token pools nothing, whatever else is set.
    [[nodiscard]] bool readsClassToken() const { return method().pooling == Pooling::ClassToken; }
    [[nodiscard]] Pooling chosenPooling() const {
        return readsClassToken() ? Pooling::ClassToken : pooling.value_or(method().pooling);
    }
    [[nodiscard]] int sketchSize() const { return dimension.value_or(method().dimension); }
    /// The length of the descriptor of a prepared matrix with so many rows.
    [[nodiscard]] int64_t descriptorSize(int64_t channels) const;
};

/// The linear probe that everybody reports: of the class token where there is one, and else of the mean.
inline MethodSettings standardProbe(bool hasClassToken) {
    return {.name = hasClassToken ? "class-token" : "average"};
}

} // namespace rootscope
