#include "engine/pooling/eigenvalue_route.h"

#include "engine/core/tensor.h"
#include "engine/linalg/decomposition.h"
#include "engine/linalg/products.h"
#include "engine/linalg/roots.h"
#include "engine/pooling/gains.h"

namespace rootscope {

// Prices are in the multiplications and additions of a float32 product, of which a symmetric one has n³.
bool quickerByEigenvalues(const at::Tensor& x, const MethodSettings& settings) {
    const Normalizer normalizer = settings.method().normalizer;
    // On a CPU it costs about what a decomposition does, and only afterwards shows whether float32 was enough.
    if (normalizer == Normalizer::FastRoot)
        return x.is_cpu();
    const auto [small, large] = std::minmax<double>({static_cast<double>(x.size(-2)), static_cast<double>(x.size(-1))});
    double size = small;
    if (normalizer == Normalizer::NewtonRoot)
        size = static_cast<double>(x.size(-2));
    if (normalizer == Normalizer::NewtonPartner && x.size(-1) <= mostPartnerLocations)
        size = static_cast<double>(x.size(-1));
    const double products = (normalizer == Normalizer::PseudoRoot ? 2 : 1) * (3 * settings.iterations - 3);
    // Fitted to timings on a CPU. A GPU is taken to multiply some hundred times as fast as that finds eigenvectors.
    const double decomposing = x.is_cpu() ? 12 * small + 4000 + 3 * large : 500 * small + 2e6;
    return products * size * size * size > decomposing * small * small;
}

at::Tensor resultByEigenvalues(const at::Tensor& x, const MethodSettings& settings) {
    return itemByItem(x, 2, [&](const at::Tensor& one) {
        const Decomposition decomposition(one, rankTolerance(one).item<double>());
        const Normalizer normalizer = settings.method().normalizer;
        if (normalizer == Normalizer::NewtonRoot) {
            const ShiftedGains root = matrixRootGains(decomposition.singularValues(), settings.iterations);
            const at::Tensor factor = decomposition.apply(root.gains);
            return symmetricProduct(factor, factor.mT(), 1, root.shift);
        }
        const PerDirection gains = gainsOf(decomposition.singularValues(), settings);
        // X X'ᵀ is L Lᵀ, so the partner takes the gains of both factors.
        return decomposition.apply(normalizer == Normalizer::NewtonPartner ? gains * gains : gains);
    });
}

} // namespace rootscope
