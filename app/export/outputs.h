#pragma once

#include "engine/analysis/request.h"
#include "engine/io/files.h"

#include <QSet>
#include <QStringList>

namespace rootscope {

/// The way out for files: atomic, and never over an input.
class Outputs {
public:
    explicit Outputs(const QStringList& inputs);

    /// Throws if the path is one of the inputs, under whatever name.
    void check(const QString& path) const;
    [[nodiscard]] std::unique_ptr<AtomicFile> open(const QString& path) const;
    void write(const QString& path, const QByteArray& bytes) const;
    /// The name itself at first; then with -2, -3 and so on.
    QString uniqueName(const QString& name);

private:
    QSet<QString> inputs_;
    QSet<QString> names_;
};

/// Checks, before hours go into it, that the head can be written and would replace none of its own inputs.
void checkHeadPath(const QString& path, const Request& setting, const QString& dataset);

} // namespace rootscope
