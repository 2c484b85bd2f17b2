#pragma once

#include "engine/pooling/bins.h"
#include "engine/pooling/sign_matrix.h"
#include "engine/pooling/stages.h"

// Each sketch is a linear function of the pooled matrix, (..., D, D) -> (..., size), whose inner products estimate
// those of the matrices without bias. Each works from the factors or from the matrix, whichever costs less.
namespace rootscope {

/// Gou et al., Algorithm 1.
class TensorSketch {
public:
    TensorSketch(int64_t channels, int64_t size, SketchRandom random);
    /// With given hashes and signs, each (2, D).
    TensorSketch(at::Tensor hashes, at::Tensor signs, int64_t size)
        : hashes_(std::move(hashes)), signs_(std::move(signs)), size_(size) {}

    [[nodiscard]] at::Tensor operator()(const Moments& moments) const;
    [[nodiscard]] const at::Tensor& hashes() const { return hashes_; }
    [[nodiscard]] const at::Tensor& signs() const { return signs_; }
    [[nodiscard]] int64_t size() const { return size_; }

    [[nodiscard]] at::Tensor ofMatrix(const at::Tensor& matrix) const;
    /// The Fourier transform of the sketch of left rightᵀ.
    [[nodiscard]] at::Tensor transformOfFactors(const at::Tensor& left, const at::Tensor& right) const;

private:
    [[nodiscard]] const std::array<Bins, 2>& binsOfChannels(c10::Device device) const;
    [[nodiscard]] const Bins& binsOfEntries(c10::Device device) const;
    [[nodiscard]] bool isQuickerByMatrix(const at::Tensor& factor) const;
    /// On the CPU, with a backward pass that keeps neither the matrix nor any transform.
    [[nodiscard]] at::Tensor withAnalyticGradient(const Moments& moments) const;
    /// Of one item, by its left and its right factor. Where those are one tensor, the first is the whole gradient.
    [[nodiscard]] std::array<at::Tensor, 2> gradientsByMatrix(const Moments& item, const at::Tensor& bySketch) const;
    [[nodiscard]] std::array<at::Tensor, 2> gradientsByTransforms(const Moments& item,
                                                                  const at::Tensor& bySketch) const;

    at::Tensor hashes_, signs_;
    int64_t size_;
    PerDevice<std::array<Bins, 2>> binsOfChannels_;
    PerDevice<Bins> binsOfEntries_;
};

/// Entry k is Σₙ (W₁ lₙ)[k] (W₂ lₙ)[k] / sqrt(size).
class RandomMaclaurin {
public:
    RandomMaclaurin(int64_t channels, int64_t size, SketchRandom random)
        : first_(size, channels, random), second_(size, channels, random) {}

    [[nodiscard]] at::Tensor operator()(const Moments& moments) const;

private:
    SignMatrix first_, second_;
};

/// Entry (t, i) is Σₙ (W₁ lₙ)[i] (W₂ lₙ)[(i + t) mod m] / sqrt(size): up to 32 shifts of m projections.
class ShiftedMaclaurin {
public:
    ShiftedMaclaurin(int64_t channels, int64_t size, SketchRandom random);

    [[nodiscard]] at::Tensor operator()(const Moments& moments) const;

private:
    int64_t size_, projections_;
    SignMatrix first_, second_;
    PerDevice<at::Tensor> entries_; // Where the wrapped diagonals lie in the flattened W₁ A W₂ᵀ.
};

} // namespace rootscope
