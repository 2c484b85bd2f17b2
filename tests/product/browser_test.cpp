#include "app/dialogs/composer.h"
#include "app/dialogs/evaluate_dialog.h"
#include "app/dialogs/survey_dialog.h"
#include "app/export/recipe_file.h"
#include "tests/support/window_driver.h"
#include "widgets/figure/typesetting.h"
#include "widgets/panels/photo_list.h"

#include <QSlider>
#include <QTabWidget>
#include <QToolButton>

namespace rootscope::testing {
namespace {

PhotoList& listOf(WindowDriver& ui) {
    return *ui.window.findChild<PhotoList*>();
}

QString namesIn(WindowDriver& ui) {
    QStringList names;
    for (const QString& path : listOf(ui).paths())
        names << QFileInfo(path).baseName();
    return names.join(' ');
}

void pick(QWidget& within, const char* name, const QString& start) {
    auto* box = within.findChild<QComboBox*>(name);
    box->setCurrentIndex(box->findText("^ *" + start, Qt::MatchRegularExpression));
    QVERIFY2(box->currentIndex() >= 0, qPrintable(start));
    emit box->activated(box->currentIndex());
}

SurveyDialog& surveyWith(WindowDriver& ui, const QString& option = {}, const QString& values = {}) {
    ui.window.findChild<QAction*>("survey")->trigger();
    SurveyDialog& dialog = *ui.window.findChildren<SurveyDialog*>().back();
    ui.choose("sweep", option, &dialog);
    if (!values.isEmpty())
        dialog.findChild<QLineEdit*>("sweep-values")->setText(values);
    dialog.findChild<QPushButton*>("start")->click();
    ui.settle();
    return dialog;
}

Plot plotIn(const SurveyDialog& dialog, const char* canvas, const QString& id) {
    const Canvas::ShownPanel* panel = dialog.findChild<Canvas*>(canvas)->panel(id);
    return panel != nullptr ? std::get<Plot>(panel->slot.panel.content)
                            : throw std::runtime_error("no panel " + id.toStdString());
}

} // namespace

/// The list of photos, and the survey that feeds it.
class BrowserTest : public QObject {
    Q_OBJECT

    QString cub_;

private slots:
    void initTestCase() { cub_ = tinyCub("cub"); }

    void aDataSetIsListedByFolderLabelAndSplit() {
        WindowDriver ui({cub_});
        QCOMPARE(namesIn(ui), "1 2 3 4 5 6 7 8");
        QCOMPARE(ui.map("after").boxes, QList{QRectF(0, 0, 0.5, 1)});
        QCOMPARE(ui.map("after").parts, QList{QPointF(0.125, 0.125)});
        pick(listOf(ui), "photo-group", "002.Tern/");
        QCOMPARE(namesIn(ui), "5 6 7 8");
        pick(listOf(ui), "photo-group", "Test");
        QCOMPARE(namesIn(ui), "2 4 6 8");
        listOf(ui).findChild<QLineEdit*>("filter")->setText("gull");
        QCOMPARE(namesIn(ui), "2 4");
        listOf(ui).findChild<QSlider*>("photo-slider")->setValue(1);
        ui.settle();
        QVERIFY(ui.shown().source.path.ends_with("/4.png"));
        QCOMPARE(ui.map("after").boxes.size(), 1);
    }

    void aFolderBringsThoseWithinItButAPhotoOnlyItsNeighbours() {
        for (const char* name : {"tree/a.png", "tree/b.png", "tree/x/c.png", "tree/x/y/d.png"})
            seededPhoto(name, 1);
        WindowDriver ui({scratch("tree")});
        QCOMPARE(namesIn(ui), "a b c d");
        pick(listOf(ui), "photo-group", "x/");
        QCOMPARE(namesIn(ui), "c d");
        for (const auto& [opened, names] : {std::pair(scratch("tree/b.png"), "a b"),
                                            {writeFile("tree/set.csv", "file,label\nx/y/d.png,p\na.png,q\n"), "d a"}}) {
            ui.window.open({opened});
            ui.settle();
            QCOMPARE(namesIn(ui), names);
        }
    }

    void theListSortsByAMeasureAndAPointOpensItsPhoto() {
        WindowDriver ui({cub_});
        SurveyDialog& dialog = surveyWith(ui);
        dialog.findChild<QTabWidget*>()->setCurrentIndex(2);
        pick(dialog, "scatter-y", "Effective rank, after");
        const Series points = plotIn(dialog, "scatter", "scatter-effective_rank_after").series[0];
        const auto highest = std::ranges::max_element(points.y) - points.y.begin();
        const auto lowest = std::ranges::min_element(points.y) - points.y.begin();
        pick(listOf(ui), "photo-order", "Effective rank, after");
        QVERIFY(listOf(ui).paths().back().endsWith(QString("/%1.png").arg(highest + 1)));
        listOf(ui).findChild<QToolButton*>("photo-descending")->click();
        QVERIFY(listOf(ui).paths().back().endsWith(QString("/%1.png").arg(lowest + 1)));

        auto* canvas = dialog.findChild<Canvas*>("scatter");
        for (const auto photo : {highest, lowest}) {
            const QPointF place =
                canvas->panel("scatter-effective_rank_after")->frame.toPage({points.x[photo], points.y[photo]});
            QTest::mouseClick(canvas, Qt::LeftButton, {}, place.toPoint());
            ui.settle();
            QCOMPARE(QFileInfo(qt(ui.shown().source.path)).baseName(), QString::number(photo + 1));
        }
        for (const QString name : {"points.csv", "points.pdf"})
            ui.withFile(scratch(name), [&] { dialog.findChild<QPushButton*>("export-survey")->click(); });
        QCOMPARE(readFile(scratch("points.csv")).count('\n'), 9);
        VERIFY_CONTAINS(run({"points.pdf", "-"}, {}, "pdftotext").out, "Rank correlation");
    }

