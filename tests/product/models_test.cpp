#include "engine/io/files.h"
#include "engine/io/weight_file.h"
#include "tests/support/fixtures.h"

#include <QDir>

namespace rootscope::testing {
namespace {

const QDir modelCases(TEST_DATA "/models");

/// A folder that tests/data/make_models.py wrote: a model as its library saves it, and that library's answers.
struct ModelCase {
    explicit ModelCase(const QString& name) {
        const FileBytes bytes(modelCases.filePath(name + "/answers.safetensors").toStdString());
        WeightFile file = decodeSafetensors(bytes.bytes);
        expected = QJsonDocument::fromJson(QByteArray::fromStdString(file.metadata["case"])).object();
        for (const auto& [layer, tensor] : file.tensors) {
            Array& array = layers[QString::fromStdString(layer)];
            array = {tensor.shape, std::vector<float>(tensor.bytes.size() / sizeof(float))};
            tensor.bytes.copy(reinterpret_cast<char*>(array.values.data()), tensor.bytes.size());
        }
        if (layers.contains("logits"))
            logits = layers.extract("logits").mapped();
        const QString size = expected["size"].toString();
        photo = modelCases.filePath(size + ".png");
        const QString model = QDir::cleanPath(modelCases.filePath(name + '/' + expected["model"].toString()));
        plainOptions = QStringList{"--model", model, "--device", "cpu"};
        if (!expected.contains("sizeInFile"))
            plainOptions << "--size" << size;
        networkOptions = plainOptions + expected["options"].toString().split(' ', Qt::SkipEmptyParts);
        options = networkOptions + expected["inspectOptions"].toString().split(' ', Qt::SkipEmptyParts);
    }

    QJsonObject expected;
    std::map<QString, Array> layers;
    std::optional<Array> logits;
    QString photo;
    /// The second adds those that answer its questions, and the third those that `layers` does not take.
    QStringList plainOptions, networkOptions, options;
};

double relativeDistance(const Array& actual, const Array& expected) {
    double difference = 0;
    double size = 0;
    for (size_t i = 0; i < expected.values.size(); ++i) {
        difference += std::pow(actual.values.at(i) - expected.values[i], 2);
        size += std::pow(expected.values[i], 2);
    }
    return std::sqrt(difference / size);
}

void addModelCases(const std::function<bool(const ModelCase&)>& wanted) {
    const QStringList names = modelCases.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    QTest::addColumn<QString>("name");
    for (const QString& name : names) {
        if (wanted(ModelCase(name)))
            QTest::newRow(qPrintable(name)) << name;
    }
}

bool hasAnswers(const ModelCase& model) {
    return !model.layers.empty();
}

} // namespace

#define COMPARE_ARRAYS(actual, expected)                                                                               \
    do {                                                                                                               \
        const Array found = actual;                                                                                    \
        QCOMPARE(found.shape, (expected).shape);                                                                       \
        const double distance = relativeDistance(found, expected);                                                     \
        QVERIFY2(distance < 1e-4, qPrintable(QString("The relative distance is %1.").arg(distance)));                  \
    } while (false)

class ModelsTest : public QObject {
    Q_OBJECT

private slots:
    void modelsMatchTheirLibraries_data() { addModelCases(hasAnswers); }
    void modelsMatchTheirLibraries() {
        QFETCH(QString, name);
        const ModelCase model(name);
        QVERIFY(model.layers.contains("default"));
        for (const auto& [layer, features] : model.layers) {
            const QString folder = scratch("arrays/" + name + '/' + layer);
            const Outcome outcome =
                runHere(QStringList{"inspect", model.photo, "--json", "--data", folder} + model.options +
                        (layer == "default" ? QStringList() : QStringList{"--layer", layer}));
            QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
            const QDir arrays(folder + '/' + QFileInfo(model.photo).baseName());
            COMPARE_ARRAYS(readArray(arrays.filePath("features.npy")), features);
            QCOMPARE(arrays.exists("logits.npy"), model.logits.has_value());
            if (model.logits)
                COMPARE_ARRAYS(readArray(arrays.filePath("logits.npy")), *model.logits);
        }
    }

    void reportsSayWhatTheFileSays_data() { addModelCases(hasAnswers); }
    void reportsSayWhatTheFileSays() {
        QFETCH(QString, name);
        const ModelCase model(name);
        const QJsonValue report = jsonOf(QStringList{"inspect", model.photo} + model.options)[0];
        const QJsonArray predictions = report["predictions"].toArray();
        const QJsonObject& expected = model.expected;
        QCOMPARE(report["architecture"].toString(),
                 expected["architecture"].toString(report["architecture"].toString("none")));
        VERIFY_CONTAINS(report["assumptions"].toVariant().toStringList().join(' '), expected["assumes"].toString());
        if (expected.contains("predictions") || !model.logits)
            QCOMPARE(predictions.size(), expected["predictions"].toInt());
        if (expected.contains("label"))
            QCOMPARE(predictions.at(0)["label"].toString(), expected["label"].toString());
        if (expected.contains("probability"))
            QVERIFY(std::abs(predictions.at(0)["probability"].toDouble() - expected["probability"].toDouble()) < 1e-4);
    }

