#pragma once

#include "engine/analysis/request.h"

#include <QStringList>

#include <functional>

namespace rootscope {

/// Lets work on many inputs go on past those that fail.
class FailureLog {
public:
    /// `report` hears each line at once.
    explicit FailureLog(std::function<void(const QString&)> report = {}) : report_(std::move(report)) {}

    /// Whether the work succeeded. A model that fails is reported once, and not tried on further photos.
    bool attempt(const Request& request, const std::function<void()>& work);
    void add(const QString& line);

    [[nodiscard]] const QStringList& lines() const { return lines_; }

private:
    std::function<void(const QString&)> report_;
    QStringList lines_;
    std::vector<Request> brokenSettings_;
};

} // namespace rootscope
