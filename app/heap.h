#pragma once

namespace rootscope {

/// Suits the C library's heap to photos and to long sessions. Call it before any thread starts.
void tuneHeap();

/// Returns its free pages to the system, as it would hold on to the most that it has ever needed.
void trimHeap();

} // namespace rootscope
