#include "app/failure.h"
#include "app/reports/training_reports.h"
#include "engine/io/photo_identity.h"
#include "tests/support/fixtures.h"

#include <QPainter>

namespace rootscope::testing {
namespace {

/// Each photo as name:class, the training ones before a bar and the test ones after it.
QString outline(const Dataset& dataset) {
    QStringList words;
    for (const auto* part : {&dataset.train, &dataset.test}) {
        for (const Sample& sample : *part)
            words << QString::fromStdString(sample.path).section('/', -1) + ':' +
                         QString::fromStdString(dataset.classes[sample.label]);
        words << "|";
    }
    return words.join(' ').chopped(2);
}

QString outlineOf(const QString& path) {
    return outline(readDataset(path.toStdString(), {}));
}

QString notesOn(const QString& path) {
    return describeDataset(readDataset(path.toStdString(), {})).join(' ');
}

/// Gives the folder.
QString folderOf(const QString& folder, const QStringList& files) {
    for (const QString& file : files)
        writeFile(folder + '/' + file, "x");
    return scratch(folder);
}

std::vector<std::string> identitiesIn(const std::vector<Sample>& samples) {
    std::vector<std::string> identities;
    std::ranges::transform(samples, std::back_inserter(identities),
                           [](const Sample& sample) { return identityOf(decodePhoto(sample.path)); });
    return identities;
}

} // namespace

class DatasetsTest : public QObject {
    Q_OBJECT

private slots:
    void dataSetsAreReadAsTheyAreFound() {
        for (const char* name : {"split/train/bus/1.jpg", "split/train/car/2.jpg", "split/val/car/3.jpg"})
            writeFile(name, "x");
        QCOMPARE(outlineOf(scratch("split")), "1.jpg:bus 2.jpg:car | 3.jpg:car");
        QCOMPARE(outlineOf(writeFile(
                     "a.csv",
                     "\xEF\xBB\xBFMy photos;;\r\nLabel;File;Split\r\n\"b; c\";x\\1.jpg;Train\r\n\r\na;2.jpg;test\r\n")),
                 "1.jpg:b; c | 2.jpg:a");
        QCOMPARE(outlineOf(writeFile("b.csv", "1.jpg,a,train\n2.jpg,b,test")), "1.jpg:a | 2.jpg:b");
        VERIFY_CONTAINS(failureOf([] { outlineOf(writeFile("c.csv", "file,synset,index\n1.jpg,n1,9")); }),
                        "which column");
        VERIFY_CONTAINS(failureOf([] { outlineOf(writeFile("d.csv", "1.jpg,a\n2.jpg,")); }), "2.jpg");

        writeFile("cub/CUB_200_2011/images.txt", "1 x/1.jpg\r\n2 y/2.jpg\r\n\r\n");
        writeFile("cub/CUB_200_2011/classes.txt", "\xEF\xBB\xBF"
                                                  "1 001.Gull\n2 002.Tern");
        writeFile("cub/CUB_200_2011/image_class_labels.txt", "2\t1\n1\t2\n");
        writeFile("cub/CUB_200_2011/train_test_split.txt", "1 0\n2 1\n");
        QCOMPARE(outlineOf(scratch("cub")), "2.jpg:001.Gull | 1.jpg:002.Tern");
        writeFile("air/data/images_variant_trainval.txt", "0000012 Cessna 172\n");
        writeFile("air/data/images_variant_test.txt", "34,F/A-18\n");
        QCOMPARE(outlineOf(scratch("air")), "0000012.jpg:Cessna 172 | 0000034.jpg:F/A-18");
        QCOMPARE(outlineOf(TEST_DATA "/cars"),
                 "00001.jpg:Maker B Van 2007 00002.jpg:Maker A Coupe 2012 | 00001.jpg:Maker B Van 2007");
    }

