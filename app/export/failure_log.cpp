#include "app/export/failure_log.h"

#include "app/failure.h"
#include "app/recipe/recipe.h"
#include "engine/io/file_kinds.h"

#include <QFileInfo>

namespace rootscope {

bool FailureLog::isHopeless(const Request& request) const {
    const std::lock_guard lock(mutex_);
    return std::ranges::count(brokenSettings_, combined({}, request)) > 0 && !isFeatureFile(request.input) &&
           QFileInfo::exists(qt(request.input));
}

void FailureLog::add(const Error& error, const Request& request) {
    if (const std::lock_guard lock(mutex_); error.ofModel)
        brokenSettings_.push_back(combined({}, request));
    add(describe(error));
}

bool FailureLog::attempt(const std::function<void()>& work) try {
    work();
    return true;
} catch (const Error& error) {
    add(describe(error));
    return false;
}

void FailureLog::add(const QString& line) {
    if (lines_.contains(line))
        return;
    lines_ << line;
    if (report_)
        report_(line);
}

} // namespace rootscope
