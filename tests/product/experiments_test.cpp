#include "app/dialogs/compare_dialog.h"
#include "app/dialogs/evaluate_dialog.h"
#include "app/dialogs/train_dialog.h"
#include "engine/io/file_kinds.h"
#include "engine/io/files.h"
#include "engine/io/weight_file.h"
#include "tests/support/window_driver.h"
#include "widgets/panels/confusion_matrix.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QProcess>
#include <QPushButton>
#include <QSettings>
#include <QSignalSpy>
#include <QSpinBox>
#include <QStatusBar>
#include <QTableWidget>

#include <csignal>
#include <fcntl.h>

namespace rootscope::testing {
namespace {

int cachedPhotos() {
    return static_cast<int>(QDir(scratch("XDG_CACHE_HOME/rootscope/features")).entryList(QDir::Files).size());
}

} // namespace

class ExperimentsTest : public QObject {
    Q_OBJECT

    const QStringList train_ = QStringList{"train", "set", "--dimension", "512"} + smallOptions();

    QByteArray tuned(const QString& name, const Schedule& schedule, int stopAfter) {
        Setting setting = smallSetting();
        setting.framing.size = {64, 64};
        setting.layer = "layer2";
        setting.method.dimension = 64;
        Analyzer analyzer;
        int steps = 0;
        const ExperimentWatcher watcher{.progress = {[&] { return steps >= stopAfter; }},
                                        .curve = [&](const Curve& curve) { steps += curve.name == "loss" ? 1 : 0; }};
        const QString failure = failureOf([&] {
            train(analyzer, setting, readDataset(scratch("set").toStdString(), 0), schedule,
                  scratch(name).toStdString(), watcher);
        });
        return failure.isEmpty() ? readFile(scratch(name)) + QByteArray::number(steps) : QByteArray();
    }

private slots:
    void initTestCase() {
        tintedClasses("set/train", 8, 0);
        tintedClasses("set/test", 4, 100);
        QCOMPARE(run(train_ + QStringList{"--out", "head.safetensors"}).status, 0);
    }

    void aHeadPredictsAlikeInEvaluateInspectAndTheWindow() {
        const QJsonDocument score = jsonOf({"evaluate", "set", "--head", "head.safetensors"});
        QCOMPARE(score["images"], 12);
        QVERIFY(score["accuracy"].toDouble() > 0.9 && score["interval"][0].toDouble() < score["accuracy"].toDouble());
        QCOMPARE(jsonOf({"evaluate", "set", "--head", "head.safetensors", "--flip"})["images"], 12);
        const QJsonValue photo = score["photos"][5];
        const QString path = scratch(photo["input"].toString());
        // The head is given what it was trained on, whatever else is being looked at.
        const QJsonValue top = jsonOf({"inspect", path, "--head", "head.safetensors", "--iterations", "20", "--layer",
                                       "layer2"})[0]["predictions"][0];
        QCOMPARE(top["index"], photo["predicted"]);
        QVERIFY(std::abs(top["probability"].toDouble() - photo["probability"].toDouble()) < 1e-5);

        WindowDriver ui({path, scratch("head.safetensors")});
        QVERIFY(std::abs(std::get<Bars>(ui.placed("classes").slot.panel.content)[0].share -
                         photo["probability"].toDouble()) < 1e-5);
        ui.click(ui.placed("classes-before").bars[0].center().toPoint());
        QVERIFY(ui.values("evidence-before") != ui.values("evidence-after"));
        ui.choose("panel", "confidence");
        QVERIFY(std::abs(ui.plot("confidence").series[0].y[5] - photo["probability"].toDouble()) < 1e-3 &&
                ui.plot("confidence").band == (Range{4.5, 5.5}));
    }

    void noTestPhotoInfluencesAHeadAndTheNetworkRunsOnce() {
        const int cached = cachedPhotos();
        QVERIFY(cached >= 24);
        seededPhoto("set/test/purple/intruder.png", 7);
        QCOMPARE(run(train_ + QStringList{"--out", "again.safetensors"}).status, 0);
        QDir(scratch("set/test/purple")).removeRecursively();
        QCOMPARE(readFile(scratch("again.safetensors")), readFile(scratch("head.safetensors")));
        QCOMPARE(run(train_ + QStringList{"--out", "again.safetensors", "--seed", "3", "--iterations", "9"}).status, 0);
        QVERIFY(readFile(scratch("again.safetensors")) != readFile(scratch("head.safetensors")));
        QCOMPARE(cachedPhotos(), cached);
        QCOMPARE(run(train_ + QStringList{"--out", "again.safetensors"}, {"ROOTSCOPE_CACHE_GB=0.0002"}).status, 0);
        QCOMPARE(cachedPhotos(), 6);
        QCOMPARE(readFile(scratch("again.safetensors")), readFile(scratch("head.safetensors")));
    }

