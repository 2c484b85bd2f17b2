#include "app/export/failure_log.h"

#include "app/failure.h"
#include "app/recipe/recipe.h"
#include "engine/analysis/analyzer.h"

#include <QFileInfo>

namespace rootscope {

bool FailureLog::attempt(const Request& request, const std::function<void()>& work) {
    const Request setting = combined({}, request);
    if (std::ranges::count(brokenSettings_, setting) > 0 && !isFeatureFile(request.input) &&
        QFileInfo::exists(qt(request.input)))
        return false;
    try {
        work();
        return true;
    } catch (const Error& error) {
        if (error.ofModel)
            brokenSettings_.push_back(setting);
        add(describe(error));
        return false;
    }
}

void FailureLog::add(const QString& line) {
    if (lines_.contains(line))
        return;
    lines_ << line;
    if (report_)
        report_(line);
}

} // namespace rootscope
