#pragma once

#include "app/export/files_read.h"
#include "app/export/output_kinds.h"
#include "engine/io/files.h"

#include <QHash>
#include <QSet>

namespace rootscope {

/// Which files of another kind the user has agreed to lose.
struct Overwrite {
    bool any = false;  ///< --force
    QString confirmed; ///< In a dialog.
};

/// The only way out for files. Each is written whole or not at all; never over what the run reads; and over a file of
/// another kind only with the user's word.
class Outputs {
public:
    Outputs(const FilesRead& read, Overwrite overwrite);

    /// Throws if the path may not be written, so that it can be asked before the work is done. The error
    /// `asksForSetting` if the user's word would do.
    void check(const QString& path, OutputKind kind);
    /// Also makes its folder, and checks that, for a file that hours go into.
    void prepare(const QString& path, OutputKind kind);
    [[nodiscard]] std::unique_ptr<AtomicFile> open(const QString& path, OutputKind kind);
    void write(const QString& path, OutputKind kind, const QByteArray& bytes);
    /// What an earlier run left, which would be taken for this one's.
    void removeStale(const QString& path, OutputKind kind);

    /// The name itself at first; then with -2, -3 and so on.
    QString uniqueName(const QString& name);

private:
    using FileId = std::pair<quint64, quint64>;
    static std::optional<FileId> idOf(const QString& path);
    [[nodiscard]] bool liesInReadFolder(const QString& path) const;

    QSet<FileId> read_;
    QStringList readFolders_;
    Overwrite overwrite_;
    QHash<QString, OutputKind> checked_;
    QSet<QString> written_;
    QSet<QString> names_;
};

/// For `train`, which writes the head itself, and with fine-tuning its state.
void prepareHeadPath(const QString& path, bool fineTuned, const FilesRead& read, const Overwrite& overwrite);

} // namespace rootscope
