#include "engine/core/error.h"

namespace rootscope {

std::string Message::format(std::string_view wording) const {
    std::string text;
    for (size_t i = 0; i < wording.size(); ++i) {
        const bool marked = wording[i] == '%' && i + 1 < wording.size();
        const size_t index = marked ? static_cast<size_t>(wording[i + 1] - '1') : arguments.size();
        if (index < arguments.size()) {
            text += arguments[index];
            ++i;
        } else {
            text += wording[i];
        }
    }
    return text;
}

} // namespace rootscope