    void eachKindOfSweepLiesOnOneAxis_data() {
        QTest::addColumn<QString>("option");
        QTest::addColumn<QString>("values");
        QTest::addColumn<QString>("places");
        for (const char* epoch : {"first", "last"})
            QFile::copy(seededModel(epoch[0]), scratch(QString("%1/net.safetensors").arg(epoch)));
        QTest::newRow("layers") << "layer"
                                << "all"
                                << "maxpool .*layer4";
        QTest::newRow("iterations") << "iterations"
                                    << "5, 1, 20"
                                    << "^1 5 20$";
        QTest::newRow("exponents") << "exponent"
                                   << "0.25 0.5"
                                   << "^0.25 0.5$";
        QTest::newRow("methods") << "method"
                                 << "exact maxexp"
                                 << "^Exact MaxExp";
        QTest::newRow("sizes") << "size"
                               << "128 160"
                               << "^128 160$";
        QTest::newRow("checkpoints") << "model"
                                     << scratch("first/net.safetensors") + ' ' + scratch("last/net.safetensors")
                                     << "^first/net.* last/net";
    }

    void eachKindOfSweepLiesOnOneAxis() {
        QFETCH(QString, option);
        QFETCH(QString, values);
        QFETCH(QString, places);
        WindowDriver ui({cub_});
        const SurveyDialog& dialog = surveyWith(ui, option, values);
        const Plot plot = plotIn(dialog, "curves", "effective_rank");
        const Series& after = plot.series.at(0);
        QStringList shown;
        for (const double x : after.x)
            shown << (plot.x.categories.isEmpty() ? QString::number(x) : plainText(plot.x.categories.at(qRound(x))));
        VERIFY_CONTAINS(shown.join(' '), QRegularExpression(places));
        QCOMPARE(plot.series.size(), 2);
        QVERIFY(after.y.front() != after.y.back());
        QVERIFY(after.low.front() < after.y.front());
        QVERIFY(after.high.front() > after.y.front());
        const bool sameFeatures = option == "iterations" || option == "exponent" || option == "method";
        QCOMPARE(plot.series[1].y.front() == plot.series[1].y.back(), sameFeatures);
        QCOMPARE(dialog.findChild<Canvas*>("alignment")->figure().rows.empty(), sameFeatures);
        if (!sameFeatures)
            QCOMPARE(plotIn(dialog, "alignment", "cka").cells.value_or(Heatmap()).grid.width, shown.size());
    }

    void aHeadShowsWhatNormalisationFixedAndBroke() {
        tintedClasses("faint/train", 5, 0, 12);
        tintedClasses("faint/test", 12, 100, 12);
        QCOMPARE(
            runHere(QStringList{"train", "faint", "--out", "head.safetensors", "--dimension", "32"} + smallOptions())
                .status,
            0);
        QMap<bool, QStringList> changedTo;
        for (const QJsonValue photo : jsonOf({"evaluate", "faint", "--head", "head.safetensors"})["photos"].toArray()) {
            if (const bool right = photo["truth"] == photo["predicted"]; right != photo["right_before"].toBool())
                changedTo[right] << scratch(photo["input"].toString());
        }
        WindowDriver ui({seededPhoto("a.png", 1), scratch("head.safetensors")});
        ui.window.findChild<QAction*>("evaluate")->trigger();
        auto* dialog = ui.window.findChild<EvaluateDialog*>();
        dialog->findChild<QLineEdit*>("dataset")->setText(scratch("faint"));
        for (const char* button : {"start", "browse"}) {
            dialog->findChild<QPushButton*>(button)->click();
            ui.settle();
        }
        for (const bool right : {true, false}) {
            pick(listOf(ui), "photo-group", right ? "Fixed" : "Broken");
            QCOMPARE(listOf(ui).paths(), changedTo[right]);
        }
    }

    void photosAreGatheredFromAnywhere() {
        const QStringList photos{cub_ + "/images/002.Tern/6.png", seededPhoto("elsewhere/z.png", 9)};
        WindowDriver ui({photos[0]});
        ui.press(Qt::Key_G);
        ui.window.open({photos[1]});
        ui.settle();
        ui.press(Qt::Key_G);
        pick(listOf(ui), "photo-group", "Gathered");
        QCOMPARE(listOf(ui).paths(), photos);
        const QDir folder(scratch(""));
        QCOMPARE(decodeRecipe(encodeRecipe(ui.recipe(), folder, {}).toJson(), folder).recipe.gathered, photos);
        ui.press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        const Recipe composed = ui.window.findChild<Composer*>()->recipe();
        QCOMPARE(composed.sources, (std::vector<Source>{{photos[0].toStdString()}, {photos[1].toStdString()}}));
        QVERIFY(composed.annotations.contains(photos[0]));
    }
};

const Suite browserSuite("browser", make<BrowserTest>);

} // namespace rootscope::testing

#include "browser_test.moc"
