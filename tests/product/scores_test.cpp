#include "app/failure.h"
#include "app/reports/comparison_reports.h"
#include "engine/io/files.h"
#include "tests/support/fixtures.h"

#include <QPainter>

namespace rootscope::testing {
namespace {

QStringList training(const QString& dataset, const QString& head) {
    return QStringList{"train", dataset, "--out", head, "--dimension", "256"} + smallOptions();
}

/// Each photo of one folder into another, through `change` of its name and bytes.
void copyPhotos(
    const QString& from, const QString& to,
    const std::function<void(QString&, QByteArray&)>& change = [](QString&, QByteArray&) {}) {
    const QMap<QString, QByteArray> files = filesBelow(from);
    for (QString name : files.keys()) {
        QByteArray bytes = files[name];
        change(name, bytes);
        writeFile(to + '/' + name, bytes);
    }
}

/// With faint tints, so that a head gets new photos wrong and its own right.
void jpegClasses(const QString& folder, int perClass, unsigned seed) {
    tintedClasses("png/" + folder, perClass, seed, 15);
    for (const QString& name : filesBelow("png/" + folder).keys())
        QImage(scratch("png/" + folder + '/' + name)).save(scratch(folder + '/' + name.chopped(3) + "jpg"));
}

void disguise(QString& name, QByteArray& jpeg) {
    name.replace(".jpg", " - Copy.JPG");
    jpeg.insert(2, QByteArray::fromHex("fffe0004") + "hi");
}

} // namespace

class ScoresTest : public QObject {
    Q_OBJECT

    QJsonDocument truth_;

private slots:
    void initTestCase() {
        jpegClasses("old", 8, 0);
        jpegClasses("new", 5, 100);
        copyPhotos("old", "clean/train");
        copyPhotos("new", "clean/test");
        QCOMPARE(runHere(training("clean", "head.safetensors")).status, 0);
        truth_ = jsonOf({"evaluate", "clean", "--head", "head.safetensors"});
        QCOMPARE(truth_["images"], 15);
        QCOMPARE(truth_["left_out"], 0);
        QVERIFY(truth_["accuracy"].toDouble() < 0.95);
    }

    void aSeenPhotoIsLeftOutUnderAnyNameTagOrFormat() {
        copyPhotos("clean", "leaky");
        copyPhotos("old", "leaky/test", disguise);
        QImage(scratch("old/red/1.jpg")).save(scratch("leaky/test/red/converted.png"));
        for (const char* dataset : {"leaky", "leaky/test"}) {
            const QJsonDocument score = jsonOf({"evaluate", dataset, "--head", "head.safetensors", "--flip"});
            QCOMPARE(score["images"], 15);
            QCOMPARE(score["left_out"], 25);
            QCOMPARE(score["left_out_photos"][0]["reason"], "seen");
        }
        const Outcome outcome = runHere({"evaluate", "leaky", "--head", "head.safetensors"});
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(outcome.out, "left out: 25 seen in training");
        VERIFY_CONTAINS(outcome.errors, "converted.png: Left out. It is one of the training photos.");
        const QJsonValue row = jsonOf(QStringList{"compare", "leaky", "--method", "pseudo-root", "--iterations", "5",
                                                  "--pooling", "ts", "--seeds", "1", "--dimension", "256"} +
                                      smallOptions())[0];
        QCOMPARE(row["accuracy"], truth_["accuracy"]);
        QCOMPARE(row["left_out"], 25);
    }

    void withOnlySeenPhotosThereIsNoScore() {
        copyPhotos("old", "twice/train");
        copyPhotos("old", "twice/test", disguise);
        for (const QStringList& words : {QStringList{"evaluate", "twice", "--head", "head.safetensors"},
                                         {"evaluate", "old", "--head", "head.safetensors"},
                                         QStringList{"compare", "twice", "--method", "average"} + smallOptions()}) {
            const Outcome outcome = runHere(words);
            QCOMPARE(outcome.status, 1);
            VERIFY_CONTAINS(outcome.errors, "All 24 photos to be scored are training photos");
        }
    }

    void copiesLiftNoScore() {
        copyPhotos("clean", "copied");
        copyPhotos("clean", "copied", disguise);
        QByteArray rows;
        for (const QString& name : filesBelow("old").keys())
            rows += ("old/" + name + ',' + name.section('/', 0, 0) + '\n').toUtf8();
        for (const auto& [clean, messy] :
             {std::pair<QString, QString>("clean", "copied"), {"old", writeFile("rows.csv", rows + rows)}}) {
            const QJsonDocument expected = jsonOf(training(clean, "first.safetensors"));
            const QJsonDocument trained = jsonOf(training(messy, "second.safetensors"));
            QCOMPARE(trained["left_out"], 24);
            QCOMPARE(trained["images"], expected["images"]);
            QCOMPARE(trained["held_out_accuracy"], expected["held_out_accuracy"]);
            QCOMPARE(jsonOf({"evaluate", messy, "--head", "second.safetensors"})["confusion"],
                     jsonOf({"evaluate", clean, "--head", "first.safetensors"})["confusion"]);
        }
    }

