#include "engine/linalg/alignment.h"

#include "engine/linalg/products.h"

namespace rootscope {
namespace {

/// The Gram matrix, centred so that the inner product of two such is their unbiased HSIC, times n (n - 3).
at::Tensor uCentredGram(const at::Tensor& table) {
    const auto count = static_cast<double>(table.size(0));
    const at::Tensor centred = table.to(at::kDouble) - table.mean(0, true, at::kDouble);
    const at::Tensor gram = symmetricProduct(centred, centred.mT()).fill_diagonal_(0);
    const at::Tensor means = gram.sum(0, true) / (count - 2);
    return (gram - means - means.mT() + means.sum() / (count - 1)).fill_diagonal_(0);
}

} // namespace

void KernelAlignment::addBatch(const std::vector<at::Tensor>& tables) {
    const int64_t count = tables.front().size(0);
    if (count < 4)
        return;
    const at::Tensor grams = at::empty({std::ssize(tables), count * count}, at::kDouble);
    for (int64_t index = 0; index < grams.size(0); ++index)
        grams[index].copy_(uCentredGram(tables[index]).flatten());
    const at::Tensor weightedByCount = symmetricProduct(grams, grams.mT(), 1 / static_cast<double>(count - 3));
    sums_ = sums_.defined() ? sums_ + weightedByCount : weightedByCount;
}

at::Tensor KernelAlignment::matrix() const {
    return sums_.defined() ? sums_ / sums_.diagonal().outer(sums_.diagonal()).sqrt() : at::Tensor();
}

} // namespace rootscope
