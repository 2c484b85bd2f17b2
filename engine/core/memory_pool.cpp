#include "engine/core/memory_pool.h"

#include "engine/core/memory_limit.h"

#include <ATen/Parallel.h>
#include <c10/core/CPUAllocator.h>
#include <c10/core/impl/alloc_cpu.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <deque>
#include <memory>
#include <mutex>
#include <sys/mman.h>

namespace rootscope {
namespace {

constexpr size_t smallestPooled = size_t{64} << 10;

/// Stands just before the memory that is handed out, since oneDNN frees by address alone.
struct alignas(64) Block {
    size_t size; // With this header; zero for a small block from the ordinary heap.
};

class MemoryPool final : public c10::Allocator {
public:
    /// Never destroyed, as tensors in other static objects may outlive it.
    static MemoryPool& instance() {
        static auto* pool = new MemoryPool;
        return *pool;
    }

    c10::DataPtr allocate(size_t size) override {
        size += sizeof(Block);
        const size_t step = std::bit_floor(size) / 8; // Few sizes, so that blocks find new owners.
        Block* block =
            size < smallestPooled ? new (c10::alloc_cpu(size)) Block{0} : take((size + step - 1) / step * step);
        return {block + 1, block + 1, &release, c10::Device(c10::kCPU)};
    }

    [[nodiscard]] c10::DeleterFnPtr raw_deleter() const override { return &release; }
    void copy_data(void* to, const void* from, size_t size) const override { default_copy_data(to, from, size); }

private:
    /// With its size at hand, so that a search touches none of the blocks.
    struct Kept {
        Block* block;
        size_t size;
    };

    // The lock is never held over a call to the system, which would keep every other thread waiting.
    Block* take(size_t size) {
        {
            const std::lock_guard lock(mutex_);
            if (const auto found = std::ranges::find(kept_, size, &Kept::size); found != kept_.end()) {
                Block* block = found->block;
                kept_.erase(found);
                keptBytes_ -= size;
                return block;
            }
        }
        requireMemory(static_cast<double>(mappedBytes_ + size));
        void* address = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (address == MAP_FAILED)
            throw std::bad_alloc();
        mappedBytes_ += size;
        preferHugePages(address, size);
        return new (address) Block{size};
    }

    void keep(Block* block) {
        std::unique_lock lock(mutex_);
        kept_.push_front({block, block->size}); // The newest is the likeliest to be in the processor's cache still.
        keptBytes_ += block->size;
        while (keptBytes_ > mostKept_) {
            const Kept oldest = kept_.back();
            kept_.pop_back();
            keptBytes_ -= oldest.size;
            lock.unlock();
            munmap(oldest.block, oldest.size);
            mappedBytes_ -= oldest.size;
            lock.lock();
        }
    }

    static void release(void* memory) {
        if (memory == nullptr)
            return;
        Block* block = static_cast<Block*>(memory) - 1;
        if (block->size == 0)
            c10::free_cpu(block);
        else
            instance().keep(block);
    }

    std::mutex mutex_;
    std::deque<Kept> kept_;
    size_t keptBytes_ = 0;
    std::atomic<size_t> mappedBytes_ = 0;
    /// Each thread may have a photo in the network.
    size_t mostKept_ = static_cast<size_t>(std::min(100e6 * std::max(2, at::get_num_threads()), usableMemory() / 16));
};

} // namespace

void preferHugePages(void* memory, size_t size) {
    constexpr size_t page = 4096;
    if (std::align(page, page, memory, size) != nullptr)
        madvise(memory, size, MADV_HUGEPAGE);
}

void installMemoryPool() {
#ifndef __SANITIZE_ADDRESS__ // It would not see a tensor's ends, or its freeing.
    c10::SetCPUAllocator(&MemoryPool::instance(), 1);
#endif
}

} // namespace rootscope
