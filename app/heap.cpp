#include "app/heap.h"

#include <algorithm>
#include <malloc.h>
#include <thread>

namespace rootscope {

void tuneHeap() {
    // The next photo reuses the last one's buffers, as fresh pages are a third of the time that decoding takes.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
    // Each further arena keeps that much at its end, where trimming does not reach; but each has only one lock.
    constexpr unsigned threadsToAnArena = 4;
    mallopt(M_ARENA_MAX, static_cast<int>(std::max(1U, std::thread::hardware_concurrency() / threadsToAnArena)));
}

void trimHeap() {
    malloc_trim(0);
}

} // namespace rootscope
