#include "engine/io/dataset_layouts.h"

#include "engine/io/file_error.h"
#include "engine/io/tables.h"

#include <QRegularExpression>

#include <cstring>
#include <matio.h>

namespace rootscope {
namespace {

/// Lines of a key, then a value. A spreadsheet may have put a tab, comma or semicolon between them, or quotes around.
QList<std::pair<QString, QString>> readPairs(const QString& path) {
    static const QRegularExpression form(R"re(^"?(\d+)"?[\s,;]+"?(.+?)"?[\s,;]*$)re");
    QList<std::pair<QString, QString>> pairs;
    int number = 0;
    for (const QString& line : readText(path.toStdString()).split('\n')) {
        ++number;
        if (const auto match = form.match(line.trimmed()); match.hasMatch())
            pairs.emplace_back(match.captured(1), match.captured(2));
        else if (line.contains(QRegularExpression(R"([^\s,;"])")))
            throw fileError(path.toStdString(), Engine::tr("Line %1 is not a number followed by a value."),
                            {std::to_string(number)});
    }
    return pairs;
}

auto lookupIn(const QString& path) {
    const auto pairs = readPairs(path);
    return [path, values = QHash<QString, QString>(pairs.begin(), pairs.end())](const QString& key) {
        if (!values.contains(key))
            throw fileError(path.toStdString(), Engine::tr("There is no line for %1."), {key.toStdString()});
        return values[key];
    };
}

/// For each key, the numbers on its lines. Nothing if there is no such file.
QHash<qlonglong, std::vector<std::vector<double>>> numbersIn(const QString& path, qsizetype count) {
    static const QRegularExpression between(R"([\s,;"]+)");
    QHash<qlonglong, std::vector<std::vector<double>>> lines;
    if (!QFileInfo::exists(path))
        return lines;
    for (const auto& [key, text] : readPairs(path)) {
        std::vector<double>& numbers = lines[key.toLongLong()].emplace_back();
        const QStringList words = text.split(between, Qt::SkipEmptyParts);
        bool sound = words.size() == count;
        for (qsizetype i = 0; sound && i < count; ++i) {
            numbers.push_back(words[i].toDouble(&sound));
            sound = sound && std::isfinite(numbers.back());
        }
        if (!sound)
            throw fileError(path.toStdString(), Engine::tr("The line for %1 does not go on with %2 numbers."),
                            {key.toStdString(), std::to_string(count)});
    }
    return lines;
}

/// From its first and last pixels, counted from 1, as MATLAB has them.
Annotation::Box boxOfPixels(double left, double top, double right, double bottom) {
    return {left - 1, top - 1, right, bottom};
}

using MatVariable = std::unique_ptr<matvar_t, decltype(&Mat_VarFree)>;

MatVariable readMat(const QString& path, const char* name, matio_classes kind) {
    Mat_LogInitFunc("rootscope", [](int, auto*) {}); // The text is const in later releases.
    const std::unique_ptr<mat_t, decltype(&Mat_Close)> file(
        Mat_Open(QFile::encodeName(path).constData(), MAT_ACC_RDONLY), Mat_Close);
    MatVariable variable(file ? Mat_VarRead(file.get(), name) : nullptr, Mat_VarFree);
    if (!variable || variable->class_type != kind || variable->rank != 2)
        throw fileError(path.toStdString(), Engine::tr("The file is missing, or has no readable “%1”."), {name});
    return variable;
}

QString matText(const matvar_t* value) {
    if (value == nullptr || value->data == nullptr || value->class_type != MAT_C_CHAR)
        return {};
    const auto bytes = static_cast<qsizetype>(value->nbytes);
    return value->data_size == 2 ? QString::fromUtf16(static_cast<const char16_t*>(value->data), bytes / 2)
                                 : QString::fromUtf8(static_cast<const char*>(value->data), bytes);
}

/// Zero if it is missing. MATLAB stores a small whole number as a double or as an integer of any width.
int matNumber(const matvar_t* value) {
    if (value == nullptr || value->data == nullptr || value->nbytes == 0)
        return 0;
    if (value->class_type == MAT_C_DOUBLE)
        return static_cast<int>(std::clamp(*static_cast<const double*>(value->data), 0.0, 1e6));
    uint16_t low = 0;
    std::memcpy(&low, value->data, std::min(value->nbytes, sizeof low));
    return low;
}

/// `test` is empty where each annotation says so itself. Without a file of names, classes go by their numbers.
QList<LabelledPhoto> carsIn(const QString& annotationFile, const QString& namesFile, const QDir& photos,
                            std::optional<bool> test) {
    const MatVariable annotations = readMat(annotationFile, "annotations", MAT_C_STRUCT);
    const MatVariable names =
        namesFile.isEmpty() ? MatVariable(nullptr, Mat_VarFree) : readMat(namesFile, "class_names", MAT_C_CELL);
    QList<LabelledPhoto> listed;
    for (size_t i = 0; i < annotations->dims[0] * annotations->dims[1]; ++i) {
        const auto field = [&](const char* name) { return Mat_VarGetStructFieldByName(annotations.get(), name, i); };
        const int number = matNumber(field("class"));
        const QString label = names ? matText(Mat_VarGetCell(names.get(), number - 1)) : QString::number(number);
        if (number == 0 || label.isEmpty())
            throw fileError(annotationFile.toStdString(), Engine::tr("The file is missing, or has no readable “%1”."),
                            {"class"});
        listed.append({photos.filePath(matText(field(test ? "fname" : "relative_im_path"))), label,
                       test.value_or(!test && matNumber(field("test")) != 0)});
        if (field("bbox_x2") != nullptr)
            listed.back().annotation.boxes = {boxOfPixels(matNumber(field("bbox_x1")), matNumber(field("bbox_y1")),
                                                          matNumber(field("bbox_x2")), matNumber(field("bbox_y2")))};
    }
    return listed;
}

/// Empty if it is in none of the places where the data set's mirrors keep it.
QString findCarsFile(const QDir& root, const QString& name) {
    for (const QString folder : {"devkit/", "", "car_devkit/devkit/", "car_devkit/"}) {
        if (root.exists(folder + name))
            return root.filePath(folder + name);
    }
    return {};
}

/// Kaggle's archives unpack to a folder within one of the same name.
QDir carsFolder(const QDir& root, const QString& name) {
    return root.filePath(root.exists(name + '/' + name) ? name + '/' + name : name);
}

std::optional<Listing> listCub(const QDir& root, Annotations annotations) {
    if (!root.exists("images.txt") || !root.exists("image_class_labels.txt"))
        return {};
    const auto classOf = lookupIn(root.filePath("image_class_labels.txt"));
    const auto nameOf = lookupIn(root.filePath("classes.txt"));
    const auto splitOf = lookupIn(root.filePath("train_test_split.txt"));
    const bool annotated = annotations == Annotations::Read;
    const auto boxes = numbersIn(annotated ? root.filePath("bounding_boxes.txt") : "", 4);
    const auto parts = numbersIn(annotated ? root.filePath("parts/part_locs.txt") : "", 4);
    QList<LabelledPhoto> listed;
    for (const auto& [id, path] : readPairs(root.filePath("images.txt"))) {
        listed.append({root.filePath("images/" + path), nameOf(classOf(id)), splitOf(id).toDouble() == 0});
        Annotation& annotation = listed.back().annotation;
        for (const std::vector<double>& box : boxes[id.toLongLong()]) // Left, top, width and height.
            annotation.boxes.push_back({box[0], box[1], box[0] + box[2], box[1] + box[3]});
        for (const std::vector<double>& part : parts[id.toLongLong()]) { // Which part, x, y, and whether it is visible.
            if (part[3] != 0)
                annotation.parts.push_back({part[1], part[2]});
        }
    }
    return Listing{listed};
}

std::optional<Listing> listAircraft(const QDir& root, Annotations annotations) {
    if (!root.exists("images_variant_test.txt"))
        return {};
    const auto boxes = numbersIn(annotations == Annotations::Read ? root.filePath("images_box.txt") : "", 4);
    QList<LabelledPhoto> listed;
    for (const bool test : {false, true}) {
        // A spreadsheet drops the zeros in front of a photo's number.
        for (const auto& [id, variant] :
             readPairs(root.filePath(test ? "images_variant_test.txt" : "images_variant_trainval.txt"))) {
            listed.append({root.filePath("images/" + id.rightJustified(7, '0') + ".jpg"), variant, test});
            for (const std::vector<double>& box : boxes[id.toLongLong()])
                listed.back().annotation.boxes.push_back(boxOfPixels(box[0], box[1], box[2], box[3]));
        }
    }
    return Listing{.photos = listed,
                   .notes = {{Engine::tr("The 20-pixel copyright banner is cut from the bottom of each photo.")}},
                   .bannerRows = 20};
}

std::optional<Listing> listCars(const QDir& root, Annotations /*alwaysRead*/) {
    const QString everything = findCarsFile(root, "cars_annos.mat");
    if (!everything.isEmpty() && root.exists("car_ims"))
        return Listing{carsIn(everything, everything, QFileInfo(carsFolder(root, "car_ims").path()).dir(), {})};
    const QString training = findCarsFile(root, "cars_train_annos.mat");
    if (training.isEmpty()) {
        if (everything.isEmpty())
            return {};
        throw Error(Engine::tr("cars_annos.mat labels the photos of a folder car_ims, which is not there. For "
                               "cars_train and cars_test, which are numbered otherwise, add cars_train_annos.mat and "
                               "cars_test_annos_withlabels.mat."));
    }
    const QString meta = findCarsFile(root, "cars_meta.mat");
    const QString names = meta.isEmpty() ? everything : meta;
    Listing listing{carsIn(training, names, carsFolder(root, "cars_train"), false)};
    if (const QString answers = findCarsFile(root, "cars_test_annos_withlabels.mat"); !answers.isEmpty()) {
        listing.photos += carsIn(answers, names, carsFolder(root, "cars_test"), true);
        return listing;
    }
    listing.notes.push_back({Engine::tr("Without cars_test_annos_withlabels.mat the test photos have no labels, so "
                                        "only cars_train is used, and scores are not those of the official split.")});
    for (LabelledPhoto& photo : listing.photos)
        photo.test.reset();
    return listing;
}

} // namespace

std::optional<std::pair<std::string, Listing>> listPublished(const QString& folder, Annotations annotations) {
    for (const char* inner : {".", "CUB_200_2011", "data", "fgvc-aircraft-2013b/data", "stanford_cars"}) {
        for (const auto& [layout, list] :
             {std::pair("CUB-200-2011", &listCub), {"FGVC-Aircraft", listAircraft}, {"Stanford Cars", listCars}}) {
            if (const std::optional<Listing> listing = list(QDir::cleanPath(folder + '/' + inner), annotations))
                return {{layout, *listing}};
        }
    }
    return {};
}

} // namespace rootscope
