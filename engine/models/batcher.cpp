#include "engine/models/batcher.h"

#include "engine/core/device.h"

#include <ATen/ATen.h>
#include <c10/util/ScopeExit.h>

namespace rootscope {

std::vector<Batcher::Waiting*> Batcher::batchAround(Waiting& own) const {
    std::vector<Waiting*> batch{&own};
    for (Waiting* other : waiting_) {
        if (!own.alone && !other->alone && other != &own && other->kind == own.kind && other->results.empty() &&
            batch.size() < largest_)
            batch.push_back(other);
    }
    return batch;
}

std::vector<at::Tensor> Batcher::run(const std::string& kind, const at::Tensor& image, const Work& work) {
    Waiting own{c10::str(kind, image.sizes()), image};
    std::unique_lock lock(mutex_);
    waiting_.push_back(&own);
    const auto leave = c10::make_scope_exit([&] { waiting_.remove(&own); });
    for (;;) {
        free_.wait(lock, [&] { return !busy_ || !own.results.empty(); });
        if (!own.results.empty())
            return own.results;
        const std::vector<Waiting*> batch = batchAround(own);
        std::vector<at::Tensor> images;
        std::ranges::transform(batch, std::back_inserter(images), &Waiting::image);
        std::vector<std::vector<at::Tensor>> results(batch.size());
        try {
            busy_ = true;
            lock.unlock();
            const auto finish = c10::make_scope_exit([&] {
                lock.lock();
                busy_ = false;
                free_.notify_all();
            });
            for (const at::Tensor& all : work(at::cat(images))) {
                // Copies, or one photo that is kept would keep its whole batch.
                for (int64_t i = 0; i < std::ssize(batch); ++i)
                    results[i].push_back(all.defined() && batch.size() > 1 ? all.narrow(0, i, 1).clone() : all);
            }
        } catch (const std::exception& failure) {
            if (batch.size() == 1)
                throw;
            if (isOutOfDeviceMemory(failure))
                largest_ = batch.size() / 2;
            else
                std::ranges::for_each(batch, [](Waiting* member) { member->alone = true; });
            continue;
        }
        for (size_t i = 0; i < batch.size(); ++i)
            batch[i]->results = results[i];
    }
}

} // namespace rootscope
