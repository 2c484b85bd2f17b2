#include "app/recipe/options.h"
#include "app/recipe/typed_methods.h"
#include "engine/linalg/newton_schulz.h"
#include "widgets/text.h"

namespace rootscope {
namespace {

/// The text of a function or a schedule, or the name of one that is kept.
Codec<std::string> definitionOf(const Normalization& kind) {
    return {qt, [&kind](const QString& given) {
                const std::string text = given.toStdString();
                try {
                    return withDefinition({}, kind, text).definition();
                } catch (const Mistake& mistake) {
                    for (const MethodSettings& kept : keptMethods()) {
                        if (&kept.normalization() == &kind && nameIn(kept.definition()) == text)
                            return kept.definition();
                    }
                    throw UsageError(describe(mistake));
                }
            }};
}

} // namespace

QString titleOf(const Method& method) {
    return translated({method.title});
}

QString titleOf(Pooling pooling) {
    const QStringList titles{"Tensor Sketch",           "Random Maclaurin",         "Shifted Maclaurin",
                             Text::tr("Full bilinear"), Text::tr("Upper triangle"), Text::tr("Mean"),
                             Text::tr("Class token")};
    return titles[static_cast<int>(pooling)];
}

Options<MethodSettings> methodOptions() {
    Options<MethodSettings> options;
    QList<Choice> methods;
    for (const Method& method : allMethods())
        methods.append({method.name, titleOf(method)});
    options.add("method", Text::tr("Method"),
                Text::tr("With X = Q Σ Vᵀ, the pseudo square root is L = Q Σ^½ Vᵀ, so that L Lᵀ = (X Xᵀ)^½."),
                standard(oneOf(methods)), &MethodSettings::name);
    options.add("iterations", Text::tr("Iterations"),
                Text::tr("Updates in each run of Newton-Schulz: T = (3I − Z Y) / 2, Y ← Y T, Z ← T Z. Or steps of a "
                         "polynomial iteration."),
                wholeNumber(0, mostIterations), &MethodSettings::iterations);
    options.add(
        "exponent", Text::tr("Exponent"),
        Text::tr(
            "p in Q Σᵖ Vᵀ, for the exact method: 1 changes nothing, 0.5 is the pseudo square root, and 0 whitens."),
        realNumber(0, 1), &MethodSettings::exponent);
    options.add("tolerance", Text::tr("Tolerance"),
                Text::tr("The relative distance from the exact result at which fast-root stops."),
                realNumber(1e-4, 0.1), &MethodSettings::tolerance);
    options.add(
        "function", Text::tr("Function"),
        Text::tr("For the method custom: the new singular value, from s, the largest s1, and the Frobenius norms "
                 "norm of X and normA of A. A parameter follows a semicolon, as in s^p; p = 0.5 in 0..1."),
        definitionOf(normalizations::custom), &MethodSettings::function);
    options.add("coefficients", Text::tr("Coefficients"),
                Text::tr("For the method polar: a,b,c of u ← a u + b u³ + c u⁵, from u = s / norm. Semicolons part the "
                         "steps of a schedule, whose last repeats."),
                definitionOf(normalizations::polar), &MethodSettings::coefficients);
    options.add("center", Text::tr("Centre the features"),
                Text::tr("Subtract the mean over locations from each channel: xₙ − (1/N) ∑ xₙ."), flag(),
                &MethodSettings::center);
    QList<Choice> poolings;
    for (const char* name : poolingNames)
        poolings.append({name, titleOf(static_cast<Pooling>(poolings.size()))});
    poolings.removeLast(); // The class token is read by its own method alone.
    options.add("pooling", Text::tr("Pooling"), Text::tr("How L Lᵀ becomes the descriptor that a classifier is given."),
                orAutomatic(enumeration<Pooling>(poolings), Text::tr("Method's own")), &MethodSettings::pooling);
    options.add("dimension", Text::tr("Dimension"), Text::tr("The length of a sketch: 8192, or 10000 for MoNet."),
                orAutomatic(wholeNumber(1, 1 << 18), Text::tr("Method's own"), {"1024", "4096", "8192", "16384"}),
                &MethodSettings::dimension);
    options.add("seed", Text::tr("Seed"), Text::tr("One seed gives the same sketch on every machine."),
                wholeNumber(0, 1'000'000'000), &MethodSettings::seed);
    return options;
}

} // namespace rootscope
