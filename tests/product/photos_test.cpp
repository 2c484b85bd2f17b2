#include "app/compose/results.h"
#include "app/failure.h"
#include "tests/support/fixtures.h"
#include "tests/support/photo_writers.h"

#include <QBuffer>
#include <QtEndian>

#include <libdeflate.h>

namespace rootscope::testing {
namespace {

QByteArray encoded(const QImage& image, const char* format) {
    QBuffer buffer;
    image.save(&buffer, format, 100);
    return buffer.data();
}

QByteArray pngChunk(const QByteArray& name, const QByteArray& content) {
    const auto bigEndian = [](quint32 value) {
        return QByteArray::fromHex(QByteArray::number(value, 16).rightJustified(8, '0'));
    };
    const QByteArray body = name + content;
    return bigEndian(content.size()) + body + bigEndian(libdeflate_crc32(0, body.data(), body.size()));
}

/// Three different ramps, in a size that fills no whole number of strips or tiles.
QImage ramps(bool grey = false) {
    QImage image(52, 37, QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, grey ? qRgb(5 * x, 5 * x, 5 * x) : qRgb(5 * x, 7 * y, x + y));
    }
    return image;
}

QImage shown(const QByteArray& file) {
    return imageOf(decodePhoto(writeFile("photo", file).toStdString()));
}

QString notesOn(const QByteArray& file) {
    QStringList notes;
    std::ranges::transform(decodePhoto(writeFile("photo", file).toStdString()).notes, std::back_inserter(notes),
                           translated);
    return notes.join(' ');
}

/// In levels.
int largestDifference(const QImage& first, const QImage& second) {
    if (first.size() != second.size())
        return 255;
    int largest = 0;
    for (qsizetype i = 0; i < first.sizeInBytes(); ++i)
        largest = std::max(largest, std::abs(first.constBits()[i] - second.constBits()[i]));
    return largest;
}

} // namespace

class PhotosTest : public QObject {
    Q_OBJECT

private slots:
    void everySampleFormatAndLayoutOfTiffGivesTheSamePixels() {
        const std::vector<TiffLayout> formats{{},
                                              {.bits = 16, .scale = 257},
                                              {.bits = 32, .scale = 16'843'009},
                                              {.bits = 16, .format = SAMPLEFORMAT_INT, .scale = 128.498},
                                              {.bits = 32, .format = SAMPLEFORMAT_INT, .scale = 100, .offset = -9000},
                                              {.bits = 16, .format = SAMPLEFORMAT_IEEEFP, .scale = 1 / 255.0},
                                              {.bits = 32, .format = SAMPLEFORMAT_IEEEFP, .scale = 1 / 255.0},
                                              {.bits = 32, .format = SAMPLEFORMAT_IEEEFP},
                                              {.bits = 64, .format = SAMPLEFORMAT_IEEEFP, .scale = 1e-3, .offset = 7}};
        for (TiffLayout layout : formats) {
            for (int variant = 0; variant < 16; ++variant) {
                layout.planar = (variant & 1) != 0;
                layout.tiled = (variant & 2) != 0;
                layout.bigEndian = (variant & 4) != 0;
                const bool grey = (variant & 8) != 0;
                layout.photometric = grey ? PHOTOMETRIC_MINISBLACK : PHOTOMETRIC_RGB;
                QVERIFY2(
                    shown(tiffOf(layout, {ramps(grey)})) == ramps(grey),
                    qPrintable(
                        QString("%1 bits of format %2, variant %3").arg(layout.bits).arg(layout.format).arg(variant)));
            }
        }
        QCOMPARE(shown(tiffOf({.bits = 16, .photometric = PHOTOMETRIC_MINISWHITE, .scale = -257, .offset = 65535},
                              {ramps(true)})),
                 ramps(true));
    }

