#include "engine/pooling/pooler.h"

#include "engine/core/error.h"
#include "engine/core/parallel.h"
#include "engine/core/tensor.h"
#include "engine/pooling/class_token.h"
#include "engine/pooling/sketches.h"
#include "engine/pooling/typed.h"

namespace rootscope {
namespace {

using Pool = std::function<at::Tensor(const Moments&)>;

template <class Sketch>
Pool sketchWith(const MethodSettings& settings, int64_t channels) {
    return [sketch = std::make_shared<const Sketch>(channels, settings.sketchSize(), SketchRandom(settings.seed))](
               const Moments& moments) { return (*sketch)(moments); };
}

at::Tensor upperTriangle(const Moments& moments) {
    const at::Tensor matrix = moments.multiplied();
    const int64_t size = matrix.size(-1);
    const at::Tensor where = at::triu_indices(size, size, 0, matrix.options().dtype(at::kLong));
    return matrix.flatten(-2).index_select(-1, where[0] * size + where[1]);
}

at::Tensor meanOfColumns(const Moments& moments) {
    if (!moments.left.defined() || !moments.left.is_same(moments.right))
        throw Error(
            Engine::tr("This method normalises the pooled matrix, so there are no locations to take the mean of."));
    return moments.left.sum(-1) / std::sqrt(static_cast<double>(moments.left.size(-1)));
}

Pool poolFor(const MethodSettings& settings, int64_t channels) {
    switch (settings.chosenPooling()) {
    case Pooling::TensorSketch:
        return sketchWith<TensorSketch>(settings, channels);
    case Pooling::RandomMaclaurin:
        return sketchWith<RandomMaclaurin>(settings, channels);
    case Pooling::ShiftedMaclaurin:
        return sketchWith<ShiftedMaclaurin>(settings, channels);
    case Pooling::Triangle:
        return upperTriangle;
    case Pooling::Mean:
        return meanOfColumns;
    case Pooling::ClassToken:
        return [](const Moments&) -> at::Tensor { throw missingClassToken(); };
    case Pooling::Full:
        break;
    }
    return [](const Moments& moments) { return moments.multiplied().flatten(-2); };
}

} // namespace

Pooler::Pooler(MethodSettings settings, int64_t channels) : settings_(std::move(settings)) {
    requireReadable(settings_);
    const int64_t rows = channels + (settings_.preparation().homogeneous ? 1 : 0);
    size_ = settings_.descriptorSize(rows);
    pool_ = poolFor(settings_, rows);
}

at::Tensor Pooler::finished(const at::Tensor& pooled) const {
    return settings_.method().finish ? finish(pooled) : pooled;
}

at::Tensor Pooler::describe(const Moments& moments) const {
    if (moments.matrix.defined()) {
        return replayer_->run("matrix", {moments.matrix}, [this](const Replayer::Tensors& matrix) {
            return std::vector{finished(pool({.matrix = matrix[0]}))};
        })[0];
    }
    Replayer::Tensors distinct{moments.left};
    if (!moments.right.is_same(moments.left))
        distinct.push_back(moments.right);
    return replayer_->run("factors", distinct, [this](const Replayer::Tensors& factors) {
        return std::vector{finished(pool({factors.front(), factors.back()}))};
    })[0];
}

at::Tensor Pooler::describe(const at::Tensor& features, Route route) const {
    return perItem(features, 3, [&](const at::Tensor& maps) {
        return describe(normalize(prepare(maps, settings_.preparation()), settings_, route));
    });
}

at::Tensor Pooler::describe(const Features& features) const {
    if (!settings_.readsClassToken())
        return describe(features.map);
    if (!features.classToken.defined())
        throw missingClassToken();
    return features.classToken.to(at::promote_types(features.classToken.scalar_type(), at::kFloat));
}

} // namespace rootscope
