#include "app/export/recipe_file.h"
#include "engine/io/figure_mark.h"
#include "tests/support/window_driver.h"

#include <QPainter>

namespace rootscope::testing {
namespace {

QString recipeText(const QString& figure) {
    return qt(recipeInFigure(scratch(figure).toStdString()));
}

/// Those of the PDF, in order.
QList<QImage> picturesIn(const QString& pdf) {
    QDir(scratch("pictures")).removeRecursively();
    run({"-png", pdf, scratch("pictures/p")}, {}, "pdfimages");
    QList<QImage> pictures;
    for (const QByteArray& bytes : filesBelow("pictures"))
        pictures << QImage::fromData(bytes);
    return pictures;
}

} // namespace

class PrivacyTest : public QObject {
    Q_OBJECT

    const QString ranMark_ = "The program ran."; // It prints this.

private slots:
    void initTestCase() {
        seededPhoto("a.png", 1);
        writeFile("net.pt", readFile(TEST_DATA "/program.pt"));
        tintedClasses("set", 4, 0);
        QCOMPARE(
            runHere({"figure", "a.png", "--model", "net.pt", "--size", "64", "--iterations", "3", "--out", "sent.pdf"})
                .status,
            0);
        QCOMPARE(runHere({"train", "set", "--model", "net.pt", "--size", "64", "--out", "sent.safetensors"}).status, 0);
    }

    void aProgramThatAFileNamesRunsOnlyIfTheUserNamesIt() {
        for (const QString line :
             {"figure sent.pdf --out got.pdf", "figure a.png --head sent.safetensors --out got.pdf",
              "inspect a.png --head sent.safetensors", "evaluate set --head sent.safetensors",
              "compare set --head sent.safetensors --method average", "layers --head sent.safetensors",
              "bench a.png --runs 1 --head sent.safetensors"}) {
            const Outcome refused = run(line.split(' '));
            QCOMPARE(refused.status, 1);
            VERIFY_CONTAINS(refused.errors, "TorchScript program");
            QVERIFY(!refused.out.contains(ranMark_));
            const Outcome agreed = run(line.split(' ') << "--model"
                                                       << "net.pt");
            QCOMPARE(agreed.errors, "");
            VERIFY_CONTAINS(agreed.out, ranMark_);
        }
        QCOMPARE(runHere({"figure", "sent.pdf", "--model", "./net.pt", "--out", "got.pdf"}).status, 0);
        QCOMPARE(recipeText("got.pdf"), recipeText("sent.pdf"));
    }

    void theWindowAsksBeforeItRunsOne() {
        for (const char* file : {"sent.pdf", "sent.safetensors"}) {
            WindowDriver ui({scratch("a.png")});
            ui.drop({scratch(file)});
            ui.settle();
            VERIFY_CONTAINS(ui.message(), "TorchScript program");
            QCOMPARE(qt(ui.recipe().settings[0].model.name), seededModel());
            ui.button("Run It")->click();
            ui.settle();
            QCOMPARE(qt(ui.shown().setting.model.name), scratch("net.pt"));
        }
    }

    void aRecipeReadsNoFileWhoseContentItDoesNotKnow() {
        QJsonObject recipe = QJsonDocument::fromJson(recipeText("sent.pdf").toUtf8()).object();
        recipe["images"] = QJsonArray{QJsonObject{{"path", "a.png"}}};
        QCOMPARE(decodeRecipe(QJsonDocument(recipe).toJson(), scratch("")).astray.size(), 1);
        recipe["settings"] = QJsonArray{QJsonObject{{"classes", "a.txt"}}};
        VERIFY_CONTAINS(failureOf([&] { decodeRecipe(QJsonDocument(recipe).toJson(), scratch("")); }), "damaged");
    }

    void aHiddenPhotoIsNotInTheFile() {
        // The same features over two photos: where the photo cannot be seen, the files must not differ.
        const QStringList figure{"figure", featureFile("pair.npy", {{2, 2, 2}, {1, 2, 3, 5, 0, 1, 7, 2}}),
                                 "--no-recipe", "--dpi", "72"};
        for (const QString options : {"--rows after --opacity 1", "--rows after --opacity 1 --zoom 3,0.5,0.5",
                                      "--rows input,after --zoom 2,0.25,0.25"}) {
            QList<QList<QImage>> pictures;
            QByteArrayList drawings;
            for (const QColor secret : {Qt::black, Qt::white}) {
                QImage photo = seededImage(1, {400, 400});
                QPainter(&photo).fillRect(options.contains("input") ? QRect(210, 210, 190, 190) : photo.rect(), secret);
                photo.save(scratch("pair.png"));
                for (const char* path : {"hidden.pdf", "hidden.svg"})
                    QCOMPARE(runHere(figure + options.split(' ') << "--out" << path).errors, "");
                pictures << picturesIn("hidden.pdf");
                drawings << readFile(scratch("hidden.svg"));
            }
            QVERIFY(!pictures[0].isEmpty());
            QVERIFY2(pictures[0] == pictures[1], qPrintable(options));
            QVERIFY2(drawings[0] == drawings[1], qPrintable(options));
        }
    }

