#pragma once

#include <cstddef>

namespace rootscope {

/// Has LibTorch reuse freed blocks. Fresh pages from the system cost a network up to 40% of its time in page faults.
void installMemoryPool();

/// For memory that is about to be filled, which then takes far fewer page faults.
void preferHugePages(void* memory, size_t size);

} // namespace rootscope
