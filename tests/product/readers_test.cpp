#include "engine/io/class_names.h"
#include "engine/io/datasets.h"
#include "engine/io/folders.h"
#include "engine/io/model_files.h"
#include "engine/io/npy.h"
#include "tests/support/fixtures.h"

#include <QtEndian>

namespace rootscope::testing {
namespace {

QByteArray npyWith(const QByteArray& header, const QByteArray& data) {
    return QByteArray("\x93NUMPY\1\0", 8) + static_cast<char>(header.size()) + '\0' + header + data;
}

QStringList namesIn(const QString& file, const QByteArray& text) {
    QStringList names;
    for (const std::string& name : readClassNames(writeFile(file, text).toStdString(), 3))
        names << QString::fromStdString(name);
    return names;
}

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
    return outline(readDataset(path.toStdString(), 0));
}

} // namespace

class ReadersTest : public QObject {
    Q_OBJECT

private slots:
    void npyInAnyOrderAndWidthIsTheSame() {
        const Array expected{{2, 3}, {1, 2, 3, 4, 5, 6}};
        QCOMPARE(decodeNpy(encodeNpy(expected)), expected);
        QByteArray doubles;
        QByteArray halves;
        for (const double value : {1, 4, 2, 5, 3, 6}) {
            const double big = qToBigEndian(value);
            const qfloat16 half(static_cast<float>(value));
            doubles.append(reinterpret_cast<const char*>(&big), 8);
            halves.append(reinterpret_cast<const char*>(&half), 2);
        }
        QCOMPARE(decodeNpy(npyWith("{'descr': '>f8', 'fortran_order': True, 'shape': (2, 3)}", doubles).toStdString()),
                 expected);
        QCOMPARE(decodeNpy(npyWith("{'shape': (2L, 3L), 'fortran_order': True, 'descr': '<f2'}", halves).toStdString()),
                 expected);
    }

    void absurdHeadersAreRefusedWithTheCause() {
        const auto npy = [](const QByteArray& type, const QByteArray& shape) {
            return failureOf([&] {
                decodeNpy(npyWith("{'descr': '" + type + "', 'fortran_order': False, 'shape': (" + shape + ")}", "1234")
                              .toStdString());
            });
        };
        VERIFY_CONTAINS(npy("<f4", "99999999999, 99999999999"), "limit");
        VERIFY_CONTAINS(npy("<f4", "2,"), "truncated");
        VERIFY_CONTAINS(npy("|O", "1,"), "float32");
        VERIFY_CONTAINS(failureOf([] { decodeSafetensors(std::string(8, '\x7f') + "{}"); }), "claims");
    }

    void checkpointsOfRealPyTorchOpenAndRunNothing() {
        for (const char* name : {"zip", "protocol4", "legacy"}) {
            WeightFile file = readWeights({{std::string(TEST_DATA "/") + name + ".pth"}});
            QCOMPARE(file.metadata["arch"], "resnet50");
            QCOMPARE(file.tensors.size(), 10);
            QVERIFY(file.tensors.contains("state_dict.module.norm.running_var"));
            QVERIFY(file.tensors["state_dict.half"].type == ElementType::Float16 &&
                    file.tensors["state_dict.brain"].type == ElementType::BFloat16);
            QCOMPARE(qFromUnaligned<double>(file.tensors["state_dict.wide"].bytes.data() + 23 * 8), 23.0);
            QCOMPARE(qFromUnaligned<float>(file.tensors["parameter"].bytes.data()), 1.0F);
            const StoredTensor& view = file.tensors["state_dict.view"];
            QCOMPARE(view.shape, (std::vector<int64_t>{2, 3}));
            QCOMPARE(view.strides, (std::vector<int64_t>{2, 4}));
            QCOMPARE(qFromUnaligned<float>(view.bytes.data()), 13.0F);
        }
        QVERIFY(!QFile::exists("rootscope-ran-a-pickle"));
    }

