#include "engine/io/datasets.h"

#include "engine/io/dataset_layouts.h"
#include "engine/io/file_error.h"
#include "engine/io/folders.h"
#include "engine/io/tables.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <map>

namespace rootscope {
namespace {

using Photos = QList<LabelledPhoto>;

QStringList foldersIn(const QDir& folder) {
    QStringList names = folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    names.removeAll("__MACOSX");
    return names;
}

Photos listClassFolders(const QDir& root, std::optional<bool> test) {
    Photos photos;
    for (const QString& label : foldersIn(root)) {
        for (const std::string& path : listInputs(root.filePath(label).toStdString())) {
            if (!path.ends_with(".npy"))
                photos.append({QString::fromStdString(path), label, test});
        }
    }
    return photos;
}

Photos listFolders(const QDir& root) {
    const QStringList folders = foldersIn(root);
    const auto named = [&](const char* pattern) {
        return folders.filter(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption)).value(0);
    };
    const QString train = named("^train(ing)?$");
    // “train” may also be a class, beside “bus” and “car”; it then holds photos, not folders.
    if (train.isEmpty() || foldersIn(root.filePath(train)).isEmpty())
        return listClassFolders(root, {});
    for (const QString& test : {named("^test(ing)?$"), named("^val(id|idation)?$")}) {
        if (const Photos held = test.isEmpty() ? Photos() : listClassFolders(root.filePath(test), true);
            !held.isEmpty())
            return listClassFolders(root.filePath(train), false) + held;
    }
    return listClassFolders(root.filePath(train), {});
}

Photos listTable(const QString& path) {
    const QList<QStringList> rows = parseTable(readText(path.toStdString()));
    const QDir folder = QFileInfo(path).dir();
    const auto pattern = [](const char* text) {
        return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption);
    };
    // The photos' column is the one with their endings. What stands above its first photo is title and heading.
    const QRegularExpression photoName = pattern(R"(.*\.(jpe?g|png|tiff?|webp|bmp|gif|p[pg]m))");
    const auto first = std::ranges::find_if(rows, [&](const QStringList& row) { return row.indexOf(photoName) >= 0; });
    if (first == rows.end())
        return {};
    const QStringList heading = first == rows.begin() ? QStringList() : *std::prev(first);
    const qsizetype paths = first->indexOf(photoName);
    const QRegularExpression splitName = pattern("train(ing)?|test(ing)?|val(id|idation)?");
    qsizetype splits = heading.indexOf(pattern("split|set|subset|partition"));
    qsizetype labels = heading.indexOf(pattern("(class[ _]?)?(label|class|name)s?|category|species|target"));
    QList<qsizetype> others;
    for (qsizetype column = 0; column < first->size(); ++column) {
        if (column != paths && column != splits && !(*first)[column].isEmpty())
            others << column;
    }
    if (splits < 0 && others.size() == 2 && first->mid(others[1], 1).indexOf(splitName) == 0)
        splits = others.takeLast();
    if (labels == paths)
        labels = heading.indexOf(pattern("labels?|class(es)?|category|species|target"));
    if (labels < 0 && others.size() != 1)
        throw Error(Engine::tr("It is not clear which column holds the labels. Head it “label”."));
    labels = labels < 0 ? others[0] : labels;

    Photos photos;
    for (auto row = first; row != rows.end(); ++row) {
        const QStringList split{row->value(splits)};
        if (row->value(paths).isEmpty() || row->value(labels).isEmpty() ||
            (splits >= 0 && split.indexOf(splitName) < 0))
            throw Error(
                Engine::tr("The row “%1” needs a path, a label and, if there is a split column, train, val or test."),
                {row->join(',').toStdString()});
        photos.append({folder.filePath(QString((*row)[paths]).replace('\\', '/')), (*row)[labels].simplified(),
                       splits < 0 ? std::nullopt : std::optional(!split[0].startsWith("train", Qt::CaseInsensitive))});
    }
    return photos;
}

std::pair<std::string, Photos> listAny(const QString& path) {
    if (!QFileInfo(path).isDir())
        return {"CSV", listTable(path)};
    for (const char* inner : {".", "CUB_200_2011", "data", "fgvc-aircraft-2013b/data", "stanford_cars"}) {
        for (const auto& [layout, list] :
             {std::pair("CUB-200-2011", &listCub), {"FGVC-Aircraft", listAircraft}, {"Stanford Cars", listCars}}) {
            if (const Listing photos = list(QDir::cleanPath(path + '/' + inner)))
                return {layout, *photos};
        }
    }
    return {"class folders", listFolders(path)};
}

/// By a hash of each name, so that the draw is the same on every machine and wherever the folder lies.
void drawSplit(Dataset& dataset, int seed) {
    std::map<int, std::multimap<QByteArray, Sample>> byClass;
    for (const Sample& sample : std::exchange(dataset.train, {})) {
        const QByteArray name =
            QByteArray::number(seed) + '/' + QFileInfo(QString::fromStdString(sample.path)).fileName().toUtf8();
        byClass[sample.label].emplace(QCryptographicHash::hash(name, QCryptographicHash::Sha256), sample);
    }
    for (const auto& [label, samples] : byClass) {
        size_t rank = 0;
        for (const auto& [hash, sample] : samples)
            (rank++ < (samples.size() + 2) / 5 ? dataset.test : dataset.train).push_back(sample);
    }
}

} // namespace

Dataset readDataset(const std::string& path, int splitSeed) try {
    const auto [layout, photos] = listAny(QString::fromStdString(path));
    if (photos.isEmpty())
        throw Error(Engine::tr("No labelled photos were found. Give a folder with a folder for each class, or a CSV "
                               "file of paths and labels."));
    std::map<std::string, int> labels;
    for (const LabelledPhoto& photo : photos)
        labels[photo.label.toStdString()];
    Dataset dataset{.layout = layout, .ownSplit = photos[0].test.has_value()};
    for (const auto& [name, label] : labels)
        dataset.classes.push_back(name);
    sortNaturally(dataset.classes);
    for (size_t label = 0; label < dataset.classes.size(); ++label)
        labels[dataset.classes[label]] = static_cast<int>(label);
    for (const LabelledPhoto& photo : photos)
        (photo.test.value_or(false) ? dataset.test : dataset.train)
            .push_back({photo.path.toStdString(), labels[photo.label.toStdString()]});
    if (!dataset.ownSplit)
        drawSplit(dataset, splitSeed);
    return dataset;
} catch (Error& error) {
    error.subject = error.subject.empty() ? path : error.subject;
    throw;
}

} // namespace rootscope
