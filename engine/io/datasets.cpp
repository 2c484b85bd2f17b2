#include "engine/io/datasets.h"

#include "engine/io/dataset_copies.h"
#include "engine/io/dataset_layouts.h"
#include "engine/io/files.h"
#include "engine/io/folders.h"

#include <QRegularExpression>

#include <map>

namespace rootscope {
namespace {

std::pair<std::string, Listing> listAny(const QString& path) {
    if (!QFileInfo(path).isDir())
        return {"CSV", listTable(path)};
    if (auto published = listPublished(path, Annotations::Skip))
        return std::move(*published);
    return {"class folders", listClassFolders(path.toStdString())};
}

/// Fills in the classes, each under its first spelling among the training photos. Gives the number for each spelling.
std::map<QString, int> numberClasses(Dataset& dataset, QList<LabelledPhoto> photos) {
    std::stable_partition(photos.begin(), photos.end(),
                          [](const LabelledPhoto& photo) { return !photo.test.value_or(false); });
    std::map<std::string, std::string> nameByKey;
    std::map<QString, std::string> nameBySpelling;
    for (const LabelledPhoto& photo : photos) {
        if (nameBySpelling.contains(photo.label))
            continue;
        const std::string spelling = photo.label.toStdString();
        const auto [known, isNew] = nameByKey.try_emplace(classKey(spelling), spelling);
        nameBySpelling[photo.label] = known->second;
        if (isNew)
            dataset.classes.push_back(spelling);
        else
            dataset.notes.push_back({Engine::tr("“%1” is taken for the class “%2”."), {spelling, known->second}});
    }
    sortNaturally(dataset.classes);
    std::map<QString, int> numbers;
    for (const auto& [spelling, name] : nameBySpelling)
        numbers[spelling] = static_cast<int>(std::ranges::find(dataset.classes, name) - dataset.classes.begin());
    return numbers;
}

/// By a hash of each photo's pixels, so that neither names, copies nor the machine have a say in the draw.
void drawSplit(Dataset& dataset, int seed, const Progress& progress) {
    const auto leaveOut = [&](const LeftOut& photo) { dataset.leftOut.push_back(photo); };
    std::map<int, std::map<std::string, Sample>> byClass;
    for (const auto& [key, sample] : distinctByKey(std::exchange(dataset.train, {}), progress, leaveOut))
        byClass[sample.label][textHash(std::to_string(seed) + '/' + key)] = sample;
    for (const auto& [label, drawn] : byClass) {
        size_t rank = 0;
        for (const auto& [hash, sample] : drawn)
            (rank++ < (drawn.size() + 2) / 5 ? dataset.test : dataset.train).push_back(sample);
    }
}

} // namespace

std::string classKey(const std::string& name) {
    const QString text = QString::fromStdString(name).normalized(QString::NormalizationForm_KC).simplified();
    static const QRegularExpression number(
        R"(^\d{1,9}(\.0+|(\.\d+)?[Ee]\+0\d)?$)"); // As spreadsheets and pandas spell them.
    if (text.contains(number))
        return QString::number(text.toDouble(), 'g', 15).toStdString();
    // In a set of handwritten letters, a and A are two classes.
    return (text.size() == 1 ? text : text.toCaseFolded()).toStdString();
}

std::optional<bool> namesTestSide(const QString& name) {
    static const QRegularExpression between("[^A-Za-z]+|(?<=[a-z])(?=[A-Z])");
    static const QRegularExpression side(
        "^(?:(train|training|trainval)|test|testing|val|valid|validation|eval|evaluation|dev|holdout)"
        "(?:data|set|images)?$",
        QRegularExpression::CaseInsensitiveOption);
    for (const QString& word : name.split(between, Qt::SkipEmptyParts)) {
        if (const auto match = side.match(word); match.hasMatch())
            return match.captured(1).isEmpty();
    }
    return {};
}

Message describeSides(const QStringList& parts) {
    QStringList training;
    QStringList testing;
    for (const QString& part : parts)
        (namesTestSide(part).value_or(false) ? testing : training) << part;
    const auto listed = [](const QStringList& names) { return names.isEmpty() ? "-" : names.join(", ").toStdString(); };
    return {Engine::tr("For training: %1. For testing: %2."), {listed(training), listed(testing)}};
}

Dataset readDataset(const std::string& path, std::optional<int> splitSeed, const Progress& progress) try {
    const auto [layout, listing] = listAny(QString::fromStdString(path));
    if (listing.photos.isEmpty())
        throw Error(Engine::tr("No labelled photos were found. Give a folder with a folder for each class, or a CSV "
                               "file of paths and labels."));
    Dataset dataset{.layout = layout,
                    .ownSplit = listing.photos[0].test.has_value(),
                    .leftOut = listing.leftOut,
                    .notes = listing.notes,
                    .path = path};
    const auto features = std::ranges::count_if(
        listing.photos, [](const LabelledPhoto& photo) { return hasFeatureEnding(photo.path.toStdString()); });
    if (features > 0 && features < listing.photos.size())
        throw Error(Engine::tr("The data set lists both photos and feature files. Give one kind alone."));
    dataset.ofFeatures = features > 0;
    if (dataset.ofFeatures)
        dataset.notes.push_back({Engine::tr("The samples are feature files, so no network is run.")});
    const std::map<QString, int> numbers = numberClasses(dataset, listing.photos);
    for (const LabelledPhoto& photo : listing.photos)
        (photo.test.value_or(false) ? dataset.test : dataset.train)
            .push_back({photo.path.toStdString(), numbers.at(photo.label), listing.bannerRows});
    if (!dataset.ownSplit && splitSeed)
        drawSplit(dataset, *splitSeed, progress);
    return dataset;
} catch (Error& error) {
    error.subject = error.subject.empty() ? path : error.subject;
    throw;
}

} // namespace rootscope