    void everyCutIsRefusedAndNoDamageCrashes() {
        const std::string values(16, 0);
        const std::vector<std::pair<std::string, std::function<void(std::string_view)>>> readers{
            {encodeNpy({{2, 2}, {1, 2, 3, 4}}), decodeNpy},
            {encodeSafetensors({{{"w", {.shape = {2, 2}, .bytes = values}}}}), decodeSafetensors},
            {readFile(TEST_DATA "/legacy.pth").toStdString(), decodeLegacyCheckpoint},
            {readFile(TEST_DATA "/zip.pth").toStdString(), decodeZipCheckpoint}};
        QRandomGenerator random(1);
        const auto refuses = [](const auto& read, const std::string& bytes) {
            try {
                read(bytes);
                return false;
            } catch (const Error&) { // Any other kind ends the test.
                return true;
            }
        };
        for (const auto& [whole, read] : readers) {
            QVERIFY(!refuses(read, whole));
            for (int round = 0; round < 150; ++round) {
                const int kept = random.bounded(static_cast<int>(whole.size()));
                QVERIFY2(refuses(read, whole.substr(0, kept)),
                         qPrintable(QString("%1 of %2 bytes").arg(kept).arg(whole.size())));
                std::string damaged = whole;
                damaged[random.bounded(static_cast<int>(whole.size()))] = static_cast<char>(random.generate());
                refuses(read, damaged);
            }
        }
    }

    void classNamesSurviveEveryWayOfSavingThem() {
        const QStringList names{"tench, a fish", "café", "=1+1"};
        QCOMPARE(namesIn("a.txt", "tench, a fish\ncafé\n=1+1"), names);
        QCOMPARE(namesIn("b.txt", "\xEF\xBB\xBF"
                                  "1 tench, a fish\r\n\r\n3 =1+1\r\n2 café\r\n"),
                 names);
        QCOMPARE(
            namesIn("c.txt", QByteArray(reinterpret_cast<const char*>(u"\ufefftench, a fish\r\ncafé\r\n=1+1"), 52)),
            names);
        QCOMPARE(namesIn("d.csv", "id,name\n0,\"tench, a fish\"\n1,café\n2,=1+1\n"), names);
        QCOMPARE(namesIn("e.csv", "sep=;\nMy classes;;\nLabel;Index;\n=1+1;3;\ntench, a fish;1;\n;;\ncafé;2;\n"),
                 names);
        QCOMPARE(namesIn("f.json", R"(["tench, a fish", "café", "=1+1"])"), names);
        QCOMPARE(namesIn("g.json", R"({"=1+1": 2, "café": 1, "tench, a fish": 0})"), names);
        QCOMPARE(namesIn("h.json", R"({"0": ["n01", "tench, a fish"], "1": ["n02", "café"], "2": ["n03", "=1+1"]})"),
                 names);
        VERIFY_CONTAINS(failureOf([] { namesIn("i.txt", "a\nb\nc\nd\n"); }), "lists 4 names, but the classifier has 3");
        VERIFY_CONTAINS(failureOf([] { namesIn("k.csv", "id,name\n0,a\n1,\n2,c\n"); }), "lists 2 names");
        VERIFY_CONTAINS(failureOf([] { namesIn("j.txt", "a\ncaf\xe9\nc\n"); }), "UTF-8");
        QCOMPARE(imageNetClassNames().at(94), "hummingbird");
    }

    void foldersAreListedNaturallyWithoutClutter() {
        for (const char* name :
             {"b10.JPG", "b2.png", "A1.jpeg", "c.npy", "._b2.png", ".DS_Store", "Thumbs.db", "notes.txt"})
            writeFile(QString("listing/") + name, "x");
        seededImage(1).save(scratch("listing/d"), "jpeg");
        seededImage(1).save(scratch("listing/e.download"), "png");
        QStringList names;
        for (const std::string& path : listInputs(scratch("listing").toStdString()))
            names << QString::fromStdString(path).section('/', -1);
        QCOMPARE(names, (QStringList{"A1.jpeg", "b2.png", "b10.JPG", "c.npy", "d", "e.download"}));
    }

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

    void aDrawnSplitIsStratifiedAndSeeded() {
        for (int i = 0; i < 30; ++i)
            writeFile(QString("plain/%1/%2.jpg").arg(i < 20 ? "train" : "bus").arg(i), "x");
        const Dataset dataset = readDataset(scratch("plain").toStdString(), 0);
        QCOMPARE(dataset.classes, (std::vector<std::string>{"bus", "train"}));
        QCOMPARE(std::ranges::count(dataset.test, 0, &Sample::label), 2);
        QCOMPARE(std::ranges::count(dataset.test, 1, &Sample::label), 4);
        QVERIFY(QDir().rename(scratch("plain"), scratch("moved")));
        QCOMPARE(outlineOf(scratch("moved")), outline(dataset));
        QVERIFY(outline(readDataset(scratch("moved").toStdString(), 1)) != outline(dataset));
    }
};

const Suite readers("readers", make<ReadersTest>);

} // namespace rootscope::testing

#include "readers_test.moc"
