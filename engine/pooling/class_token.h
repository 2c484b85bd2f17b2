#pragma once

#include "engine/core/error.h"

namespace rootscope {

inline Error missingClassToken() {
    return Error(Engine::tr("These features have no class token. The standard probe for them is the method average."));
}

} // namespace rootscope