    void aPhotoInTwoClassesCountsInNeither() {
        copyPhotos("new", "rivals");
        writeFile("rivals/blue/also.jpg", readFile(scratch("new/red/101.jpg")));
        const Outcome outcome = runHere({"evaluate", "rivals", "--head", "head.safetensors"});
        VERIFY_CONTAINS(outcome.out, "on 14 photos");
        VERIFY_CONTAINS(outcome.errors,
                        "also.jpg: Left out. The same photo is in another class, as rivals/red/101.jpg.");
    }

    void newPhotosOfTheSameNamesAndSizesAreScored() {
        for (int i = 0; i < 12; ++i)
            seededPhoto(QString("day%1/%2/%3.bmp").arg(i / 6).arg(i % 2).arg(i % 6), i, {64, 64});
        QCOMPARE(runHere(training("day0", "day.safetensors")).status, 0);
        QCOMPARE(jsonOf({"evaluate", "day1", "--head", "day.safetensors"})["images"], 6);
    }

    void aHeadOfTheFirstVersionGoesByNamesAndSaysSo() {
        std::string names;
        for (const QString& name : filesBelow("old").keys())
            names += '"' +
                     textHash(QString("%1|%2")
                                  .arg(name.section('/', -1))
                                  .arg(QFileInfo(scratch("old/" + name)).size())
                                  .toStdString())
                         .substr(0, 12) +
                     "\" ";
        writeFile("one.safetensors", withMetadata(scratch("head.safetensors"), [&](auto& metadata) {
                      metadata["version"] = "1";
                      metadata["head.trained_on"] = names;
                      metadata["head.model"] = "\"./models/resnet-1.safetensors\" ";
                      metadata.erase("head.photos");
                  }));
        copyPhotos("new", "resorted/train");
        copyPhotos("old", "resorted/test");
        copyPhotos("old", "resorted/test", disguise);
        copyPhotos("new", "resorted/test");
        const Outcome outcome = runHere({"evaluate", "resorted", "--head", "one.safetensors", "--json"});
        VERIFY_CONTAINS(outcome.errors, "only by name and size");
        QCOMPARE(QJsonDocument::fromJson(outcome.out.toUtf8())["confusion"], truth_["confusion"]);
    }

    void aFineTunedNetworkPassesOnWhatItHasSeen() {
        QCOMPARE(runHere(training("clean", "tuned.safetensors") << "--fine-tune"
                                                                << "--hold-out"
                                                                << "0"
                                                                << "--epochs"
                                                                << "1")
                     .status,
                 0);
        QCOMPARE(runHere({"train", "new", "--model", "tuned.safetensors", "--size", "64", "--out", "heir.safetensors"})
                     .status,
                 0);
        VERIFY_CONTAINS(runHere({"evaluate", "old", "--head", "heir.safetensors"}).errors, "are training photos");
    }

    void aLargeClassHidesNoSmallOne() {
        Evaluation evaluation{{"many", "few", "none"}, std::vector<Verdict>(9)};
        evaluation.verdicts.push_back({.truth = 1, .predicted = 0});
        VERIFY_CONTAINS(describeEvaluation(evaluation), QRegularExpression("Accuracy 90.0%.*Mean per class: 50.0%"));
        QVERIFY(std::abs(truth_["mean_per_class"].toDouble() - truth_["accuracy"].toDouble()) < 1e-12);
    }

    void aircraftsBannerHasNoSay() {
        std::array<QByteArray, 2> labels;
        for (int i = 0; i < 8; ++i)
            labels[i / 6] += QByteArray::number(i) + (i % 2 == 0 ? " A300\n" : " B747\n");
        writeFile("air/images_variant_trainval.txt", labels[0]);
        writeFile("air/images_variant_test.txt", labels[1]);
        QList<QJsonValue> verdicts;
        for (const QColor banner : {Qt::black, Qt::white}) {
            for (int i = 0; i < 8; ++i) {
                QImage image = seededImage(i, {96, 96});
                QPainter(&image).fillRect(0, 76, 96, 20, banner);
                image.save(scratch(QString("air/images/000000%1.jpg").arg(i)), "png");
            }
            QCOMPARE(runHere(training("air", "air.safetensors")).status, 0);
            verdicts << jsonOf({"evaluate", "air", "--head", "air.safetensors"})["photos"];
        }
        QCOMPARE(verdicts[0].toArray().size(), 2);
        QCOMPARE(verdicts[0], verdicts[1]);
    }

    void pValuesAreExactAndCorrected() {
        const auto scoring = [](int wrong, int luckyLast) {
            Contender contender{.scores = std::vector<double>(100, 1)};
            std::fill_n(contender.scores.begin(), wrong, 0);
            contender.scores.back() = luckyLast;
            contender.accuracies = {std::reduce(contender.scores.begin(), contender.scores.end()) / 100};
            return contender;
        };
        QCOMPARE(pValues({scoring(9, 1), scoring(0, 0)}), (std::vector<double>{22.0 / 1024, 1}));
        QCOMPARE(pValues({scoring(9, 1), scoring(0, 0), scoring(2, 0)}), (std::vector<double>{44.0 / 1024, 1, 0.5}));
    }
};

const Suite scoresSuite("scores", make<ScoresTest>);

} // namespace rootscope::testing

#include "scores_test.moc"
