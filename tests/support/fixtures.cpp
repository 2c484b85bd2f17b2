#include "tests/support/fixtures.h"

#include "app/commands/commands.h"
#include "app/failure.h"
#include "engine/core/tuning.h"
#include "engine/io/files.h"
#include "engine/io/npy.h"
#include "engine/io/weight_file.h"
#include "tests/support/seeded_resnet.h"

#include <QApplication>
#include <QDirIterator>
#include <QPainter>
#include <QProcess>
#include <QTemporaryDir>

#include <unistd.h>

namespace rootscope::testing {
namespace {

std::map<QString, QObject* (*)()>& suites() {
    static std::map<QString, QObject* (*)()> all;
    return all;
}

/// While it lives, the stream goes to a file.
class Redirection {
public:
    Redirection(FILE* stream, const QString& path) : stream_(stream), kept_(dup(fileno(stream))) {
        QFile file(path);
        file.open(QFile::WriteOnly);
        std::fflush(stream_);
        dup2(file.handle(), fileno(stream_));
    }
    Redirection(const Redirection&) = delete;
    Redirection& operator=(const Redirection&) = delete;
    ~Redirection() {
        std::fflush(stream_);
        dup2(kept_, fileno(stream_));
        close(kept_);
    }

private:
    FILE* stream_;
    int kept_;
};

} // namespace

Suite::Suite(const char* name, QObject* (*make)()) {
    suites()[name] = make;
}

QString scratch(const QString& name) {
    static const QTemporaryDir folder;
    QString path = folder.filePath(name);
    QDir().mkpath(QFileInfo(path).path());
    return path;
}

QString writeFile(const QString& name, const QByteArray& bytes) {
    writeAtomically(scratch(name).toStdString(), bytes.toStdString());
    return scratch(name);
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

QString seededModel(unsigned seed) {
    const QString name = QString("models/resnet-%1.safetensors").arg(seed);
    if (QFile::exists(scratch(name)))
        return scratch(name);
    const std::map<std::string, Array> arrays = seededResNet(seed);
    WeightFile file;
    for (const auto& [key, array] : arrays)
        file.tensors[key] = {
            .shape = array.shape,
            .bytes = {reinterpret_cast<const char*>(array.values.data()), array.values.size() * sizeof(float)}};
    return writeFile(name, QByteArray::fromStdString(encodeSafetensors(file)));
}

QImage seededImage(unsigned seed, QSize size) {
    QRandomGenerator random(seed);
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::gray);
    QPainter painter(&image);
    for (int shape = 0; shape < 40; ++shape) {
        painter.setBrush(QColor(random.generate()));
        const QPoint centre{random.bounded(size.width()), random.bounded(size.height())};
        const int radius = random.bounded(4, 8 + size.height() / 6);
        painter.drawEllipse(centre, radius, radius);
    }
    return image;
}

QString seededPhoto(const QString& name, unsigned seed, QSize size) {
    seededImage(seed, size).save(scratch(name));
    return scratch(name);
}

QString featureFile(const QString& name, const Array& array) {
    return writeFile(name, QByteArray::fromStdString(encodeNpy(array)));
}

Array readArray(const QString& path) {
    return decodeNpy(FileBytes(path.toStdString()).bytes);
}

void tintedClasses(const QString& folder, int perClass, unsigned seed, int tint) {
    for (const QString name : {"red", "green", "blue"}) {
        for (int i = 0; i < perClass; ++i) {
            QImage image = seededImage(++seed, {96, 96});
            QColor color(name);
            color.setAlpha(tint);
            QPainter(&image).fillRect(image.rect(), color);
            image.save(scratch(QString("%1/%2/%3.png").arg(folder, name).arg(seed)));
        }
    }
}

QString tinyCub(const QString& folder) {
    QMap<QString, QString> files{{"classes.txt", "1 001.Gull\n2 002.Tern\n"}};
    for (unsigned id = 1; id <= 8; ++id) {
        const QString photo = QString(id <= 4 ? "001.Gull/%1.png" : "002.Tern/%1.png").arg(id);
        seededPhoto(folder + "/images/" + photo, id);
        files["images.txt"] += QString("%1 %2\n").arg(id).arg(photo);
        files["image_class_labels.txt"] += QString("%1 %2\n").arg(id).arg(id <= 4 ? 1 : 2);
        files["train_test_split.txt"] += QString("%1 %2\n").arg(id).arg(id % 2);
        files["bounding_boxes.txt"] += QString("%1 0.0 0.0 120.0 160.0\n").arg(id);
        files["parts/part_locs.txt"] += QString("%1 1 30.0 20.0 1\n%1 2 0.0 0.0 0\n").arg(id);
    }
    for (auto file = files.begin(); file != files.end(); ++file)
        writeFile(folder + '/' + file.key(), file->toUtf8());
    return scratch(folder);
}

QMap<QString, QByteArray> filesBelow(const QString& folder) {
    QMap<QString, QByteArray> files;
    for (QDirIterator it(scratch(folder), QDir::Files, QDirIterator::Subdirectories); it.hasNext();) {
        const QString path = it.next();
        files[QDir(scratch(folder)).relativeFilePath(path)] = readFile(path);
    }
    return files;
}

Setting smallSetting() {
    return {.model = {.name = seededModel().toStdString(), .device = "cpu"}, .framing = {{128, 128}}};
}

Request smallRequest(const QString& photo) {
    return {{photo.toStdString()}, smallSetting()};
}

Recipe smallRecipe(const QStringList& photos, const QString& view) {
    Recipe recipe{.settings = {smallSetting()}, .composition = {.view = view}};
    for (const QString& photo : photos)
        recipe.sources.push_back({photo.toStdString()});
    return recipe;
}

QStringList smallOptions() {
    return {"--model", seededModel(), "--size", "128", "--device", "cpu"};
}

Outcome run(const QStringList& arguments, const QStringList& environment, const QString& program) {
    QProcess process;
    process.setWorkingDirectory(scratch(""));
    process.start("env",
                  environment +
                      QStringList{program.isEmpty() ? QCoreApplication::applicationDirPath() + "/rootscope" : program} +
                      arguments);
    process.waitForFinished(300'000);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

Outcome runHere(const QStringList& arguments) {
    const QString folder = QDir::currentPath();
    QDir::setCurrent(scratch(""));
    int status = 0;
    {
        const Redirection out(stdout, scratch("terminal/out"));
        const Redirection errors(stderr, scratch("terminal/errors"));
        status = runCommand(arguments);
    }
    QDir::setCurrent(folder);
    return {status, readFile(scratch("terminal/out")), readFile(scratch("terminal/errors"))};
}

QJsonDocument jsonOf(const QStringList& arguments) {
    const QStringList onTheCpu = arguments.contains("--device") ? QStringList() : QStringList{"--device", "cpu"};
    return QJsonDocument::fromJson(runHere(arguments + onTheCpu + QStringList{"--json"}).out.toUtf8());
}

QByteArray withMetadata(const QString& path, const std::function<void(std::map<std::string, std::string>&)>& edit) {
    const FileBytes bytes(path.toStdString());
    WeightFile file = decodeSafetensors(bytes.bytes);
    edit(file.metadata);
    return QByteArray::fromStdString(encodeSafetensors(file));
}

QString failureOf(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const std::exception& failure) {
        return describe(failure);
    }
}

} // namespace rootscope::testing

int main(int argc, char** argv) try {
    rootscope::tuneProcess();
    using namespace rootscope::testing;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "HF_HOME"})
        qputenv(name, scratch(name).toUtf8());
    for (const char* name : {"HF_HUB_CACHE", "HF_TOKEN", "HF_TOKEN_PATH", "HF_HUB_DISABLE_IMPLICIT_TOKEN",
                             "HUGGINGFACE_HUB_CACHE", "HF_ENDPOINT", "QT_SCALE_FACTOR", "ROOTSCOPE_CACHE_GB"})
        qunsetenv(name);
    qputenv("HF_HUB_OFFLINE", "1");
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QTEST_FUNCTION_TIMEOUT",
            QByteArray::number(60'000 * (5 + qEnvironmentVariableIntValue("MONKEY_MINUTES"))));
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Rootscope");
    QApplication::setApplicationName("Rootscope");
    QApplication::setQuitOnLastWindowClosed(false);
    const QStringList arguments = QApplication::arguments().mid(1);
    return QTest::qExec(std::unique_ptr<QObject>(suites().at(arguments.value(0))()).get(), arguments);
} catch (const std::exception& failure) {
    std::printf("%s\nUsage: rootscope-tests SUITE [Qt Test's arguments]\n", failure.what());
    return 1;
}
