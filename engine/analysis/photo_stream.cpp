#include "engine/analysis/photo_stream.h"

#include "engine/core/memory_limit.h"
#include "engine/core/parallel.h"

#include <condition_variable>
#include <future>
#include <map>
#include <thread>

namespace rootscope {
namespace {

/// A photo to each thread wastes no time at barriers, but needs enough photos, and memory for them all at once.
int64_t photosAtOnce(size_t count, const Framing& framing) {
    constexpr double bytesPerPixel = 1000; // VGG's first maps.
    constexpr double bytesOfPhoto = 100e6;
    const int threads = at::get_num_threads();
    const double bytes = threads * (bytesPerPixel * framing.size.width * framing.size.height + bytesOfPhoto);
    return count >= size_t{2} * threads && bytes < usableMemory() / 2 ? threads : 1;
}

} // namespace

void streamPhotos(size_t count, const Framing& framing, const Progress& progress, const PhotoWork& work) {
    if (count == 0)
        return;
    const CancellationScope scope(progress);
    work(0, progress.part(0, 1 / static_cast<double>(count)))();
    if (count == 1)
        return;

    const int64_t lanes = photosAtOnce(count - 1, framing);
    std::mutex mutex;
    std::condition_variable_any changed;
    std::map<size_t, std::future<std::function<void()>>> done;
    size_t started = 1;
    size_t delivered = 1;
    const std::jthread workers([&](const std::stop_token& stop) {
        const Progress quiet{.isCancelled = [&] { return stop.stop_requested() || progress.isCancelled(); },
                             .notice = progress.notice};
        parallelTasks(lanes, [&](int64_t) {
            const CancellationScope onThisThread(quiet);
            std::unique_lock lock(mutex);
            while (changed.wait(lock, stop, [&] { return started <= delivered + lanes + 1; }) && started < count &&
                   !stop.stop_requested()) {
                const size_t index = started++;
                lock.unlock();
                std::packaged_task task([&] { return work(index, quiet); });
                task();
                lock.lock();
                done[index] = task.get_future();
                changed.notify_all();
            }
        });
    });
    while (delivered < count) {
        std::unique_lock lock(mutex);
        changed.wait(lock, [&] { return done.contains(delivered); });
        auto result = std::move(done.extract(delivered++).mapped());
        changed.notify_all();
        lock.unlock();
        progress.checkpoint();
        result.get()();
    }
}

} // namespace rootscope
