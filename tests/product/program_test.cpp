// What the program does around the engine and Qt.
#include "tests/support/fixtures.h"
#include "widgets/figure/formats.h"

namespace rootscope::testing {

class ProgramTest : public QObject {
    Q_OBJECT

private slots:
    void librariesSpeakOnlyWhenAskedTo() {
        const QString photo = writeFile("cut.png", readFile(seededPhoto("whole.png", 1)).left(300));
        const QStringList words = QStringList{"inspect", photo} + smallOptions();
        const QStringList qtComplains{"QT_DEBUG_PLUGINS=1"};
        const QString quiet = run(words, qtComplains).errors;
        QVERIFY2(quiet.count('\n') == 1, qPrintable(quiet));
        const QString verbose = run(words + QStringList{"--verbose"}, qtComplains).errors;
        VERIFY_CONTAINS(verbose, "libpng");
        VERIFY_CONTAINS(verbose, "qt.core.plugin");
        VERIFY_CONTAINS(verbose, quiet);
    }

    void aPdfHoldsEachPictureOnceAndWhole() {
        const QImage photo =
            QImage(seededPhoto("photo.png", 2)).copy(0, 0, 37, 21).convertToFormat(QImage::Format_RGB32);
        const QList<QImage> pictures{photo, photo.convertToFormat(QImage::Format_Grayscale8), photo.copy(0, 0, 1, 1)};
        Sheet sheet{{200, 100}};
        for (const QImage& picture : pictures + pictures)
            sheet.drawing.marks.emplace_back(Raster{{10, 10, 50, 40}, picture, 0.5});
        QBuffer buffer;
        buffer.open(QBuffer::WriteOnly);
        PdfDocument document(buffer, "mark");
        document.addPage(sheet);
        document.addPage(sheet);
        document.finish();

        const QByteArray pdf = buffer.data();
        QCOMPARE(pdf.count("/Subtype /Image"), 2 * pictures.size());
        // Readers mend a wrong table of objects in silence, so it is checked here.
        const QList<QByteArray> table =
            pdf.mid(pdf.mid(pdf.lastIndexOf("startxref") + 10).split(' ')[0].toInt()).split('\n');
        QCOMPARE(table[0], "xref");
        for (int object = 1; object < table[1].mid(2).trimmed().toInt(); ++object)
            QVERIFY(pdf.mid(table[2 + object].left(10).toInt()).startsWith(QByteArray::number(object) + " 0 obj"));
        QCOMPARE(run({"-png", writeFile("pictures.pdf", pdf), scratch("pictures/p")}, {}, "pdfimages").errors, "");
        for (int drawn = 0; drawn < 4 * pictures.size(); ++drawn)
            QCOMPARE(
                QImage(scratch(QString::asprintf("pictures/p-%03d.png", drawn))).convertToFormat(QImage::Format_RGB32),
                pictures[drawn % pictures.size()].convertToFormat(QImage::Format_RGB32));
    }
};

const Suite process("program", make<ProgramTest>);

} // namespace rootscope::testing

#include "program_test.moc"
