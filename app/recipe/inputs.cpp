#include "app/recipe/inputs.h"

#include "app/failure.h"
#include "engine/io/files.h"

#include <QFileInfo>

namespace rootscope {

QStringList expandFolders(const QStringList& inputs, const std::function<void(const QString&)>& report) {
    QStringList files;
    for (const QString& input : inputs) {
        if (!QFileInfo(input).isDir()) {
            files << input;
            continue;
        }
        try {
            std::ranges::transform(listInputs(input.toStdString()), std::back_inserter(files), qt);
        } catch (const Error& error) {
            report(describe(error));
        }
    }
    return files;
}

} // namespace rootscope
