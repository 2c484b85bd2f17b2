#pragma once

#include <QString>

namespace rootscope {

/// `en`, `fr` or `zh_CN`; anything else follows the system. Text made before the call stays as it is.
void setLanguage(const QString& language);

/// While one lives, this thread's text is not translated. A figure is then the same file in whatever language the
/// window was.
class SourceLanguage {
public:
    SourceLanguage();
    ~SourceLanguage();
    SourceLanguage(const SourceLanguage&) = delete;
    SourceLanguage& operator=(const SourceLanguage&) = delete;
};

} // namespace rootscope
