#include "app/heap.h"

#include <malloc.h>

namespace rootscope {

void tuneHeap() {
    // The next photo reuses the last one's buffers, as fresh pages are a third of the time that decoding takes.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
    mallopt(M_ARENA_MAX, 1); // Each further one would keep that much at its end, where trimming does not reach.
}

void trimHeap() {
    malloc_trim(0);
}

} // namespace rootscope
