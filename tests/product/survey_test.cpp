#include "tests/support/fixtures.h"

namespace rootscope::testing {
namespace {

QJsonArray surveyed(const QStringList& words) {
    return jsonOf(QStringList{"survey"} + words + smallOptions()).array();
}

bool isNear(const QJsonValue& actual, double expected) {
    return actual.isDouble() && std::abs(actual.toDouble() - expected) <= 1e-5 * std::max(1.0, std::abs(expected));
}

} // namespace

class SurveyTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { tinyCub("cub"); }

    void eachPhotoIsMeasuredAsInspectMeasuresIt_data() {
        QTest::addColumn<QStringList>("method");
        QTest::newRow("default") << QStringList();
        QTest::newRow("centred") << QStringList{"--method", "mpn-cov", "--iterations", "2"};
        QTest::newRow("typed") << QStringList{"--method", "custom", "--function", "log(1+s)"};
    }

    void eachPhotoIsMeasuredAsInspectMeasuresIt() {
        QFETCH(QStringList, method);
        const QJsonArray layers = surveyed(QStringList{"cub", "--layer", "all"} + method);
        QCOMPARE(layers.last()["layer"], "layer4");
        const QJsonValue layer = layers[2];
        QCOMPARE(layer["images"], 8);
        const QJsonValue photo = layer["photos"][5];
        QCOMPARE(photo["label"], "002.Tern");
        QCOMPARE(photo["split"], "test");
        const QJsonValue alone = jsonOf(
            QStringList{"inspect", photo["input"].toString(), "--layer", layer["layer"].toString(), "--data", "data"} +
            method + smallOptions())[0];
        for (const char* key : {"rank_correlation", "error_to_exact", "effective_rank_before", "effective_rank_after"})
            QVERIFY2(isNear(photo[key], alone[key].toDouble()), key);
        const Array map = readArray(scratch("data/6/heatmap_after.npy"));
        double left = 0;
        for (int64_t cell = 0; cell < std::ssize(map.values); ++cell)
            left += cell % map.shape[1] < map.shape[1] / 2 ? map.values[cell] : 0;
        QVERIFY(std::abs(photo["box_share_after"].toDouble() -
                         left / std::reduce(map.values.begin(), map.values.end(), 0.0)) < 1e-4);
        QVERIFY(isNear(layer["cka"][2], 1));
        QCOMPARE(layer["cka"][0], layers[0]["cka"][2]);
    }

    void meansAndPairedIntervalsFollowFromThePhotos() {
        const QJsonValue all = surveyed({"cub", "--layer", "layer2"})[0];
        double sum = 0;
        double squares = 0;
        for (const QJsonValue photo : all["photos"].toArray()) {
            const double change = photo["effective_rank_after"].toDouble() - photo["effective_rank_before"].toDouble();
            sum += change;
            squares += change * change;
        }
        QVERIFY(isNear(all["mean"]["effective_rank_change"], sum / 8));
        const double reach = 2.3646 * std::sqrt((squares - sum * sum / 8) / 7 / 8);
        QVERIFY(std::abs(all["interval"]["effective_rank_change"][1].toDouble() - sum / 8 - reach) < 1e-3 * reach);
        const QJsonValue spectra = surveyed({"cub", "--layer", "layer2", "--spectra"})[0]["mean"];
        QVERIFY(isNear(spectra["decay_after"], all["mean"]["decay_after"].toDouble()));
        QVERIFY(spectra["rank_correlation"].isNull());
    }

