#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace rootscope {

/// Marks the engine's text for Qt's translation tools, without a dependency on Qt.
struct Engine {
    static constexpr const char* tr(const char* text) { return text; }
};

/// Text for the user, kept apart from its arguments (%1, %2, ...) so that the application can translate it.
struct Message {
    const char* pattern = "";
    std::vector<std::string> arguments;

    /// The arguments set into `wording`: the pattern, or a translation of it.
    [[nodiscard]] std::string format(std::string_view wording) const;
};

/// What went wrong with a GPU, where the CPU may do better.
enum class DeviceFault { None, Memory, Other };

/// A fault that the user can act on.
class Error : public std::runtime_error {
public:
    explicit Error(const char* pattern, std::vector<std::string> arguments = {})
        : Error(Message{pattern, std::move(arguments)}) {}

    [[nodiscard]] const Message& message() const { return message_; }

    std::string subject;         ///< The file or model at fault, where one is.
    bool asksForSetting = false; ///< A file leaves something open that the user can say.
    bool ofModel = false;        ///< The model did not open, so no other photo would fare better.
    DeviceFault ofDevice = DeviceFault::None;

private:
    explicit Error(Message message)
        : std::runtime_error(message.format(message.pattern)), message_(std::move(message)) {}

    Message message_;
};

inline Error question(const char* pattern, std::vector<std::string> arguments = {}) {
    Error error(pattern, std::move(arguments));
    error.asksForSetting = true;
    return error;
}

} // namespace rootscope
