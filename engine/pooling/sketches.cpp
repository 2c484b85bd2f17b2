#include "engine/pooling/sketches.h"

#include "engine/core/tensor.h"
#include "engine/kernels/kernels.h"
#include "engine/linalg/products.h"

namespace rootscope {

using kernels::signProduct;

TensorSketch::TensorSketch(int64_t channels, int64_t size, SketchRandom random)
    : hashes_(at::empty({2, channels}, at::kLong)), signs_(at::empty({2, channels}, at::kFloat)), size_(size) {
    for (int64_t i = 0; i < 2 * channels; ++i) {
        hashes_.data_ptr<int64_t>()[i] = static_cast<int64_t>(random() % static_cast<uint64_t>(size));
        signs_.data_ptr<float>()[i] = random() % 2 == 0 ? 1 : -1;
    }
}

const Bins& TensorSketch::binsOfEntries(c10::Device device) const {
    return binsOfEntries_.get(device, [&] {
        const at::Tensor hashes = moveTo(device, hashes_);
        const at::Tensor signs = moveTo(device, signs_);
        return Bins((hashes[0].unsqueeze(1) + hashes[1]).flatten() % size_, signs[0].outer(signs[1]).flatten(), size_);
    });
}

at::Tensor TensorSketch::ofMatrix(const at::Tensor& matrix) const {
    return binsOfEntries(matrix.device()).sum(matrix.flatten(-2));
}

const std::array<Bins, 2>& TensorSketch::binsOfChannels(c10::Device device) const {
    const auto binsOf = [&](int64_t which) {
        return Bins(moveTo(device, hashes_[which]), moveTo(device, signs_[which]), size_);
    };
    return binsOfChannels_.get(device, [&] { return std::array{binsOf(0), binsOf(1)}; });
}

at::Tensor TensorSketch::transformOfFactors(const at::Tensor& left, const at::Tensor& right) const {
    const auto& [first, second] = binsOfChannels(left.device());
    return (at::fft_rfft(first.sum(left.mT())) * at::fft_rfft(second.sum(right.mT()))).sum(-2);
}

bool TensorSketch::isQuickerByMatrix(const at::Tensor& factor) const {
    const int64_t channels = factor.size(-2);
    const int64_t locations = factor.size(-1);
    // In multiply-adds of a matrix product: a scattered entry costs about 100, and two transforms 300 for each bin.
    return channels * channels * (locations / 2 + 100) < 300 * locations * size_;
}

at::Tensor TensorSketch::operator()(const Moments& moments) const {
    if (moments.matrix.defined())
        return kernels::sketchOfMatrix(*this, moments.matrix);
    if (moments.left.is_cpu() && (needsGradient(moments.left) || needsGradient(moments.right)))
        return withAnalyticGradient(moments);
    if (isQuickerByMatrix(moments.left))
        return kernels::sketchOfMatrix(*this, moments.multiplied());
    return at::fft_irfft(kernels::transformOfFactors(*this, moments.left, moments.right), size_);
}

at::Tensor RandomMaclaurin::operator()(const Moments& moments) const {
    const bool byMatrix = moments.matrix.defined() || moments.left.size(-2) < 2 * moments.left.size(-1);
    const at::Tensor first = signProduct(first_, byMatrix ? moments.multiplied() : moments.left);
    const at::Tensor second = byMatrix ? second_.dense(first) : signProduct(second_, moments.right);
    return (first * second).sum(-1) / std::sqrt(static_cast<double>(first.size(-2)));
}

ShiftedMaclaurin::ShiftedMaclaurin(int64_t channels, int64_t size, SketchRandom random)
    : size_(size), projections_(std::max(divideUp(size, 32), static_cast<int64_t>(std::ceil(std::sqrt(size))))),
      first_(projections_, channels, random), second_(projections_, channels, random) {}

at::Tensor ShiftedMaclaurin::operator()(const Moments& moments) const {
    const at::Tensor projected =
        moments.matrix.defined() ? signProduct(second_, signProduct(first_, moments.matrix).mT()).mT()
                                 : product(signProduct(first_, moments.left), signProduct(second_, moments.right).mT());
    const at::Tensor& entries = entries_.get(projected.device(), [&] {
        const at::Tensor index = at::arange(size_, projected.options().dtype(at::kLong));
        const at::Tensor row = index % projections_;
        return row * projections_ + (row + index.div(projections_, "floor")) % projections_;
    });
    return projected.flatten(-2).index_select(-1, entries) / std::sqrt(static_cast<double>(size_));
}

} // namespace rootscope