    void photosAreChosenAndKeepTheirAnnotations() {
        const QJsonArray all = surveyed({"cub"})[0]["photos"].toArray();
        QCOMPARE(surveyed({"cub", "--every", "3"})[0]["photos"], (QJsonArray{all[0], all[3], all[6]}));
        QCOMPARE(surveyed({"cub", "--split", "test"})[0]["photos"], (QJsonArray{all[1], all[3], all[5], all[7]}));
        QCOMPARE(surveyed({"cub/images/002.Tern/7.png"})[0]["photos"][0]["pointing_after"], all[6]["pointing_after"]);
        QVERIFY(QFile::copy(scratch("cub/images/002.Tern/7.png"), scratch("loose/deep/7.png")));
        QVERIFY(surveyed({"loose"})[0]["mean"]["box_share_after"].isUndefined());
        writeFile("boxes.csv", "filename,xmin,ymin,xmax,ymax\n7.png,0,0,120,160\n");
        QVERIFY(isNear(surveyed({"loose", "--annotations", "boxes.csv"})[0]["mean"]["box_share_after"],
                       all[6]["box_share_after"].toDouble()));
    }

    void aBadPhotoIsNamedAndABadLayerIsNamedOnce() {
        seededPhoto("mixed/good.png", 1);
        writeFile("mixed/bad.png", "x");
        const Outcome outcome = runHere(QStringList{"survey", "mixed", "--json"} + smallOptions());
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.errors, "bad.png");
        QCOMPARE(QJsonDocument::fromJson(outcome.out.toUtf8())[0]["images"], 1);
        QCOMPARE(runHere(QStringList{"survey", "cub", "--layer", "nonesuch"} + smallOptions()).errors.count("no layer"),
                 1);
        for (const char* plot : {"cka", "sweep", "parts_change,decay_after", "nonesuch"})
            QCOMPARE(
                runHere(QStringList{"survey", "mixed", "--figure", "a.pdf", "--plot", plot} + smallOptions()).status,
                2);
    }

    void otherKindsOfInputAreSurveyedToo() {
        QCOMPARE(
            runHere(QStringList{"inspect", "cub/images/001.Gull/1.png", "--data", "stored"} + smallOptions()).status,
            0);
        QVERIFY(isNear(jsonOf({"survey", "stored/1/features.npy"})[0]["mean"]["effective_rank_after"],
                       surveyed({"cub"})[0]["photos"][0]["effective_rank_after"].toDouble()));
        for (const char* model : {"exported_for_any_size/model.pt2", "dinov2_transformers_registers"}) {
            const QStringList survey{"survey", "cub", "--size", "64", "--model", TEST_DATA "/models/" + QString(model)};
            const QJsonValue inner = jsonOf(survey + QStringList{"--layer", "all"})[1];
            QVERIFY2(isNear(inner["mean"]["effective_rank_after"],
                            jsonOf(survey +
                                   QStringList{"--layer", inner["layer"].toString()})[0]["mean"]["effective_rank_after"]
                                .toDouble()),
                     model);
        }
    }

    void itExportsTablesAndFiguresAndReplacesOnlyThose() {
        const QString model = scratch("50% a_b.safetensors");
        QVERIFY(QFile::copy(seededModel(2), model));
        const QStringList survey =
            QStringList{"survey",       "cub",       "--model",  model,        "--iterations", "1",
                        "--iterations", "5",         "--csv",    "photos.csv", "--means",      "means.csv",
                        "--latex",      "table.tex", "--figure", "sweep.pdf",  "--caption",    "sweep.tex"} +
            smallOptions();
        for (int again = 0; again < 2; ++again)
            QCOMPARE(runHere(survey).status, 0);
        QCOMPARE(readFile(scratch("photos.csv")).count('\n'), 1 + 8 * 4);
        VERIFY_CONTAINS(readFile(scratch("means.csv")), "parts_change_low,parts_change_high");
        VERIFY_CONTAINS(readFile(scratch("table.tex")), R"(50\% a\_b)");
        VERIFY_CONTAINS(readFile(scratch("sweep.tex")), "Means over 8 photos");
        VERIFY_CONTAINS(run({"sweep.pdf", "-"}, {}, "pdftotext").out, "Iterations");
        const Outcome refused =
            runHere(QStringList{"survey", "cub", "--csv", "cub/classes.txt", "--force"} + smallOptions());
        VERIFY_CONTAINS(refused.errors, "not overwritten");
    }
};

const Suite surveySuite("survey", make<SurveyTest>);

} // namespace rootscope::testing

#include "survey_test.moc"