    void whatCannotBeRunIsRefusedWithTheCause_data() {
        addModelCases([](const ModelCase& model) {
            return model.expected.contains("refusal") || model.expected.contains("asks");
        });
    }
    void whatCannotBeRunIsRefusedWithTheCause() {
        QFETCH(QString, name);
        const ModelCase model(name);
        const Outcome outcome = runHere(QStringList{"inspect", model.photo} + model.plainOptions);
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.errors, model.expected["refusal"].toString(model.expected["asks"].toString()));
    }

    void layersAreListedWithTheirShapes_data() { addModelCases(hasAnswers); }
    void layersAreListedWithTheirShapes() {
        QFETCH(QString, name);
        const ModelCase model(name);
        std::map<QString, std::vector<int64_t>> listed;
        for (const auto& entry : jsonOf(QStringList{"layers"} + model.networkOptions).array()) {
            const QJsonObject layer = entry.toObject();
            listed["default"] = listed[layer["name"].toString()] = {
                layer["channels"].toInteger(), layer["height"].toInteger(), layer["width"].toInteger()};
        }
        for (const auto& [layer, features] : model.layers)
            QCOMPARE(listed[layer], features.shape);
    }

    void aProgramRunsOnlyAtTheSizesThatItWasExportedFor() {
        const auto atSize = [](const QString& name, const QString& size) {
            const ModelCase model(name);
            return runHere({"inspect", model.photo, "--model", model.options[1], "--size", size, "--device", "cpu"})
                .errors;
        };
        VERIFY_CONTAINS(atSize("exported_in_place", "54"), "for the size 48x48 alone");
        VERIFY_CONTAINS(atSize("onnx_at_its_defaults", "64"), "for the size 64x48 alone");
        VERIFY_CONTAINS(atSize("exported_for_any_size", "68x48"), "width % 8");
    }

    void whatIsNoMapIsNoLayer() {
        const ModelCase model("exported_swin_for_a_batch_of_two");
        const QString windows = "layers.0.blocks.1.attn.qkv";
        QVERIFY(!runHere(QStringList{"layers"} + model.options).out.contains(windows));
        VERIFY_CONTAINS(runHere(QStringList{"inspect", model.photo, "--layer", windows} + model.options).errors,
                        "is no feature map");
    }

    void anExportedModelRunsInEveryPrecision() {
        const ModelCase model("exported_for_any_size");
        for (const auto& [precision, tolerance] : {std::pair("fp64", 1e-5), {"fp16", 1e-2}, {"bf16", 1e-1}}) {
            const Outcome outcome = runHere(
                QStringList{"inspect", model.photo, "--precision", precision, "--data", precision} + model.options);
            QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
            const Array features = readArray(scratch(precision) + "/64x48/features.npy");
            QVERIFY2(relativeDistance(features, model.layers.at("default")) < tolerance, precision);
        }
    }

    void anArchiveOfAnotherReleaseOpensOrIsNamed() {
        for (const QString release : {"2.7.1", "2.8.0"})
            VERIFY_CONTAINS(runHere({"layers", "--model", TEST_DATA "/releases/" + release + ".pt2"}).errors,
                            "PyTorch " + release);
        for (const QString release : {"2.9.1", "2.13.0"})
            VERIFY_CONTAINS(runHere({"layers", "--model", TEST_DATA "/releases/" + release + ".pt2"}).out, "2x4");
    }

    void anOnnxFileWithoutItsDataIsRefused() {
        const QString alone =
            writeFile("alone/model.onnx", readFile(modelCases.filePath("onnx_in_each_layout/model.onnx")));
        const Outcome outcome = run({"layers", "--model", alone});
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.errors, "model.onnx.data");
        VERIFY_CONTAINS(runHere({"layers", "--model", writeFile("cut.onnx", readFile(alone).left(500))}).errors,
                        "truncated");
    }

    void everyKindOfNetworkIsFineTuned_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"exported_in_place", "exported_for_any_size", "swin_timm", "dinov3_timm",
                                 "resnet_dilated_for_segmentation", "dino_teacher_with_its_own_positions"})
            QTest::newRow(name) << name;
    }
    /// The head holds the network, which a tiny step changes, but only a little.
    void everyKindOfNetworkIsFineTuned() {
        QFETCH(QString, name);
        const ModelCase model(name);
        tintedClasses("tuning", 2, 1);
        const QString head = name + ".safetensors";
        const Outcome trained = runHere(QStringList{"train", "tuning", "--out", head, "--fine-tune", "--hold-out", "0",
                                                    "--epochs", "1", "--learning-rate", "0.001", "--pooling", "full"} +
                                        model.options);
        QVERIFY2(trained.status == 0, qPrintable(trained.errors));
        const Outcome used =
            runHere({"inspect", model.photo, "--head", head, "--data", "tuned/" + name, "--device", "cpu"});
        QVERIFY2(used.status == 0, qPrintable(used.errors));
        const Array features =
            readArray(scratch("tuned/" + name + '/' + QFileInfo(model.photo).baseName() + "/features.npy"));
        QCOMPARE(features.shape, model.layers.at("default").shape);
        const double moved = relativeDistance(features, model.layers.at("default"));
        QVERIFY2(moved > 1e-5 && moved < 0.02, qPrintable(QString::number(moved)));
    }
};

const Suite models("models", make<ModelsTest>);

} // namespace rootscope::testing

#include "models_test.moc"
