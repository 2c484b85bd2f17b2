#include "engine/pooling/sketches.h"

#include "engine/core/parallel.h"
#include "engine/core/tensor.h"
#include "engine/linalg/products.h"

namespace rootscope {

TensorSketch::TensorSketch(int64_t channels, int64_t size, SketchRandom random)
    : hashes_(at::empty({2, channels}, at::kLong)), signs_(at::empty({2, channels}, at::kFloat)), size_(size) {
    for (int64_t i = 0; i < 2 * channels; ++i) {
        hashes_.data_ptr<int64_t>()[i] = static_cast<int64_t>(random() % static_cast<uint64_t>(size));
        signs_.data_ptr<float>()[i] = random() % 2 == 0 ? 1 : -1;
    }
}

at::Tensor TensorSketch::byScatter(const at::Tensor& matrix) const {
    if (!suitsCpuKernels(matrix) || matrix.dim() != 2 || !matrix.is_contiguous()) {
        const Bins& bins = binsOfEntries_.get(matrix.device(), [&] {
            const at::Tensor hashes = moveTo(matrix.device(), hashes_);
            const at::Tensor signs = moveTo(matrix.device(), signs_);
            return Bins((hashes[0].unsqueeze(1) + hashes[1]).flatten() % size_, signs[0].outer(signs[1]).flatten(),
                        size_);
        });
        return bins.sum(matrix.flatten(-2));
    }
    const int64_t channels = matrix.size(-1);
    const at::Tensor sums = at::zeros({2, size_}, matrix.options()); // Of two hashes, wrapped afterwards.
    const int64_t* hash = hashes_.const_data_ptr<int64_t>();
    const float* sign = signs_.const_data_ptr<float>();
    for (int64_t i = 0; i < channels; ++i) {
        const float* row = matrix.const_data_ptr<float>() + i * channels;
        float* shifted = sums.data_ptr<float>() + hash[i];
        const float rowSign = sign[i];
        for (int64_t j = 0; j < channels; ++j)
            shifted[hash[channels + j]] += rowSign * sign[channels + j] * row[j];
    }
    return sums.sum(0);
}

const std::array<Bins, 2>& TensorSketch::binsOfChannels(c10::Device device) const {
    const auto binsOf = [&](int64_t which) {
        return Bins(moveTo(device, hashes_[which]), moveTo(device, signs_[which]), size_);
    };
    return binsOfChannels_.get(device, [&] { return std::array{binsOf(0), binsOf(1)}; });
}

at::Tensor TensorSketch::spectrumOfSketch(const at::Tensor& left, const at::Tensor& right) const {
    const auto& [first, second] = binsOfChannels(left.device());
    return (at::fft_rfft(first.sum(left.mT())) * at::fft_rfft(second.sum(right.mT()))).sum(-2);
}

at::Tensor TensorSketch::operator()(const Moments& moments) const {
    if (moments.matrix.defined())
        return byScatter(moments.matrix);
    const int64_t channels = moments.left.size(-2);
    const int64_t locations = moments.left.size(-1);
    // In multiply-adds of a matrix product: a scattered entry costs about 100, and two transforms 300 for each bin.
    if (channels * channels * (locations / 2 + 100) < 300 * locations * size_)
        return byScatter(moments.multiplied());
    if (!suitsCpuKernels(moments.left) || !suitsCpuKernels(moments.right))
        return at::fft_irfft(spectrumOfSketch(moments.left, moments.right), size_);
    const int64_t chunk = std::min<int64_t>(25, divideUp(locations, threadsAtHand())); // Its transforms stay in cache.
    std::vector<at::Tensor> parts(divideUp(locations, chunk));
    parallelTasks(static_cast<int64_t>(parts.size()), [&](int64_t i) {
        parts[i] = spectrumOfSketch(moments.left.detach().slice(-1, i * chunk, (i + 1) * chunk),
                                    moments.right.detach().slice(-1, i * chunk, (i + 1) * chunk));
    });
    return at::fft_irfft(at::stack(parts).sum(0), size_);
}

at::Tensor RandomMaclaurin::operator()(const Moments& moments) const {
    const bool byMatrix = moments.matrix.defined() || moments.left.size(-2) < 2 * moments.left.size(-1);
    const at::Tensor first = first_.times(byMatrix ? moments.multiplied() : moments.left);
    const at::Tensor second = byMatrix ? second_.dense(first) : second_.times(moments.right);
    return (first * second).sum(-1) / std::sqrt(static_cast<double>(first.size(-2)));
}

ShiftedMaclaurin::ShiftedMaclaurin(int64_t channels, int64_t size, SketchRandom random)
    : size_(size), projections_(std::max(divideUp(size, 32), static_cast<int64_t>(std::ceil(std::sqrt(size))))),
      first_(projections_, channels, random), second_(projections_, channels, random) {}

at::Tensor ShiftedMaclaurin::operator()(const Moments& moments) const {
    const at::Tensor projected = moments.matrix.defined()
                                     ? second_.times(first_.times(moments.matrix).mT()).mT()
                                     : product(first_.times(moments.left), second_.times(moments.right).mT());
    const at::Tensor& entries = entries_.get(projected.device(), [&] {
        const at::Tensor index = at::arange(size_, projected.options().dtype(at::kLong));
        const at::Tensor row = index % projections_;
        return row * projections_ + (row + index.div(projections_, "floor")) % projections_;
    });
    return projected.flatten(-2).index_select(-1, entries) / std::sqrt(static_cast<double>(size_));
}

} // namespace rootscope