    void aFigureNamesNoFolderAndIsStillRestored() {
        const QString photo = seededPhoto("work/Patients/Smith/a.jpg", 1);
        writeFile("work/Secret/net/model.safetensors", readFile(seededModel()));
        seededPhoto("work/Patients/Jones/a.jpg", 2);
        for (const QString ending : {"pdf", "svg", "png", "tiff"}) {
            QCOMPARE(runHere({"figure", photo, "--model", "work/Secret/net", "--size", "64", "--dpi", "50", "--out",
                              "work/paper/f." + ending})
                         .status,
                     0);
            const QString everything =
                recipeText("work/paper/f." + ending) + QString::fromLatin1(readFile(scratch("work/paper/f." + ending)));
            VERIFY_CONTAINS(everything, "a.jpg");
            QVERIFY(!everything.contains(QRegularExpression("Patients|Smith|Secret")));
        }
        QVERIFY(QDir().rename(scratch("work"), scratch("moved")));
        const StoredRecipe stored = readRecipe(scratch("moved/paper/f.png")).value();
        QCOMPARE(stored.complaints(), QStringList());
        QCOMPARE(qt(stored.recipe.sources[0].path), scratch("moved/Patients/Smith/a.jpg"));

        QVERIFY(QDir().rename(scratch("moved/Secret"), scratch("moved/Renamed")));
        const QStringList restore{"figure", "moved/paper/f.pdf", "--out", "restored.pdf"};
        VERIFY_CONTAINS(runHere(restore).errors, "moved/…/…: The file has been moved");
        QCOMPARE(runHere(restore + QStringList{"--relocate", "moved"}).errors, "");
    }

    void aPathIntoTheHomeFolderStartsThere() {
        const QByteArray home = qgetenv("HOME");
        qputenv("HOME", scratch("home/author").toUtf8());
        const Recipe recipe{{{seededPhoto("home/author/birds/a.png", 1).toStdString()}},
                            {smallSetting()},
                            {},
                            {},
                            {scratch("home/author/birds")}};
        const QByteArray json = encodeRecipe(recipe, scratch("elsewhere")).toJson();
        const StoredRecipe restored = decodeRecipe(json, scratch("anywhere"));
        qputenv("HOME", home);
        QVERIFY(!json.contains("author"));
        QVERIFY(!json.contains("birds"));
        QVERIFY(restored.recipe == recipe);
    }

    void withoutItsRecipeAFigureNamesNothing() {
        for (const QString ending : {"pdf", "svg", "png", "tiff"}) {
            const QStringList words = QStringList{"figure", "a.png",          "--no-recipe", "--dpi", "50",
                                                  "--out",  "bare." + ending, "--panels",    "bare"} +
                                      smallOptions();
            for (int again = 0; again < 2; ++again)
                QCOMPARE(runHere(words).errors, "");
            for (const QString& path : {"bare." + ending, "bare/after." + ending}) {
                QCOMPARE(recipeText(path), "");
                QVERIFY(!readFile(scratch(path)).contains("recipe"));
            }
        }
    }

    void aHeadNamesNoFolder() {
        writeFile("users/alice/net/model.safetensors", readFile(seededModel()));
        writeFile("users/alice/net/config.json", R"({"_name_or_path": "alice", "output": "/users/alice/runs"})");
        const QStringList train{"train", "set",     "--model", "users/alice/net", "--size",
                                "64",    "--layer", "layer1",  "--out",           "heads/h.safetensors"};
        for (const QStringList& words :
             {train, train + QStringList{"--fine-tune", "--hold-out", "0", "--epochs", "1"}}) {
            QCOMPARE(runHere(words).errors, "");
            QVERIFY(!readFile(scratch("heads/h.safetensors")).contains("alice"));
            QCOMPARE(runHere({"evaluate", "set", "--head", "heads/h.safetensors"}).errors, "");
        }
    }
};

const Suite privacySuite("privacy", make<PrivacyTest>);

} // namespace rootscope::testing

#include "privacy_test.moc"
