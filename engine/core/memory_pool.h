#pragma once

namespace rootscope {

/// Has LibTorch reuse freed blocks. Fresh pages from the system cost a network up to 40% of its time in page faults.
void installMemoryPool();

} // namespace rootscope