    void theLabelColumnIsPreferredAndNamed() {
        QCOMPARE(outlineOf(writeFile("e.csv", "path,category,label\n1.jpg,bird,gull\n2.heic,bird,tern")),
                 "1.jpg:gull 2.heic:tern |");
        VERIFY_CONTAINS(notesOn(scratch("e.csv")), "column “path”, and labels in “label”");
        QCOMPARE(outlineOf(writeFile("f.csv", "name,path,label\nfirst,1.jpg,gull")), "1.jpg:gull |");
        QCOMPARE(outlineOf(writeFile("g.csv", "name,path,label\nold.jpg,1.jpg,gull")), "1.jpg:gull |");
        QCOMPARE(outlineOf(writeFile("h.csv", "1.jpg,train\n2.jpg,train\n3.jpg,bus")),
                 "1.jpg:train 2.jpg:train 3.jpg:bus |");
        VERIFY_CONTAINS(failureOf([] { outlineOf(writeFile("book.xlsx", "PK\x03\x04\x14\xff")); }), "workbook");
        VERIFY_CONTAINS(failureOf([] { outlineOf(writeFile("excel.csv", "1.jpg,caf\xe9\n")); }), "Save it as UTF-8");
    }

    void aSplitMeansTheSameInFoldersAndInATable() {
        const QString both = "1.jpg:a | 2.jpg:a 3.jpg:a";
        QCOMPARE(outlineOf(folderOf("three", {"train/a/1.jpg", "test/a/2.jpg", "val/a/3.jpg"})), both);
        QCOMPARE(outlineOf(writeFile("three.csv", "1.jpg,a,train\n2.jpg,a,test\n3.jpg,a,val")), both);
        for (const char* path : {"three", "three.csv"})
            VERIFY_CONTAINS(notesOn(scratch(path)), "For training: train. For testing: test, val.");
        const QString split = "1.jpg:a | 2.jpg:a";
        for (const auto& [train, test] : {std::pair<QString, QString>("train", "eval"),
                                          {"train", "dev"},
                                          {"Training_Data", "Testing_Data"},
                                          {"train2017", "val2017"},
                                          {"seg_train/seg_train", "seg_test/seg_test"},
                                          {"all/TrainSet", "all/TestSet"}}) {
            QCOMPARE(
                outlineOf(folderOf("by-" + test.right(4) + train.right(4), {train + "/a/1.jpg", test + "/a/2.jpg"})),
                split);
            QCOMPARE(outlineOf(
                         writeFile("named.csv", ("file,label,usage\n1.jpg,a," + train + "\n2.jpg,a," + test).toUtf8())),
                     split);
        }
        QCOMPARE(outlineOf(writeFile("flag.csv", "file,label,is_train\n1.jpg,a,1\n2.jpg,a,0")), split);
        QCOMPARE(outlineOf(writeFile("flag.csv", "file,is_valid,kind\n1.jpg,False,a\n2.jpg,True,a")), split);
        QCOMPARE(outlineOf(folderOf("things", {"train/1.jpg", "test_tube/2.jpg", "bus/3.jpg"})),
                 "3.jpg:bus 2.jpg:test_tube 1.jpg:train |");
    }

    void noPhotoVanishesFromClassFolders() {
        const QString root = folderOf(
            "deep", {"a/2021/may/1.jpg", "a/2.jpg", "b/3.HEIC", "b/4.avif", "c/5.nef", "6.jpg", "a/notes.txt"});
        QVERIFY(QFile::link(root, root + "/a/loop"));
        QCOMPARE(outlineOf(root), "2.jpg:a 1.jpg:a 3.HEIC:b 4.avif:b |");
        const std::vector<LeftOut> leftOut = readDataset(root.toStdString(), {}).leftOut;
        QCOMPARE(leftOut.size(), 2);
        QCOMPARE(qt(leftOut[0].path), root + "/6.jpg");
        QCOMPARE(qt(leftOut[1].path), root + "/c/5.nef");
        VERIFY_CONTAINS(notesOn(root), "deep/c holds no photos");
        QCOMPARE(readDataset(folderOf("contest", {"train/a/1.jpg", "test/2.jpg"}).toStdString(), {}).leftOut.size(), 1);
    }

