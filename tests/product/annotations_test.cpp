#include "engine/analysis/map_measures.h"
#include "engine/io/catalog.h"
#include "tests/support/fixtures.h"

#include <QDir>

namespace rootscope::testing {
namespace {

using Boxes = std::vector<Annotation::Box>;

Annotation firstIn(const QString& path) {
    return readListedCatalog(path.toStdString()).value_or(Catalog()).photos.at(0).annotation;
}

} // namespace

class AnnotationsTest : public QObject {
    Q_OBJECT

private slots:
    void thePublishedLayoutsAreRead() {
        QCOMPARE(firstIn(tinyCub("cub")), (Annotation{{{0, 0, 120, 160}}, {{30, 20}}}));
        writeFile("air/images_variant_trainval.txt", "0000012 Cessna 172\n");
        writeFile("air/images_variant_test.txt", "0000034 A320\n");
        writeFile("air/images_box.txt", "0000034 5 5 9 9\r\n12 1 11 100 50\r\n");
        QCOMPARE(firstIn(scratch("air")).boxes, (Boxes{{0, 10, 100, 50}}));
        QCOMPARE(firstIn(TEST_DATA "/cars").boxes, (Boxes{{0, 115, 569, 375}}));

        writeFile("cub/bounding_boxes.txt", "1 0 0 120\n");
        VERIFY_CONTAINS(failureOf([] { firstIn(scratch("cub")); }), "bounding_boxes.txt");
        QCOMPARE(runHere(QStringList{"train", "cub", "--out", "head", "--dimension", "16"} + smallOptions()).status, 0);
    }

    void aBoxIsTheSameInEachFormOfTable_data() {
        QTest::addColumn<QByteArray>("table");
        QTest::newRow("size") << QByteArray("path,x,y,width,height\na.png,60,40,120,80\n");
        QTest::newRow("corners") << QByteArray(
            "filename,width,height,class,xmin,ymin,xmax,ymax\na.png,240,160,gull,60,40,180,120");
        QTest::newRow("units") << QByteArray("path,x,y,width,height\n,px,px,px,px\na.png,60,40,120,80\n");
        QTest::newRow("centre") << QByteArray("image,x_center,y_center,w,h\na.png,0.5,0.5,0.5,0.5");
        QTest::newRow("prefix") << QByteArray(
            "file,width,height,bbox_x,bbox_y,bbox_width,bbox_height\na.png,240,160,60,40,120,80");
        QTest::newRow("spreadsheet") << QByteArray(
            "\xEF\xBB\xBF"
            "File;Left;Top;Right;Bottom\r\na.png;0,25;0,25;0,75;0,75\r\n;;;;\r\n");
    }

    void aBoxIsTheSameInEachFormOfTable() {
        QFETCH(QByteArray, table);
        QCOMPARE(firstIn(writeFile("boxes.csv", table)).inFractionsOf(240, 160).boxes,
                 (Boxes{{0.25, 0.25, 0.75, 0.75}}));
    }

    void slipsInATableAreNamed() {
        const auto failureWith = [](const QByteArray& table) {
            Catalog catalog{{{seededPhoto("x/a.png", 1).toStdString()}, {seededPhoto("y/a.png", 2).toStdString()}}};
            return failureOf([&] { addAnnotations(catalog, writeFile("slip.csv", table).toStdString()); });
        };
        QCOMPARE(failureWith("file,x,y,w,h\nx/a.png,1,1,5,5\ny/a.png,,,,"), "");
        VERIFY_CONTAINS(failureWith("file,x1,y1,x2,y2\nx/a.png,60,40,20,80"), "gives no box");
        VERIFY_CONTAINS(failureWith("file,x,y,w,h\nx/a.png,1,one,5,5"), "gives no box");
        VERIFY_CONTAINS(failureWith("file;x;y;w;h\nx/a.png;10;10;1.200;500"), "separator of thousands");
        QCOMPARE(failureWith("file;x;y;w;h\nx/a.png;1.200;10.125;50;500"), "");
        VERIFY_CONTAINS(failureWith("x/a.png,1,1,5,5"), "No boxes were found");
        VERIFY_CONTAINS(failureWith("file,x,y,w,h\na.png,1,1,5,5"), "Several photos are named a.png");
        VERIFY_CONTAINS(failureWith("file,x,y,w,h\nb.png,1,1,5,5"), "none of these photos");
        QCOMPARE(firstIn(writeFile("two.csv", "file,x,y,w,h\na.png,1,1,5,5\na.png,9,9,5,5")).boxes.size(), 2);
    }

    void mapsAreMeasuredAgainstThem() {
        const std::vector<float> map{1, 2, 3, 4, 5, 6, 7, 8, 10, 9}; // Its 80th percentile is 8.2.
        const Annotation annotation{{{0.2, 0.5, 0.75, 1}}, {{0.7, 0.9}, {1, 1}, {0.5, 0.9}, {0.1, 0.1}}, false};
        const Localization whole = localizationOf(map, 5, {}, annotation);
        QCOMPARE(whole.pointing, 1.0);
        QCOMPARE(whole.boxShare, 25.0 / 55);
        QCOMPARE(whole.parts, 0.5);
        const Localization right = localizationOf(map, 5, {0.6, 0, 0.4, 1}, annotation);
        QCOMPARE(right.pointing, 0.0);
        QCOMPARE(right.boxShare, 13.0 / 55);
        QCOMPARE(right.parts, 0.5); // Of the two that it lies over.
        QVERIFY(std::isnan(localizationOf(map, 5, {}, {}).pointing));
        QVERIFY(std::isnan(localizationOf({1, 1}, 2, {}, annotation).parts));
    }

    void aFigureKeepsThemWithoutTheDataSet() {
        const QStringList figure =
            QStringList{"figure", tinyCub("kept") + "/images/001.Gull/1.png", "--dpi", "60"} + smallOptions();
        QCOMPARE(runHere(figure + QStringList{"--out", "bare.png"}).status, 0);
        QCOMPARE(runHere(figure + QStringList{"--out", "marked.png", "--annotations", "kept"}).status, 0);
        QVERIFY(QImage(scratch("marked.png")) != QImage(scratch("bare.png")));
        QVERIFY(QDir(scratch("kept/parts")).removeRecursively());
        QCOMPARE(runHere({"figure", "marked.png", "--out", "again.png"}).status, 0);
        QCOMPARE(QImage(scratch("again.png")), QImage(scratch("marked.png")));
        QCOMPARE(runHere({"figure", "marked.png", "--out", "again.png", "--no-annotate"}).status, 0);
        QCOMPARE(QImage(scratch("again.png")), QImage(scratch("bare.png")));
    }
};

const Suite annotationsSuite("annotations", make<AnnotationsTest>);

} // namespace rootscope::testing

#include "annotations_test.moc"
