#include "app/export/recipe_file.h"

#include "app/export/animation.h"
#include "app/views/compose.h"
#include "app/views/view_options.h"
#include "engine/io/figure_mark.h"
#include "engine/io/files.h"
#include "engine/io/hub.h"
#include "engine/io/model_files.h"
#include "widgets/figure/formats.h"
#include "widgets/text.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>

namespace rootscope {
namespace {

const QString formatName = "rootscope-recipe";
constexpr int formatVersion = 2;

/// The members of a setting that may name a local file, by their keys.
template <class AnySetting>
auto pathsIn(AnySetting& setting) {
    return std::array{std::pair("model", &setting.model.name), std::pair("classes", &setting.classes),
                      std::pair("head", &setting.head)};
}

bool isLocal(const char* key, const std::string& value) {
    return !value.empty() && (key != std::string_view("model") || !namesHubModel(value));
}

/// Of all the files that the figure is made from.
template <class AnyRecipe>
auto localPathsIn(AnyRecipe& recipe) {
    std::vector<decltype(&recipe.sources[0].path)> paths;
    for (auto& source : recipe.sources) {
        paths.push_back(&source.path);
        if (const auto map = recipe.maps.find(qt(source.path)); map != recipe.maps.end())
            paths.push_back(&*map);
    }
    for (auto& setting : recipe.settings) {
        for (const auto& [key, path] : pathsIn(setting)) {
            if (isLocal(key, *path))
                paths.push_back(path);
        }
    }
    return paths;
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

[[noreturn]] void failAsDamaged() {
    throw UsageError(Text::tr("This is not a recipe, or it is damaged."));
}

QJsonObject writeAnnotation(const Annotation& annotation) {
    QJsonArray boxes;
    for (const Annotation::Box& box : annotation.boxes)
        boxes.append(QJsonArray{box.left, box.top, box.right, box.bottom});
    QJsonArray parts;
    for (const Annotation::Point& part : annotation.parts)
        parts.append(QJsonArray{part.x, part.y});
    return {{"boxes", boxes}, {"parts", parts}, {"pixels", annotation.inPixels}};
}

Annotation readAnnotation(const QJsonValue& json) {
    Annotation annotation{.inPixels = json["pixels"].toBool()};
    for (const QJsonValue box : json["boxes"].toArray())
        annotation.boxes.push_back({box[0].toDouble(), box[1].toDouble(), box[2].toDouble(), box[3].toDouble()});
    for (const QJsonValue part : json["parts"].toArray())
        annotation.parts.push_back({part[0].toDouble(), part[1].toDouble()});
    return annotation;
}

class RecipeWriter {
public:
    RecipeWriter(const Recipe& recipe, const std::optional<QDir>& folder, const QStringList& changed) {
        std::string contents;
        for (const std::string* path : localPathsIn(recipe)) {
            if (const QString name = qt(*path); !files_.contains(name)) {
                files_[name] = changed.contains(name) ? FileReference{name} : FileReference::of(name);
                contents += files_[name].hash.toStdString();
            }
        }
        // Not random, so that the same figure is the same file.
        salt = qt(textHash(contents).substr(0, 16));
        if (folder)
            paths_.emplace(folder->absolutePath().toStdString(), salt.toStdString());
    }

    /// A file that the figure does not read is written without its content.
    [[nodiscard]] QJsonObject file(const QString& path) const { return files_.value(path, {path}).toJson(paths_); }

    [[nodiscard]] QJsonArray files(const QStringList& paths) const {
        QJsonArray json;
        for (const QString& path : paths)
            json.append(file(path));
        return json;
    }

    [[nodiscard]] QJsonObject image(const Source& source) const {
        QJsonObject json = file(qt(source.path));
        if (source.crop != Region())
            json["region"] = sourceOptions().find("region")->get(source);
        return json;
    }

    [[nodiscard]] QJsonObject setting(const Setting& setting) const {
        QJsonObject json = writeOptions(settingOptions(), setting);
        for (const auto& [key, path] : pathsIn(setting)) {
            if (isLocal(key, *path))
                json[key] = file(qt(*path));
        }
        return json;
    }

    QString salt;

private:
    QHash<QString, FileReference> files_;
    std::optional<HashedPaths> paths_;
};

class RecipeReader {
public:
    RecipeReader(const QDir& folder, const QString& salt)
        : paths_(folder.absolutePath().toStdString(), salt.toStdString()) {}

    QString path(const QJsonValue& json) { return FileReference::fromJson(json.toObject(), paths_).path; }

    Source image(const QJsonValue& file, const QJsonValue& options) {
        return {checkedPath(file), readOptions(sourceOptions(), options.toObject()).crop};
    }

    Setting setting(const QJsonObject& json) {
        Setting setting = readOptions(settingOptions(), json);
        for (const auto& [key, path] : pathsIn(setting)) {
            // Only the hub's names come as plain text: a file is taken with its content, which is then checked.
            if (json[key].isObject() || (!path->empty() && !(path == &setting.model.name && isHubName(*path))))
                *path = checkedPath(json[key]);
        }
        return setting;
    }

    std::string checkedPath(const QJsonValue& json) {
        if (!json.isObject())
            failAsDamaged();
        const FileReference file = FileReference::fromJson(json.toObject(), paths_);
        if (!checked_.contains(file.path) && !file.matches(file.path))
            astray << file;
        checked_.insert(file.path);
        return file.path.toStdString();
    }

    QList<FileReference> astray;

private:
    HashedPaths paths_;
    QSet<QString> checked_;
};

} // namespace

QJsonDocument encodeRecipe(const Recipe& recipe, const std::optional<QDir>& folder, const QStringList& changed) {
    const RecipeWriter writer(recipe, folder, changed);
    QJsonArray images;
    for (const Source& source : recipe.sources) {
        QJsonObject image = writer.image(source);
        if (recipe.maps.contains(qt(source.path)))
            image["map"] = writer.file(qt(recipe.maps[qt(source.path)]));
        if (recipe.annotations.contains(qt(source.path)))
            image["annotation"] = writeAnnotation(recipe.annotations[qt(source.path)]);
        images.append(image);
    }
    QJsonArray settings;
    for (const Setting& setting : recipe.settings)
        settings.append(writer.setting(setting));
    QJsonObject view = writeOptions(displayOptions(), recipe.display);
    view["plots"] = writePlots(recipe.display.plots);
    QJsonObject titles;
    for (auto title = recipe.composition.titles.begin(); title != recipe.composition.titles.end(); ++title)
        titles[title.key()] = title.value();
    QJsonObject figure = writeOptions(compositionOptions(), recipe.composition);
    figure["titles"] = titles;
    QJsonArray crops;
    for (const QString& path : recipe.crops.keys())
        crops.append(writer.image(recipe.sourceAt(path)));
    return QJsonDocument({{"format", formatName},
                          {"version", formatVersion},
                          {"salt", writer.salt},
                          {"images", images},
                          {"settings", settings},
                          {"view", view},
                          {"figure", figure},
                          {"browsed", writer.files(recipe.browsed)},
                          {"gathered", writer.files(recipe.gathered)},
                          {"crops", crops}});
}

StoredRecipe decodeRecipe(const QByteArray& json, const QDir& folder) {
    const QJsonObject root = QJsonDocument::fromJson(json).object();
    const int version = root["version"].toInt();
    if (root["format"] != formatName || version < 1)
        failAsDamaged();
    if (version > formatVersion)
        throw UsageError(Text::tr("This recipe was saved by a newer Rootscope. Update to open it."));

    Recipe recipe;
    RecipeReader reader(folder, root["salt"].toString());
    for (const QJsonValue cell : root["cells"].toArray()) { // Version 1 has every setting again for each image.
        recipe.sources.push_back(reader.image(cell["input"], cell));
        recipe.settings.push_back(reader.setting(cell.toObject()));
    }
    recipe.sources = distinct(recipe.sources);
    if (recipe.sources.size() > 1) // With one image, a setting that has just been pinned stands twice.
        recipe.settings = distinct(recipe.settings);
    for (const QJsonValue image : root["images"].toArray()) {
        recipe.sources.push_back(reader.image(image, image));
        if (!image["map"].isUndefined())
            recipe.maps[qt(recipe.sources.back().path)] = reader.checkedPath(image["map"]);
        if (!image["annotation"].isUndefined())
            recipe.annotations[qt(recipe.sources.back().path)] = readAnnotation(image["annotation"]);
    }
    for (const QJsonValue setting : root["settings"].toArray())
        recipe.settings.push_back(reader.setting(setting.toObject()));
    if (recipe.sources.empty() || recipe.settings.empty())
        failAsDamaged();
    recipe.display = readOptions(displayOptions(), root["view"].toObject());
    recipe.display.plots = readPlots(root["view"]["plots"].toObject());
    recipe.composition = readOptions(compositionOptions(), root["figure"].toObject());
    const QJsonObject titles = root["figure"]["titles"].toObject();
    for (const QString& id : titles.keys())
        recipe.composition.titles[id] = titles[id].toString();
    for (const QJsonValue entry : root["browsed"].toArray())
        recipe.browsed << reader.path(entry);
    for (const QJsonValue entry : root["gathered"].toArray())
        recipe.gathered << reader.path(entry);
    for (const QJsonValue entry : root["crops"].toArray())
        recipe.crops[reader.path(entry)] = readOptions(sourceOptions(), entry.toObject()).crop;
    if (version == 1)
        migrateFirstVersion(recipe);
    return {recipe, reader.astray};
}

std::optional<StoredRecipe> readRecipe(const QString& path) {
    const std::optional<Format> format = formatOf(path);
    const bool plain = path.endsWith(".rootscope", Qt::CaseInsensitive);
    const bool mayBePhoto =
        format == Format::Png || format == Format::Tiff || path.endsWith(".gif", Qt::CaseInsensitive);
    if ((!plain && !format && !isAnimation(path)) || (mayBePhoto && QFileInfo(path).size() == 0))
        return {};
    const std::string json =
        plain ? std::string(FileBytes(path.toStdString(), mostTextBytes).bytes) : recipeInFigure(path.toStdString());
    if (json.empty() && mayBePhoto)
        return {};
    if (json.empty())
        fail(path,
             Text::tr(
                 "This figure carries no recipe. Only those that Rootscope exported, and nothing has rewritten, do."));
    try {
        return decodeRecipe(QByteArray::fromStdString(json), QFileInfo(path).dir());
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
            for (std::string* path : localPathsIn(recipe))
                *path = qt(*path) == file.path ? candidate.toStdString() : *path;
            if (recipe.maps.contains(file.path))
                recipe.maps.insert(candidate, recipe.maps.take(file.path));
            if (recipe.annotations.contains(file.path))
                recipe.annotations.insert(candidate, recipe.annotations.take(file.path));
            recipe.browsed.replaceInStrings(file.path, candidate);
            recipe.gathered.replaceInStrings(file.path, candidate);
            return true;
        });
    }
}

QStringList StoredRecipe::complaints() const {
    QStringList lines;
    for (const FileReference& file : astray)
        lines << withoutHashes(file.path) + ": " +
                     (QFileInfo::exists(file.path) ? Text::tr("The file has changed since the recipe was saved.")
                                                   : Text::tr("The file has been moved or deleted."));
    return lines;
}

bool StoredRecipe::anyMissing() const {
    return std::ranges::any_of(astray, [](const FileReference& file) { return !QFileInfo::exists(file.path); });
}

} // namespace rootscope
