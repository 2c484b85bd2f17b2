#pragma once

#include "engine/core/error.h"

namespace rootscope {

inline Error fileError(const std::string& path, const char* pattern, std::vector<std::string> arguments = {}) {
    Error error(pattern, std::move(arguments));
    error.subject = path;
    return error;
}

} // namespace rootscope
