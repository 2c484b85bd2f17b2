#pragma once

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

} // namespace rootscope