    void aRangeThatHadToBeChosenIsStated() {
        TiffLayout layout{.bits = 16, .photometric = PHOTOMETRIC_MINISBLACK, .scale = 257};
        QCOMPARE(notesOn(tiffOf(layout, {ramps(true)})), "");
        layout.scale = 16;
        QVERIFY(largestDifference(shown(tiffOf(layout, {ramps(true)})), ramps(true)) <= 1);
        VERIFY_CONTAINS(notesOn(tiffOf(layout, {ramps(true)})), "[0, 4095]");
        layout.tags = [](TIFF* tiff) { TIFFSetField(tiff, TIFFTAG_MAXSAMPLEVALUE, 8160); };
        QCOMPARE(qRed(shown(tiffOf(layout, {ramps(true)})).pixel(40, 0)), 100);
        layout.tags = [](TIFF* tiff) {
            TIFFSetField(tiff, TIFFTAG_IMAGEDESCRIPTION, "ImageJ=1.54f\nmin=100\nmax=900\n");
        };
        const QJsonValue notes = jsonOf(QStringList{"inspect", writeFile("ranged.tif", tiffOf(layout, {ramps(true)}))} +
                                        smallOptions())[0]["assumptions"];
        VERIFY_CONTAINS(notes[0].toString(), "[100, 900]");

        QImage twelve(2, 1, QImage::Format_Grayscale16);
        std::ranges::copy(std::array<quint16, 2>{0, 4095}, reinterpret_cast<quint16*>(twelve.bits()));
        QCOMPARE(shown(encoded(twelve, "png")).pixelColor(1, 0), QColor(Qt::white));
    }

    void onlyAnExtraSampleThatIsAlphaIsTakenForIt() {
        QImage image(20, 20, QImage::Format_ARGB32);
        image.fill(QColor(0, 0, 255, 51));
        for (TiffLayout layout : {TiffLayout(), {.bits = 16, .scale = 257, .planar = true}}) {
            layout.extra = EXTRASAMPLE_UNASSALPHA;
            QCOMPARE(shown(tiffOf(layout, {image})).pixelColor(3, 3), QColor(204, 204, 255));
            layout.extra = EXTRASAMPLE_UNSPECIFIED;
            QCOMPARE(shown(tiffOf(layout, {image})).pixelColor(3, 3), QColor(Qt::blue));
            VERIFY_CONTAINS(notesOn(tiffOf(layout, {image})), "Further channels");
        }
        const QImage premultiplied = image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
        QCOMPARE(shown(tiffOf({.extra = EXTRASAMPLE_ASSOCALPHA}, {premultiplied})).pixelColor(3, 3),
                 QColor(204, 204, 255));
        QCOMPARE(shown(tiffOf({.photometric = PHOTOMETRIC_MINISBLACK, .extra = EXTRASAMPLE_UNASSALPHA}, {image}))
                     .pixelColor(3, 3),
                 QColor(204, 204, 204));
    }

