#include "app/recipe/recipe_file.h"

#include "app/recipe/options.h"
#include "engine/io/files.h"
#include "engine/io/model_files.h"
#include "widgets/figure/formats.h"
#include "widgets/text.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>

namespace rootscope {
namespace {

const QString formatName = "rootscope-recipe";
constexpr int formatVersion = 1;

/// The members of a request that may name a local file, by their keys in a cell.
template <class Cell>
auto pathsIn(Cell& cell) {
    return std::array{std::pair("input", &cell.input), std::pair("model", &cell.model.name),
                      std::pair("classes", &cell.model.classes), std::pair("head", &cell.head)};
}

bool isLocal(const char* key, const std::string& value) {
    return !value.empty() && (key != std::string_view("model") || !namesHubModel(value));
}

template <class Owner>
QJsonObject writeOptions(const Options<Owner>& options, const Owner& owner) {
    QJsonObject json; // Defaults are written too, so that a later change to them changes no stored figure.
    for (const Option<Owner>& option : options)
        json[option.field.name] = option.get(owner);
    return json;
}

template <class Owner>
Owner readOptions(const Options<Owner>& options, const QJsonObject& json) {
    Owner owner;
    for (const Option<Owner>& option : options) {
        if (const QJsonValue value = json[option.field.name]; !value.isUndefined() && !value.isObject())
            option.set(owner, value.toVariant().toString());
    }
    return owner;
}

QJsonObject writePlots(const QMap<QString, PlotView>& plots) {
    QJsonObject json;
    for (auto plot = plots.begin(); plot != plots.end(); ++plot) {
        QJsonObject entry;
        if (plot->logarithmic)
            entry["logarithmic"] = *plot->logarithmic;
        if (plot->x && plot->y)
            entry["window"] = printNumbers({plot->x->low, plot->x->high, plot->y->low, plot->y->high});
        json[plot.key()] = entry;
    }
    return json;
}

QMap<QString, PlotView> readPlots(const QJsonObject& json) {
    QMap<QString, PlotView> plots;
    for (const QString& id : json.keys()) {
        PlotView& plot = plots[id];
        if (json[id]["logarithmic"].isBool())
            plot.logarithmic = json[id]["logarithmic"].toBool();
        if (json[id]["window"].isString()) {
            const std::vector<double> n = parseNumbers(json[id]["window"].toString(), 4, -1e100, 1e100);
            plot.x = {n[0], n[1]};
            plot.y = {n[2], n[3]};
        }
    }
    return plots;
}

} // namespace

QStringList filesReadBy(const Recipe& recipe) {
    QStringList files;
    for (const Request& cell : recipe.cells) {
        for (const auto& [key, path] : pathsIn(cell)) {
            if (isLocal(key, *path))
                files << qt(*path);
        }
    }
    files.removeDuplicates();
    return files;
}

QByteArray encodeRecipe(const Recipe& recipe, const std::optional<QDir>& folder) {
    const Options<Request> options = requestOptions();
    QJsonArray cells;
    for (const Request& cell : recipe.cells) {
        QJsonObject json = writeOptions(options, cell);
        for (const auto& [key, path] : pathsIn(cell)) {
            if (isLocal(key, *path))
                json[key] = FileReference::toJson(qt(*path), folder);
        }
        cells.append(json);
    }
    QJsonObject view = writeOptions(viewOptions(), recipe.view);
    view["plots"] = writePlots(recipe.view.plots);
    QJsonObject titles;
    for (auto title = recipe.composition.titles.begin(); title != recipe.composition.titles.end(); ++title)
        titles[title.key()] = title.value();
    QJsonObject figure = writeOptions(compositionOptions(), recipe.composition);
    figure["titles"] = titles;
    QJsonArray browsed;
    for (const QString& path : recipe.browsed)
        browsed.append(QJsonObject{{"path", FileReference::writtenPath(path, folder)}});
    return QJsonDocument({{"format", formatName},
                          {"version", formatVersion},
                          {"cells", cells},
                          {"view", view},
                          {"figure", figure},
                          {"browsed", browsed}})
        .toJson();
}

StoredRecipe decodeRecipe(const QByteArray& json, const QDir& folder) {
    const QJsonObject root = QJsonDocument::fromJson(json).object();
    if (root["format"] != formatName || root["version"].toInt() < 1 || root["cells"].toArray().isEmpty())
        throw UsageError(Text::tr("This is not a recipe, or it is damaged."));
    if (root["version"].toInt() > formatVersion)
        throw UsageError(Text::tr("This recipe was saved by a newer Rootscope. Update to open it."));

    StoredRecipe stored;
    Recipe& recipe = stored.recipe;
    const Options<Request> options = requestOptions();
    for (const auto& entry : root["cells"].toArray()) {
        const QJsonObject object = entry.toObject();
        if (!object["input"].isObject())
            throw UsageError(Text::tr("This is not a recipe, or it is damaged."));
        for (const auto& [key, path] : pathsIn(recipe.cells.emplace_back(readOptions(options, object)))) {
            if (!object[key].isObject())
                continue;
            const FileReference file = FileReference::fromJson(object[key].toObject(), folder);
            *path = file.path.toStdString();
            if (std::ranges::count(stored.astray, file.path, &FileReference::path) == 0 && !file.matches(file.path))
                stored.astray << file;
        }
    }
    recipe.view = readOptions(viewOptions(), root["view"].toObject());
    recipe.view.plots = readPlots(root["view"]["plots"].toObject());
    recipe.composition = readOptions(compositionOptions(), root["figure"].toObject());
    const QJsonObject titles = root["figure"]["titles"].toObject();
    for (const QString& id : titles.keys())
        recipe.composition.titles[id] = titles[id].toString();
    for (const auto& entry : root["browsed"].toArray())
        recipe.browsed << FileReference::fromJson(entry.toObject(), folder).path;
    return stored;
}

std::optional<StoredRecipe> readRecipe(const QString& path) {
    const std::optional<Format> format = formatOf(path);
    const bool plain = path.endsWith(".rootscope", Qt::CaseInsensitive);
    const bool mayBePhoto = format == Format::Png || format == Format::Tiff;
    if ((!plain && !format) || (mayBePhoto && QFileInfo(path).size() == 0))
        return {};
    const MappedFile file(path.toStdString(), plain ? mostTextBytes : mostPhotoBytes);
    const QByteArray bytes = QByteArray::fromRawData(file.bytes.data(), static_cast<qsizetype>(file.bytes.size()));
    const QByteArray json = plain ? bytes : payloadOf(bytes);
    if (json.isEmpty() && mayBePhoto)
        return {};
    if (json.isEmpty())
        fail(path,
             Text::tr(
                 "This figure carries no recipe. Only those that Rootscope exported, and nothing has rewritten, do."));
    try {
        return decodeRecipe(json, QFileInfo(path).dir());
    } catch (const UsageError& error) {
        fail(path, error.what());
    }
}

void StoredRecipe::relocate(const QString& folder, const Progress& progress) {
    progress.report({Engine::tr("Looking for the figure's files")}, -1);
    for (QDirIterator it(folder, QDir::AllEntries | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
         !astray.isEmpty() && it.hasNext();) {
        progress.checkpoint();
        const QString candidate = it.next();
        astray.removeIf([&](const FileReference& file) {
            if (!file.matches(candidate))
                return false;
            for (Request& cell : recipe.cells) {
                for (const auto& [key, path] : pathsIn(cell))
                    *path = qt(*path) == file.path ? candidate.toStdString() : *path;
            }
            recipe.browsed.replaceInStrings(file.path, candidate);
            return true;
        });
    }
}

QStringList StoredRecipe::complaints() const {
    QStringList lines;
    for (const FileReference& file : astray)
        lines << file.path + ": " +
                     (QFileInfo::exists(file.path) ? Text::tr("The file has changed since the recipe was saved.")
                                                   : Text::tr("The file has been moved or deleted."));
    return lines;
}

bool StoredRecipe::anyMissing() const {
    return std::ranges::any_of(astray, [](const FileReference& file) { return !QFileInfo::exists(file.path); });
}

} // namespace rootscope
