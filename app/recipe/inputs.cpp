#include "app/recipe/inputs.h"

#include "app/failure.h"
#include "engine/io/folders.h"
#include "widgets/text.h"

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
            const std::vector<std::string> listed = listInputs(input.toStdString());
            if (listed.empty())
                fail(input, Text::tr("There are no photos or feature files directly in this folder."));
            std::ranges::transform(listed, std::back_inserter(files), qt);
        } catch (const Error& error) {
            report(describe(error));
        }
    }
    return files;
}

} // namespace rootscope
