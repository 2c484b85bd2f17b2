#include "app/recipe/inputs.h"

#include "app/failure.h"
#include "engine/core/progress.h"
#include "engine/io/folders.h"
#include "widgets/text.h"

#include <QDir>

#include <set>

namespace rootscope {
namespace {

/// Whose inputs count besides a folder's own.
enum class Subfolders { Never, WhereItHasNone, Always };

/// `above` keeps links from leading round in a circle.
std::vector<std::string> inputsIn(const QString& folder, Subfolders subfolders, const LineHandler& notice,
                                  QStringList above = {}) {
    const QString place = QFileInfo(folder).canonicalFilePath();
    if (above.contains(place))
        return {};
    above << place;
    CancellationScope::checkpoint();
    const FolderContents contents = listFolder(folder.toStdString());
    std::vector<std::string> inputs = contents.featureFiles;
    std::set<std::string> backgrounds;
    for (const std::string& file : contents.featureFiles)
        backgrounds.insert(photoBeside(file));
    std::ranges::copy_if(contents.photos, std::back_inserter(inputs),
                         [&](const std::string& photo) { return !backgrounds.contains(photo); });
    sortNaturally(inputs);
    if (const size_t shown = contents.featureFiles.size() + contents.photos.size() - inputs.size(); shown > 0)
        notice(folder + ": " +
               Text::tr("Photos that are only shown under the feature files of their names: %1.").arg(shown));
    for (const std::string& file : contents.otherFormats)
        notice(qt(file) + ": " + Text::tr("Left out.") + ' ' +
               translated({Engine::tr("This is not a photo in a format that Rootscope reads.")}));
    if (subfolders == Subfolders::Always || (subfolders == Subfolders::WhereItHasNone && inputs.empty())) {
        for (const std::string& inner : contents.folders) {
            try {
                std::ranges::copy(inputsIn(qt(inner), subfolders, notice, above), std::back_inserter(inputs));
            } catch (const Error& error) {
                if (subfolders != Subfolders::Always)
                    throw;
                notice(describe(error)); // One that is not the user's must not hide all the others.
            }
        }
    }
    return inputs;
}

std::vector<std::string> someInputsIn(const QString& folder, Subfolders subfolders, const LineHandler& notice) {
    std::vector<std::string> listed = inputsIn(folder, subfolders, notice);
    if (listed.empty())
        fail(folder, Text::tr("There are no photos or feature files in this folder."));
    return listed;
}

Catalog catalogOfOne(const QString& input, const LineHandler& notice) {
    const std::string path = input.toStdString();
    if (std::optional<Catalog> listed = readListedCatalog(path))
        return std::move(*listed);
    return QFileInfo(input).isDir() ? catalogOfFolder(path, someInputsIn(input, Subfolders::Always, notice))
                                    : Catalog{{{path}}};
}

void ignoreLine(const QString& /*line*/) {}

} // namespace

QStringList expandFolders(const QStringList& inputs, const LineHandler& report, const LineHandler& notice) {
    QStringList files;
    for (const QString& input : inputs) {
        if (!QFileInfo(input).isDir()) {
            files << input;
            continue;
        }
        try {
            std::ranges::transform(someInputsIn(input, Subfolders::WhereItHasNone, notice), std::back_inserter(files),
                                   qt);
        } catch (const Error& error) {
            report(describe(error));
        }
    }
    return files;
}

QStringList expandFolders(const QStringList& inputs) {
    return expandFolders(inputs, ignoreLine, ignoreLine);
}

Catalog catalogOf(const QStringList& inputs, const LineHandler& report, const LineHandler& notice) {
    Catalog all;
    std::set<QString> listed;
    for (const QString& input : inputs) {
        try {
            Catalog part = catalogOfOne(input, notice);
            std::ranges::move(part.notes, std::back_inserter(all.notes));
            for (CatalogEntry& photo : part.photos) {
                if (listed.insert(QDir::cleanPath(qt(photo.path))).second)
                    all.photos.push_back(std::move(photo));
            }
        } catch (const Error& error) {
            report(describe(error));
        }
    }
    return all;
}

QString firstInputIn(const QStringList& inputs, const LineHandler& report) {
    QStringList found;
    for (const QString& input : inputs) {
        const std::optional<Catalog> listed = readListedCatalog(input.toStdString());
        found << (listed && !listed->photos.empty() ? QStringList{qt(listed->photos[0].path)}
                                                    : expandFolders({input}, report, report));
    }
    return found.value(0);
}

Catalog browsedCatalog(const QStringList& browsed) try {
    if (browsed.size() != 1 || QFileInfo(browsed[0]).isDir() || isPhotoTable(browsed[0].toStdString()))
        return catalogOf(browsed, ignoreLine, ignoreLine);
    Catalog beside;
    for (const std::string& path : inputsIn(QFileInfo(browsed[0]).absolutePath(), Subfolders::Never, ignoreLine))
        beside.photos.push_back({path});
    return beside;
} catch (const Error&) {
    return {}; // Opening it has said why.
}

QMap<QString, Annotation> annotationsIn(const Catalog& catalog) {
    QMap<QString, Annotation> annotations;
    for (const CatalogEntry& photo : catalog.photos) {
        if (!photo.annotation.empty())
            annotations[qt(photo.path)] = photo.annotation;
    }
    return annotations;
}

} // namespace rootscope
