#include "engine/core/progress.h"

#include <utility>

namespace rootscope {
namespace {

thread_local const Progress* innermost = nullptr;

} // namespace

CancellationScope::CancellationScope(const Progress& progress) : outer_(std::exchange(innermost, &progress)) {}

CancellationScope::~CancellationScope() {
    innermost = outer_;
}

void CancellationScope::checkpoint() {
    if (innermost != nullptr)
        innermost->checkpoint();
}

} // namespace rootscope