    void furtherPagesAreMentionedAndACompositeIsInColour() {
        QList<QImage> channels;
        for (const int shift : {0, 8, 16}) {
            QImage& channel = channels.emplace_back(ramps());
            for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(channel.bits()), channel.sizeInBytes() / 4))
                pixel <<= shift;
        }
        TiffLayout layout{.photometric = PHOTOMETRIC_MINISBLACK};
        QCOMPARE(shown(tiffOf(layout, channels)), ramps(true));
        VERIFY_CONTAINS(notesOn(tiffOf(layout, channels)), "3 pages");
        layout.tags = [](TIFF* tiff) {
            TIFFSetField(tiff, TIFFTAG_IMAGEDESCRIPTION, "ImageJ=1.54f\nchannels=3\nmode=composite\n");
        };
        QCOMPARE(shown(tiffOf(layout, channels)), ramps());
        QCOMPARE(notesOn(tiffOf(layout, channels)), "");
        VERIFY_CONTAINS(notesOn(tiffOf(layout, channels + channels)), "2 pages");
    }

    void aCompositeKeepsItsOwnColoursAndRanges() {
        QCOMPARE(shown(readFile(TEST_DATA "/composite.tif")).pixelColor(0, 0), QColor(102, 51, 153));
    }

    void whatCannotBeShownIsRefusedWithTheCause() {
        const auto refusal = [](const QByteArray& file) { return failureOf([&] { shown(file); }); };
        VERIFY_CONTAINS(refusal(tiffOf({.bits = 64, .format = SAMPLEFORMAT_COMPLEXIEEEFP}, {ramps()})), "complex");
        VERIFY_CONTAINS(refusal(tiffOf({.tags = [](TIFF* tiff) { TIFFSetField(tiff, TIFFTAG_DNGVERSION, "\1\4\0\0"); }},
                                       {ramps()})),
                        "raw");
        for (const QByteArray& file : {tiffOf({.bits = 16}, {ramps()}), heifOf(ramps(), heif_compression_HEVC),
                                       encoded(ramps().convertToFormat(QImage::Format_RGBX64), "png")})
            VERIFY_CONTAINS(refusal(file.left(file.size() * 3 / 4)), "truncated");
    }

    void noDamageToATiffCrashes() {
        QRandomGenerator random(1);
        int refused = 0;
        for (const QByteArray& whole : {tiffOf({.bits = 16, .planar = true, .tiled = true, .extra = 2}, {ramps()}),
                                        tiffOf({}, {ramps()}), readFile(TEST_DATA "/composite.tif")}) {
            for (int round = 0; round < 300; ++round) {
                QByteArray damaged = whole; // Its tags are at the end.
                damaged[whole.size() - 1 - random.bounded(std::min<qsizetype>(whole.size(), 2200)) / (1 + round % 8)] =
                    static_cast<char>(random.bounded(20));
                refused += failureOf([&] { shown(damaged); }).isEmpty() ? 0 : 1;
            }
        }
        QVERIFY(refused > 0);
    }

    void heicAndAvifOpenAloneAndInAFolder() {
        QImage image = ramps().scaled(104, 74);
        for (const auto& [name, format] :
             {std::pair("phone/a.HEIC", heif_compression_HEVC), {"phone/b.avif", heif_compression_AV1}})
            QVERIFY(largestDifference(shown(readFile(writeFile(name, heifOf(image, format)))), image) < 16);
        writeFile("phone/no-ending", readFile(scratch("phone/a.HEIC")));
        writeFile("phone/d.cr3", "x");
        const Outcome outcome = runHere(QStringList{"inspect", "phone"} + smallOptions());
        QCOMPARE(outcome.out.count("Effective rank"), 3);
        VERIFY_CONTAINS(outcome.errors, "d.cr3: Left out.");
    }

    void aPngOrWebpIsTurnedAsAJpegIs() {
        const QImage image = seededImage(1, {64, 32});
        for (char orientation = 1; orientation <= 8; ++orientation) {
            const QByteArray exif = QByteArray::fromHex("4d4d002a00000008000101120003000000010000000000000000")
                                        .replace(19, 1, &orientation, 1);
            const auto decoded = [&](const QByteArray& bytes) {
                return imageOf(decodePhoto(writeFile("oriented", bytes).toStdString()));
            };
            QByteArray jpeg = encoded(image, "jpeg");
            const QImage pixels = QImage::fromData(jpeg);
            const QImage expected = decoded(jpeg.insert(2, QByteArray::fromHex("ffe10022457869660000") + exif));
            QCOMPARE(expected.width(), orientation > 4 ? 32 : 64);
            QCOMPARE(decoded(encoded(pixels, "png").insert(33, pngChunk("eXIf", exif))), expected);
            QByteArray webp = encoded(pixels, "webp") + "EXIF" + QByteArray::fromHex("1a000000") + exif;
            qToLittleEndian<quint32>(webp.size() - 8, webp.data() + 4);
            QCOMPARE(decoded(webp), expected);
            QCOMPARE(shown(tiffOf({.orientation = static_cast<uint16_t>(orientation)}, {pixels})), expected);
        }
    }

    void aDeepPngWithATransparentColourIsWhiteThere() {
        QImage image(4, 1, QImage::Format_RGBX64);
        image.fill(QColor(Qt::blue));
        image.setPixelColor(1, 0, Qt::red);
        const QByteArray png = encoded(image, "png").insert(33, pngChunk("tRNS", QByteArray::fromHex("ffff00000000")));
        const Bitmap photo = decodePhoto(writeFile("keyed.png", png).toStdString());
        QCOMPARE(std::vector(photo.pixels.get(), photo.pixels.get() + 4),
                 (std::vector<uint32_t>{0xff0000ff, 0xffffffff, 0xff0000ff, 0xff0000ff}));
    }
};

const Suite photosSuite("photos", make<PhotosTest>);

} // namespace rootscope::testing

#include "photos_test.moc"