    void spellingsOfOneClassAreOneClass() {
        QCOMPARE(outlineOf(writeFile("spelt.csv",
                                     "1.jpg,rusty\n2.jpg,Rusty\n3.jpg,café\n4.jpg,cafe\xcc\x81\n5.jpg,a\n6.jpg,A")),
                 "1.jpg:rusty 2.jpg:rusty 3.jpg:café 4.jpg:café 5.jpg:a 6.jpg:A |");
        QCOMPARE(outlineOf(writeFile("numbers.csv", "1.jpg,7\n2.jpg,7.0\n3.jpg,７\n4.jpg,7.1\n5.jpg,7.10")),
                 "1.jpg:7 2.jpg:7 3.jpg:7 4.jpg:7.1 5.jpg:7.10 |");
        for (const QByteArray missing : {"NaN", "#N/A", "#REF!"})
            VERIFY_CONTAINS(failureOf([&] { outlineOf(writeFile("gap.csv", "1.jpg,a\n2.jpg," + missing)); }),
                            "needs a path, a label");
        VERIFY_CONTAINS(notesOn(scratch("spelt.csv")), "“Rusty” is taken for the class “rusty”");
    }

    void stanfordCarsIsReadAsItsMirrorsHaveIt() {
        const QString root = folderOf("kaggle", {"cars_train/cars_train/00001.jpg", "cars_test/cars_test/00001.jpg"});
        VERIFY_CONTAINS(failureOf([&] { outlineOf(root); }), "no folders of classes");
        writeFile("kaggle/cars_annos.mat", readFile(TEST_DATA "/cars/devkit/cars_meta.mat"));
        VERIFY_CONTAINS(failureOf([&] { outlineOf(root); }), "add cars_train_annos.mat");
        writeFile("kaggle/cars_train_annos.mat", readFile(TEST_DATA "/cars/devkit/cars_train_annos.mat"));
        VERIFY_CONTAINS(notesOn(root), "not those of the official split");
        writeFile("kaggle/cars_test_annos_withlabels.mat", readFile(TEST_DATA "/cars/cars_test_annos_withlabels.mat"));
        QCOMPARE(outlineOf(root), outlineOf(TEST_DATA "/cars"));
        QVERIFY(QFile::exists(qt(readDataset(root.toStdString(), {}).test.at(0).path)));
    }

    void aDrawnSplitIsStratifiedSeededAndByContent() {
        const auto nameOf = [](const char* pattern, int i) {
            return scratch(QString(pattern).arg(i < 20 ? "train" : "bus").arg(i));
        };
        for (int i = 0; i < 30; ++i) {
            QImage image = seededImage(i, {40, 80});
            if (i % 3 == 0) // These begin alike.
                QPainter(&image).fillRect(0, 0, 40, 40, Qt::white);
            image.save(nameOf("plain/%1/%2.jpg", i));
        }
        const Dataset dataset = readDataset(scratch("plain").toStdString(), 0);
        QCOMPARE(dataset.classes, (std::vector<std::string>{"bus", "train"}));
        QCOMPARE(std::ranges::count(dataset.test, 0, &Sample::label), 2);
        QCOMPARE(std::ranges::count(dataset.test, 1, &Sample::label), 4);
        QVERIFY(identitiesIn(readDataset(scratch("plain").toStdString(), 1).test) != identitiesIn(dataset.test));
        for (int i = 0; i < 30; ++i) {
            const QImage image(nameOf("plain/%1/%2.jpg", i));
            QVERIFY(image.save(nameOf("messy/%1/x%2.bmp", i)));
            QVERIFY(QFile::copy(nameOf("plain/%1/%2.jpg", i), nameOf("messy/%1/x%2 - Copy.jpg", i)));
        }
        const Dataset messy = readDataset(scratch("messy").toStdString(), 0);
        QCOMPARE(identitiesIn(messy.test), identitiesIn(dataset.test));
        QCOMPARE(identitiesIn(messy.train), identitiesIn(dataset.train));
        QCOMPARE(messy.leftOut.size(), 30);
        VERIFY_CONTAINS(qt(messy.leftOut[0].path), "Copy");
    }
};

const Suite datasetsSuite("datasets", make<DatasetsTest>);

} // namespace rootscope::testing

#include "datasets_test.moc"
