#include "engine/training/evidence.h"

#include "engine/linalg/decomposition.h"
#include "engine/pooling/gains.h"

namespace rootscope {

at::Tensor contributions(const Pooler& pooler, const at::Tensor& features, const at::Tensor& weights) {
    const MethodSettings& settings = pooler.settings();
    const FeatureMatrix input = prepare(features, settings.preparation());
    Moments moments = normalize(input, settings);
    const at::Tensor finished = pooler.finished(pooler.pool(moments)).to(at::kDouble);
    if (moments.matrix.defined()) {
        const Decomposition decomposition = input.decomposition();
        moments.left = moments.right = decomposition.apply(gainsOf(decomposition.singularValues(), settings));
    }
    // Each location's part is the derivative of the sum by a weight on that location.
    const at::Tensor presence = at::ones({input.x.size(1)}, finished.options()).requires_grad_();
    const at::Tensor weighted = moments.left.to(at::kDouble) * presence;
    const at::Tensor pooled =
        pooler.pool({weighted, settings.chosenPooling() == Pooling::Mean ? weighted : moments.right.to(at::kDouble)});
    const at::Tensor sums = pooled.detach();
    (pooled * at::where(sums == 0, 0.0, weights.to(finished.options()) * finished / sums)).sum().backward();
    return presence.grad();
}

} // namespace rootscope