    void withoutASplitOnlyUnseenPhotosAreScored() {
        tintedClasses("unsplit", 5, 200);
        writeFile("unsplit/red/broken.png", "x");
        const Outcome trained =
            run(QStringList{"train", "unsplit", "--out", "unsplit.safetensors", "--split-seed", "5"} + smallOptions());
        VERIFY_CONTAINS(trained.errors, "broken.png");
        QCOMPARE(jsonOf({"evaluate", "unsplit", "--head", "unsplit.safetensors"})["images"], 3);
        QCOMPARE(jsonOf({"evaluate", "set/test", "--head", "unsplit.safetensors"})["images"], 12);
    }

    void whatCannotWorkIsRefusedAtOnce() {
        VERIFY_CONTAINS(
            run({"inspect", seededPhoto("a.png", 1), "--head", "head.safetensors", "--model", seededModel(2)}).errors,
            "not the ones that it was trained on");
        VERIFY_CONTAINS(run({"inspect", "a.png", "--head", seededModel()}).errors, "not a head");
        VERIFY_CONTAINS(run(train_ + QStringList{"--out", seededModel(2)}).errors, "not overwritten");
        writeFile("many.csv", QByteArray("a.png,x,train\n").repeated(600'000) + "b.png,y,test\n");
        VERIFY_CONTAINS(
            run(QStringList{"train", "many.csv", "--out", "full.safetensors", "--method", "bcnn"} + smallOptions())
                .errors,
            "262144 values need 1258");
    }

    void aHeadOfTheFirstVersionStillOpens() {
        const QString file = featureFile("old.npy", {{4, 1, 3}, {1, 2, 0, 0, 3, 1, 2, 2, 5, 0, 1, 0}});
        const QJsonValue top =
            jsonOf({"inspect", file, "--head", TEST_DATA "/version-1-head.safetensors"})[0]["predictions"][0];
        QCOMPARE(top["label"], "dark");
        QVERIFY(std::abs(top["logit"].toDouble() - 1.7804) < 1e-3);
    }

    void fineTuningThatIsStoppedResumesToTheSameHead_data() {
        QTest::addColumn<int>("stop");
        QTest::addColumn<double>("heldOut");
        QTest::newRow("within an epoch") << 2 << 0.0;
        QTest::newRow("as an epoch ends") << 3 << 0.2;
        QTest::newRow("after a judged epoch") << 4 << 0.2;
    }

    void fineTuningThatIsStoppedResumesToTheSameHead() {
        QFETCH(int, stop);
        QFETCH(double, heldOut);
        QFile::remove(scratch("stopped.safetensors"));
        QFile::remove(scratch("far/away/head.safetensors"));
        const Schedule schedule = heldOut > 0 ? Schedule{"", 2, 8, 1e-3, 0, 0, 0, Optimizer::Adam, "layer2", heldOut}
                                              : Schedule{"", 2, 8, 0.01, 0.01, 1e-4, 0, Optimizer::Sgd, "input", 0};
        const QByteArray straight = tuned("straight.safetensors", schedule, 99);
        QVERIFY(straight.endsWith('6'));
        QCOMPARE(tuned("stopped.safetensors", schedule, stop), "");
        QVERIFY(!QFile::exists(scratch("stopped.safetensors")));
        QVERIFY(tuned("stopped.safetensors", schedule, 99) == straight.chopped(1) + QByteArray::number(6 - stop));
        QVERIFY(!QFile::exists(scratch("stopped.safetensors.resume")));
        // The tuned network is within the head.
        QVERIFY(QFile::copy(scratch("stopped.safetensors"), scratch("far/away/head.safetensors")));
        QVERIFY(jsonOf({"evaluate", "set", "--head", "far/away/head.safetensors"})["accuracy"].toDouble() > 0.6);
    }

    void fineTuningThatDoesHarmLeavesTheFrozenHeadAndSaysSo() {
        const QStringList harmful =
            train_ + QStringList{"--out", "harmed.safetensors", "--fine-tune", "--epochs", "2", "--learning-rate", "1"};
        VERIFY_CONTAINS(runHere(harmful).out, "the frozen head is kept");
        QCOMPARE(readFile(scratch("harmed.safetensors")), readFile(scratch("head.safetensors")));
        const QJsonDocument report = jsonOf(harmful);
        QCOMPARE(report["kept_epoch"], 0);
        QCOMPARE(report["epochs"].toArray().size(), 3);
        QCOMPARE(runHere(harmful + QStringList{"--hold-out", "0"}).status, 0);
        QVERIFY(isTunedHead(scratch("harmed.safetensors").toStdString()));
        VERIFY_CONTAINS(runHere(harmful + QStringList{"--tune-from", "layer9"}).errors, "cannot start from layer9");
    }

    void tuningFromALayerLeavesThoseBeforeIt_data() {
        QTest::addColumn<QString>("model");
        QTest::newRow("ResNet") << seededModel();
        QTest::newRow("transformer") << TEST_DATA "/models/dinov2_transformers_registers";
        QTest::newRow("exported") << TEST_DATA "/models/exported_for_any_size/model.pt2";
    }

    void tuningFromALayerLeavesThoseBeforeIt() {
        QFETCH(QString, model);
        const QStringList network{"--model", model, "--size", "64"};
        const QStringList survey{"survey", "set/test/red", "--layer", "all", "--size", "64", "--model"};
        const QJsonArray before = jsonOf(survey + QStringList{model}).array();
        const QString from = before[before.size() / 2]["layer"].toString();
        const Outcome trained =
            runHere(QStringList{"train", "set", "--out", "tail.safetensors", "--dimension", "64", "--fine-tune",
                                "--epochs", "1", "--hold-out", "0", "--tune-from", from} +
                    network);
        QVERIFY2(trained.status == 0, qPrintable(trained.errors));
        const QJsonArray after = jsonOf(survey + QStringList{"tail.safetensors"}).array();
        QCOMPARE(after[0]["mean"], before[0]["mean"]);
        QVERIFY(after.last()["mean"] != before.last()["mean"]);
    }

    void theStandardProbeStandsBesideEveryHead() {
        const QJsonDocument score = jsonOf({"evaluate", "set", "--head", "head.safetensors"});
        QCOMPARE(score["probe"], "average");
        QCOMPARE(score["accuracy_probe"],
                 jsonOf(QStringList{"compare", "set", "--method", "average"} + smallOptions())[0]["accuracy"]);
        VERIFY_CONTAINS(
            runHere(train_.mid(0, 2) + smallOptions() + QStringList{"--out", "no", "--method", "class-token"}).errors,
            "no class token");

        const QStringList vit{"--model", TEST_DATA "/models/dinov2_transformers_registers", "--size", "56"};
        VERIFY_CONTAINS(runHere(QStringList{"train", "set", "--out", "vit.safetensors"} + vit).out,
                        "on the class token");
        const QJsonValue row = jsonOf(QStringList{"compare", "set", "--seeds", "1", "--dimension", "16"} + vit)[0];
        QCOMPARE(row["method"], "class-token");
        QCOMPARE(row["accuracy"], jsonOf({"evaluate", "set", "--head", "vit.safetensors"})["accuracy_probe"]);
    }

    void theClassTokenIsTheFirstToken() {
        Array tokens{{17, 32}, std::vector<float>(544, 1)};
        std::iota(tokens.values.begin(), tokens.values.begin() + 32, 5);
        QCOMPARE(runHere({"inspect", featureFile("tokens.npy", tokens), "--method", "class-token", "--data", "probe"})
                     .status,
                 0);
        tokens.values.resize(32);
        QCOMPARE(readArray(scratch("probe/tokens/descriptor.npy")).values, tokens.values);
    }

    void compareSweepsLayersAndModels() {
        const QStringList compare{"compare", "set", "--size", "64", "--dimension", "64", "--seeds", "1"};
        const QJsonArray rows =
            jsonOf(compare + QStringList{"--model", seededModel(), "--model", seededModel(2), "--layer", "layer2",
                                         "--layer", "layer4", "--figure", "layers.pdf"})
                .array();
        QCOMPARE(rows.size(), 2 * 2 * 3);
        const QJsonValue alone = jsonOf(compare + QStringList{"--model", seededModel(2), "--layer", "layer4",
                                                              "--method", "compact", "--pooling", "ts"})[0];
        for (const char* key : {"model", "layer", "method", "accuracy", "leave_one_out"})
            QCOMPARE(rows[10][key], alone[key]);
        const QString text = run({"layers.pdf", "-"}, {}, "pdftotext").out;
        for (const char* words : {"layer2", "layer4", "Average", "Accuracy"})
            VERIFY_CONTAINS(text, words);
    }

    void compareTabulatesMethodsByPoolings() {
        const QJsonArray rows = jsonOf(QStringList{"compare", "set", "--dimension", "512", "--seeds", "2", "--csv",
                                                   "table.csv", "--latex", "table.tex"} +
                                       smallOptions().mid(0, 4))
                                    .array();
        QCOMPARE(rows.size(), 1 + 7 * 3);
        const QJsonValue five = rows[13];
        QVERIFY(five["method"] == "pseudo-root" && five["iterations"] == 5 && five["pooling"] == "ts" &&
                five["accuracies"].toArray().size() == 2);
        QCOMPARE(five["accuracies"][0], jsonOf({"evaluate", "set", "--head", "head.safetensors"})["accuracy"]);
        QCOMPARE(readFile(scratch("table.csv")).count('\n'), 23);
        VERIFY_CONTAINS(readFile(scratch("table.tex")), "Method & MEAN & TS & RM & SRM");
    }

    void ctrlCSavesTheStateOfFineTuning() {
        QProcess training;
        training.setWorkingDirectory(scratch(""));
        const QStringList tuning{"--out", "long.safetensors", "--fine-tune", "--epochs", "10000", "--batch",
                                 "1",     "--layer",          "layer1"};
        // On a terminal it says how far it is.
        const int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
        QCOMPARE(unlockpt(terminal), 0);
        training.setStandardErrorFile(ptsname(terminal));
        training.start(QCoreApplication::applicationDirPath() + "/rootscope", train_ + tuning);
        QFile screen;
        QVERIFY(screen.open(terminal, QFile::ReadOnly | QFile::Unbuffered, QFile::AutoCloseHandle));
        QByteArray shown;
        QTRY_VERIFY_WITH_TIMEOUT((shown += screen.read(4096)).contains("epoch 2 of"), 200'000);
        kill(static_cast<pid_t>(training.processId()), SIGINT);
        QTRY_VERIFY_WITH_TIMEOUT((screen.read(4096), training.state() == QProcess::NotRunning), 60'000);
        QCOMPARE(training.exitStatus(), QProcess::NormalExit);
        QCOMPARE(training.exitCode(), 130);
        QVERIFY(isFineTuningState(scratch("long.safetensors.resume").toStdString()));
    }

    void aHeadThatLacksAnyKeyIsRefused() {
        const FileBytes head(scratch("head.safetensors").toStdString());
        for (const auto& entry : decodeSafetensors(head.bytes).metadata) {
            writeFile("lacking.safetensors",
                      withMetadata(scratch("head.safetensors"), [&](auto& all) { all.erase(entry.first); }));
            const Outcome outcome = runHere({"evaluate", "set", "--head", "lacking.safetensors"});
            const bool cameLater =
                QStringList{"head.geometry", "head.network", "head.layout", "head.grid", "head.item", "head.probe"}
                    .contains(qt(entry.first));
            QCOMPARE(outcome.status, cameLater ? 0 : 1);
            if (!cameLater)
                VERIFY_CONTAINS(outcome.errors, entry.first == "format" ? "not a head" : qt("lacks “" + entry.first));
        }
        writeFile("lacking.safetensors",
                  withMetadata(scratch("head.safetensors"), [](auto& all) { all["head.fit"] = ""; }));
        VERIFY_CONTAINS(runHere({"evaluate", "set", "--head", "lacking.safetensors"}).errors, "damaged");
    }

    void closingAsksFirstAndCancellingStopsOneJob() {
        WindowDriver ui({seededPhoto("a.png", 1)});
        ui.window.findChild<QAction*>("train")->trigger();
        auto* dialog = ui.window.findChild<TrainDialog*>();
        dialog->findChild<QLineEdit*>("dataset")->setText(scratch("set"));
        dialog->findChild<QLineEdit*>("out")->setText(scratch("endless.safetensors"));
        dialog->findChild<QComboBox*>("schedule")->setCurrentIndex(1);
        dialog->findChild<QSpinBox*>()->setValue(10'000);
        dialog->findChild<QPushButton*>("start")->click();
        for (const char* action : {"quit", "language=fr"}) {
            VERIFY_CONTAINS(ui.answering(QMessageBox::No, [&] { ui.window.findChild<QAction*>(action)->trigger(); }),
                            "not finished");
            QVERIFY(ui.window.isVisible());
            QVERIFY(!ui.window.wantsRestart());
            QVERIFY(dialog->running());
        }
        QVERIFY(!QSettings().contains("language"));

        const auto endless = [](const Progress& progress) {
            for (;; QThread::msleep(5))
                progress.checkpoint();
            return 0;
        };
        Runner& runner = ui.window.workspace().runner;
        const Job older = runner.run(Runner::Lane::Background, endless, [](int) {});
        const Job newer = runner.run(Runner::Lane::Interactive, endless, [](int) {});
        auto* cancel = ui.window.statusBar()->findChild<QAbstractButton*>("cancel");
        QTRY_VERIFY(!newer.activity().text.isEmpty());
        QVERIFY(QSignalSpy(&runner, &Runner::activity).wait());
        cancel->click();
        QTRY_VERIFY(!newer.running());
        QVERIFY(older.running());
        QVERIFY(dialog->running());
        dialog->findChild<QAbstractButton*>("cancel")->click();
        QTRY_VERIFY_WITH_TIMEOUT(!dialog->running(), 60'000);
        QVERIFY(older.running());

        dialog->findChild<QPushButton*>("start")->click();
        QCOMPARE(ui.answering(QMessageBox::Yes, [&] { ui.window.close(); }).count("not finished"), 1);
        QVERIFY(!ui.window.isVisible());
    }

    void theDialogsTrainEvaluateAndCompare() {
        WindowDriver ui({seededPhoto("a.png", 1)});
        const auto runDialog = [&](const char* action, const std::function<void(DatasetDialog*)>& fill) {
            ui.window.findChild<QAction*>(action)->trigger();
            DatasetDialog* dialog = ui.window.findChildren<DatasetDialog*>().back();
            dialog->findChild<QLineEdit*>("dataset")->setText(scratch("set"));
            fill(dialog);
            dialog->findChild<QPushButton*>("start")->click();
            ui.settle();
            return dialog;
        };
        const DatasetDialog* training = runDialog("train", [](DatasetDialog* dialog) {
            dialog->findChild<QLineEdit*>("out")->setText(scratch("window.safetensors"));
        });
        VERIFY_CONTAINS(training->findChild<QLabel*>("summary")->text(), "Trained on 24 photos");
        QVERIFY(training->findChild<Canvas*>()->panel("fit") != nullptr &&
                ui.canvas->panel("classes-before") != nullptr);

        QCOMPARE(ui.shown().source.path, scratch("a.png").toStdString());

        const DatasetDialog* evaluation = runDialog("evaluate", [](DatasetDialog*) {});
        auto* matrix = evaluation->findChild<ConfusionMatrix*>();
        QTest::mouseClick(matrix, Qt::LeftButton, {}, matrix->cellRect(2, 2).center().toPoint());
        ui.settle();
        VERIFY_CONTAINS(QString::fromStdString(ui.shown().source.path), "set/test/red/");
        for (const QString name : {"confusion.csv", "confusion.pdf"})
            ui.withFile(scratch(name), [&] { evaluation->findChild<QPushButton*>("export-matrix")->click(); });
        VERIFY_CONTAINS(readFile(scratch("confusion.csv")),
                        QRegularExpression(R"(^class,"blue","green","red"\n"blue",\d+,\d+,\d+\n)"));
        QCOMPARE(run({"confusion.pdf", "-"}, {}, "pdftotext").out.count("green"), 2);
        QCOMPARE(runDialog("compare-methods", [](DatasetDialog*) {})->findChild<QTableWidget*>()->rowCount(), 7);
    }
};

const Suite experiments("experiments", make<ExperimentsTest>);

} // namespace rootscope::testing

#include "experiments_test.moc"
