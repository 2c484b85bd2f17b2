#include "engine/pooling/methods.h"

#include "engine/core/error.h"

namespace rootscope {
namespace {

constexpr Method preset(const char* name, const char* title, const Normalization& kind, const char* source,
                        const char* definition) {
    return {.name = name,
            .title = title,
            .normalization = kind,
            .pooling = Pooling::TensorSketch,
            .definition = definition,
            .source = source};
}

} // namespace

std::span<const Method> allMethods() {
    using namespace normalizations;
    using enum Pooling;
    constexpr Preparation plain;
    constexpr Preparation centred{.center = true};
    constexpr Preparation moments{.homogeneous = true};
    static constexpr std::array<Method, 23> methods{{
        {"pseudo-root", Engine::tr("Pseudo root"), plain, pseudo, TensorSketch},
        {"fast-root", Engine::tr("Fast root"), plain, fast, TensorSketch},
        {"exact", Engine::tr("Exact"), plain, power, TensorSketch},
        {"bcnn", "BCNN", plain, none, Full},
        {"compact", Engine::tr("Compact"), plain, none, TensorSketch},
        {"ibcnn", "iBCNN", plain, exactRoot, Full},
        {"mpn-cov", "MPN-COV", centred, matrixRoot, Triangle, 8192, false},
        {"g2denet", "G²DeNet", moments, exactRoot, Full},
        {"monet", "MoNet", moments, submatrixRoot, TensorSketch, 10000},
        {"monet-u", "MoNet-U", moments, none, TensorSketch, 10000},
        {"monet-2", "MoNet-2", plain, submatrixRoot, TensorSketch, 10000},
        {"monet-2u", "MoNet-2U", plain, none, TensorSketch, 10000},
        {"ipccp", "iPCCP", plain, partner, TensorSketch},
        {"srm-plus", "SRM+", plain, matrixRoot, ShiftedMaclaurin},
        {"average", Engine::tr("Average"), plain, none, Mean},
        {"class-token", Engine::tr("Class token"), plain, none, ClassToken, 8192, false},
        {"custom", Engine::tr("Your function"), plain, custom, TensorSketch},
        {"polar", Engine::tr("Your iteration"), plain, polar, TensorSketch},
        preset("muon", "Muon", polar, "Jordan et al.", "3.4445, -4.775, 2.0315"),
        preset("polar-express", "Polar Express", polar, "Amsel et al.",
               "8.1557549, -22.476681, 15.870988; 4.082442, -2.8930477, 0.52528493; "
               "3.926348, -2.8547468, 0.53180224; 3.2982187, -2.424542, 0.48632008; "
               "2.2970369, -1.6366256, 0.40026285; 1.8763805, -1.2347897, 0.35891888; "
               "1.8564423, -1.213245, 0.35680035; 1.8564348, -1.213236, 0.3567988; "
               "1.8564312, -1.2132289, 0.35679533; 1.8749955, -1.249991, 0.37499548"),
        preset("pade", "Padé", custom, "Song et al.",
               "sqrt(sqrt(normA)*(1+55*x+330*x^2+462*x^3+165*x^4+11*x^5)"
               "/(11+165*x+462*x^2+330*x^3+55*x^4+x^5)); x = s^2/normA"),
        preset("maxexp", "MaxExp", custom, "Koniusz and Zhang",
               "sqrt(-expm1(eta*log1p(-(s/norm)^2))); eta = 50 in 1..1000"),
        preset("log", Engine::tr("Logarithm"), custom, "after Ionescu et al.",
               "sqrt(log1p(s^2/eps)); eps = 0.001 in 1e-06..1"),
    }};
    return methods;
}

const Method& MethodSettings::method() const {
    for (const Method& method : allMethods()) {
        if (name == method.name)
            return method;
    }
    throw Error(Engine::tr("There is no method named %1."), {name});
}

std::string MethodSettings::definition() const {
    if (method().definition != nullptr)
        return method().definition;
    return normalization().typed != nullptr ? this->*normalization().typed : "";
}

Preparation MethodSettings::preparation() const {
    return {center || method().preparation.center, method().preparation.homogeneous};
}

MethodSettings MethodSettings::preparationOnly() const {
    return {.name = preparation().homogeneous ? "monet-u" : "compact", .center = preparation().center};
}

int64_t MethodSettings::descriptorSize(int64_t channels) const {
    switch (chosenPooling()) {
    case Pooling::Full:
        return channels * channels;
    case Pooling::Triangle:
        return channels * (channels + 1) / 2;
    case Pooling::Mean:
    case Pooling::ClassToken:
        return channels;
    default:
        return sketchSize();
    }
}

} // namespace rootscope
