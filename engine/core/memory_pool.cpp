#include "engine/core/memory_pool.h"

#include <c10/core/CPUAllocator.h>

#include <algorithm>
#include <bit>
#include <deque>
#include <mutex>
#include <sys/mman.h>

namespace rootscope {
namespace {

constexpr size_t smallestPooled = size_t{64} << 10;
constexpr size_t mostKept = size_t{192} << 20;

struct Block {
    void* address;
    size_t size;
};

class MemoryPool final : public c10::Allocator {
public:
    /// Never destroyed, as tensors in other static objects may outlive it.
    static MemoryPool& instance() {
        static auto* pool = new MemoryPool;
        return *pool;
    }

    c10::DataPtr allocate(size_t size) override {
        if (size < smallestPooled)
            return c10::GetDefaultCPUAllocator()->allocate(size);
        const size_t step = std::bit_floor(size) / 8; // Few sizes, so that blocks find new owners.
        auto* block = new Block(take((size + step - 1) / step * step));
        return {block->address, block, &release, c10::Device(c10::kCPU)};
    }

    void copy_data(void* to, const void* from, size_t size) const override { default_copy_data(to, from, size); }

private:
    Block take(size_t size) {
        {
            const std::lock_guard lock(mutex_);
            const auto found = std::ranges::find(kept_, size, &Block::size);
            if (found != kept_.end()) {
                const Block block = *found;
                kept_.erase(found);
                keptBytes_ -= size;
                return block;
            }
        }
        void* address = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (address == MAP_FAILED)
            throw std::bad_alloc();
        madvise(address, size, MADV_HUGEPAGE);
        return {address, size};
    }

    void keep(const Block& block) {
        const std::lock_guard lock(mutex_);
        kept_.push_front(block); // The newest is the likeliest to be in the processor's cache still.
        keptBytes_ += block.size;
        for (; keptBytes_ > mostKept; kept_.pop_back()) {
            munmap(kept_.back().address, kept_.back().size);
            keptBytes_ -= kept_.back().size;
        }
    }

    static void release(void* context) {
        const std::unique_ptr<Block> block(static_cast<Block*>(context));
        instance().keep(*block);
    }

    std::mutex mutex_;
    std::deque<Block> kept_;
    size_t keptBytes_ = 0;
};

} // namespace

void installMemoryPool() {
    c10::SetCPUAllocator(&MemoryPool::instance(), 1);
}

} // namespace rootscope
