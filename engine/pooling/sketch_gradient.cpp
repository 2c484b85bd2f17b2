// The Tensor Sketch's backward pass. The sketch is linear in left rightᵀ, so each factor's gradient takes only the
// other.
#include "engine/linalg/analytic_gradient.h"
#include "engine/linalg/products.h"
#include "engine/pooling/sketches.h"

namespace rootscope {
namespace {

/// `factors` are the left one and, if it is another tensor, the right one.
Moments itemOf(const std::vector<at::Tensor>& factors, int64_t index) {
    const at::Tensor left = factors.front()[index];
    return {left, factors.size() == 1 ? left : factors.back()[index]};
}

std::vector<at::Tensor> eachAsItems(std::vector<at::Tensor> factors) {
    std::ranges::transform(factors, factors.begin(), asItems);
    return factors;
}

} // namespace

std::array<at::Tensor, 2> TensorSketch::gradientsByMatrix(const Moments& item, const at::Tensor& bySketch) const {
    const int64_t channels = item.left.size(0);
    const at::Tensor byMatrix = binsOfEntries(at::kCPU).spread(bySketch).view({channels, channels});
    if (item.left.is_same(item.right))
        return {product(byMatrix + byMatrix.mT(), item.left)};
    return {product(byMatrix, item.right), product(byMatrix.mT(), item.left)};
}

std::array<at::Tensor, 2> TensorSketch::gradientsByTransforms(const Moments& item, const at::Tensor& bySketch) const {
    const std::array<Bins, 2>& bins = binsOfChannels(at::kCPU);
    const at::Tensor transform = at::fft_rfft(bySketch);
    // The adjoint of a convolution with the other factor's count sketch is the correlation with it.
    const auto correlated = [&](const Bins& own, const Bins& other, const at::Tensor& otherColumns) {
        at::Tensor spectra = at::fft_rfft(other.sum(otherColumns.mT())).conj_physical_();
        return own.spread(at::fft_irfft(spectra.mul_(transform), size_)).mT();
    };
    const bool isOneFactor = item.left.is_same(item.right);
    const at::Tensor byLeft = at::empty_like(item.left);
    const at::Tensor byRight = isOneFactor ? at::Tensor() : at::empty_like(item.right);
    constexpr int64_t chunk = 16; // Locations whose transforms stay in the cache.
    parallelTasks(divideUp(item.left.size(1), chunk), [&](int64_t task) {
        const auto part = [&](const at::Tensor& factor) { return factor.slice(1, task * chunk, (task + 1) * chunk); };
        at::Tensor first = correlated(bins[0], bins[1], part(item.right));
        const at::Tensor second = correlated(bins[1], bins[0], part(item.left));
        part(byLeft).copy_(isOneFactor ? first.add_(second) : first);
        if (!isOneFactor)
            part(byRight).copy_(second);
    });
    return {byLeft, byRight};
}

at::Tensor TensorSketch::withAnalyticGradient(const Moments& moments) const {
    std::vector<at::Tensor> factors{moments.left};
    if (!moments.right.is_same(moments.left))
        factors.push_back(moments.right);
    const std::vector<at::Tensor> items = eachAsItems(factors);
    const at::Tensor sketches = stackedItems(items[0].size(0), [&](int64_t i) { return (*this)(itemOf(items, i)); });

    const auto gradient = [sketch = *this](const std::vector<at::Tensor>& saved, const at::Tensor& byResult) {
        const std::vector<at::Tensor> inputs = eachAsItems(saved);
        const at::Tensor bySketches = byResult.reshape({-1, sketch.size()}).contiguous();
        const at::Tensor byRights = saved.size() > 1 ? at::empty_like(inputs[1]) : at::Tensor();
        const at::Tensor byLefts = stackedItems(bySketches.size(0), [&](int64_t i) {
            const Moments item = itemOf(inputs, i);
            const auto [byLeft, byRight] = sketch.isQuickerByMatrix(item.left)
                                               ? sketch.gradientsByMatrix(item, bySketches[i])
                                               : sketch.gradientsByTransforms(item, bySketches[i]);
            if (byRights.defined())
                byRights[i].copy_(byRight);
            return byLeft;
        });
        std::vector gradients{byLefts.reshape_as(saved[0])};
        if (byRights.defined())
            gradients.push_back(byRights.reshape_as(saved[1]));
        return gradients;
    };
    std::vector<int64_t> shape = moments.left.sizes().slice(0, moments.left.dim() - 2).vec();
    shape.push_back(size_);
    return withGradient(sketches.reshape(shape), factors, {}, gradient);
}

} // namespace rootscope
