#pragma once

#include <ATen/core/Tensor.h>

#include <condition_variable>
#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <string>

namespace rootscope {

/// Gathers the single images that threads bring while the device is busy, and sends them through as one batch. When
/// the device's memory runs out, batches are halved from then on.
class Batcher {
public:
    /// Gives tensors with a row for each image. Some may be undefined.
    using Work = std::function<std::vector<at::Tensor>(const at::Tensor& images)>;

    /// `work(image)`, for a batch of one. Calls with the same `kind` must have the same work, as any may do another's.
    /// It throws only what the work throws for this very image alone.
    std::vector<at::Tensor> run(const std::string& kind, const at::Tensor& image, const Work& work);

private:
    struct Waiting {
        std::string kind;
        at::Tensor image;
        std::vector<at::Tensor> results;
        bool alone = false;
    };

    [[nodiscard]] std::vector<Waiting*> batchAround(Waiting& own) const;

    std::mutex mutex_;
    std::condition_variable free_;
    std::list<Waiting*> waiting_;
    size_t largest_ = 32;
    bool busy_ = false;
};

} // namespace rootscope
