// Methods that users type, from the keystroke to the stored file.
#include "app/export/recipe_file.h"
#include "app/recipe/typed_methods.h"
#include "tests/support/window_driver.h"

#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSlider>

namespace rootscope::testing {
namespace {

QPlainTextEdit* editorOf(WindowDriver& ui) {
    return ui.window.findChild<QPlainTextEdit*>("definition");
}

QString editorSays(WindowDriver& ui) {
    return ui.window.findChild<QLabel*>("definition-message")->text();
}

void typeOver(WindowDriver& ui, const QString& text) {
    editorOf(ui)->selectAll();
    QTest::keyClicks(editorOf(ui), text);
    ui.settle();
}

/// A home that has kept no method.
QStringList anotherMachine() {
    return {"XDG_CONFIG_HOME=" + scratch("elsewhere/config"), "XDG_CACHE_HOME=" + scratch("elsewhere/cache")};
}

} // namespace

class OwnMethodsTest : public QObject {
    Q_OBJECT

private slots:
    void thePictureFollowsTheTypingAndOutlastsAMistake() {
        WindowDriver ui({seededPhoto("a.png", 1)});
        QVERIFY(!editorOf(ui)->isVisible());
        ui.choose("method", "exact");
        const std::vector<float> exact = ui.values("after");
        ui.choose("method", "custom");
        QVERIFY(editorOf(ui)->isVisible());
        typeOver(ui, "s");
        QCOMPARE(ui.values("after"), ui.values("before"));
        typeOver(ui, "sqrt(s)");
        QVERIFY(std::ranges::equal(ui.values("after"), exact, [](float a, float b) { return qFuzzyCompare(a, b); }));

        const std::vector<float> last = ui.values("after");
        QTest::keyClicks(editorOf(ui), " + sigma");
        ui.choose("colormap", "magma");
        QCOMPARE(editorOf(ui)->extraSelections().value(0).cursor.selectedText(), "sigma");
        VERIFY_CONTAINS(editorSays(ui), "sigma is not s");
        QCOMPARE(ui.shown().setting.method.function, "sqrt(s) + s"); // The last that made sense on the way.
        typeOver(ui, "sqrt(s)");
        editorOf(ui)->insertPlainText(" - 1e9");
        VERIFY_CONTAINS(editorSays(ui), "gives -1e+09 at s = ");
        QCOMPARE(ui.values("after"), last);
        QCOMPARE(ui.message(), "");
    }

    void theSliderScrubsTheNamedParameter() {
        WindowDriver ui({seededPhoto("a.png", 1)});
        ui.choose("method", "maxexp");
        auto* slider = ui.window.findChild<QSlider*>("scrubber");
        QCOMPARE(slider->accessibleName(), "eta");
        const std::vector<float> preset = ui.values("after");
        slider->setValue(100);
        VERIFY_CONTAINS(editorOf(ui)->toPlainText(), QRegularExpression("^MaxExp: .*eta = 1000 in 1\\.\\.1000$"));
        QVERIFY(ui.values("after") != preset);

        typeOver(ui, "s - t*s1; t = 0");
        slider->setValue(50);
        VERIFY_CONTAINS(ui.message(), "The function gives -");
        QCOMPARE(editorOf(ui)->toPlainText(), "s - t*s1; t = 0");
    }

    void everyViewTakesBothKinds() {
        WindowDriver ui({seededPhoto("a.png", 1)});
        Session& session = ui.window.workspace().session;
        ui.choose("method", "polar");
        typeOver(ui, "{50%}: 2,-1,0; 3,-2,0"); // It is refused some steps further on.
        QCOMPARE(ui.shown().setting.method.iterations, 2);
        session.edit({}, [](Recipe& recipe) { recipe.settings.push_back(recipe.settings[0]); });
        for (const char* method : {"polar", "custom"}) {
            ui.choose("method", method);
            for (const Choice& view : session.options().find("template")->field.choices) {
                session.set("template", view.value);
                ui.settle();
                QCOMPARE(ui.message(), "");
                QCOMPARE(ui.window.workspace().explorer.shown().composition.view, view.value);
            }
        }
    }

    void aScheduleIsFittedToThePhotosInTheList() {
        tintedClasses("fitted", 2, 0);
        WindowDriver ui({scratch("fitted/red")});
        ui.choose("method", "muon");
        ui.window.findChild<QPushButton*>("fit-schedule")->click();
        ui.settle();
        VERIFY_CONTAINS(editorSays(ui), "Photos fitted to: 2");
        const QJsonObject fitted =
            jsonOf(QStringList{"fit", "fitted/red", "--test", "fitted/blue"} + smallOptions()).object();
        QCOMPARE(editorOf(ui)->toPlainText(), fitted["coefficients"].toString());
        const QJsonValue errors = fitted["errors"];
        QCOMPARE(errors[3]["method"].toString(), "pseudo-root");
        QVERIFY(errors[0]["error"].toDouble() < errors[3]["error"].toDouble() / 2);
        QVERIFY(errors[0]["products"].toInt() <= errors[3]["products"].toInt());
    }

    void aKeptMethodTravelsInHeadsAndFigures() {
        const QString text = "Mine & 100%: log(1+a*s); a = 3";
        {
            WindowDriver ui({seededPhoto("a.png", 1)});
            ui.choose("method", "custom");
            typeOver(ui, "log(1+a*s); a = 3");
            auto* menu = ui.window.findChild<QMenu*>("kept-methods");
            emit menu->aboutToShow();
            QTimer::singleShot(0, [] {
                auto* dialog = qobject_cast<QInputDialog*>(QApplication::activeModalWidget());
                dialog->setTextValue("Mine & 100%");
                dialog->accept();
            });
            menu->actions().at(menu->actions().size() - 2)->trigger();
            QCOMPARE(editorOf(ui)->toPlainText(), text);
        }
        const QStringList mine{"--method", "custom", "--function", "Mine & 100%"};
        tintedClasses("set", 5, 0, 20);
        const Outcome trained = runHere(QStringList{"train", "set", "--out", "own.safetensors", "--dimension", "64",
                                                    "--fine-tune", "--hold-out", "0", "--epochs", "1"} +
                                        mine + smallOptions());
        QVERIFY2(trained.status == 0, qPrintable(trained.errors));
        const QStringList inspect{"inspect", "a.png", "--head", "own.safetensors", "--device", "cpu", "--json"};
        const Outcome there = run(inspect, anotherMachine());
        QCOMPARE(QJsonDocument::fromJson(there.out.toUtf8())[0]["definition"].toString(), text);
        QCOMPARE(there.out, runHere(inspect).out);
        QCOMPARE(run(QStringList{"inspect", "a.png"} + mine + smallOptions(), anotherMachine()).status, 2);

        const Outcome drawn =
            runHere(QStringList{"figure", "a.png", "--template", "methods", "--function", "s/(s+s1)", "--method",
                                "polar", "--coefficients", "2,-1.5,0.5", "--out", "three.png", "--latex", "three.tex"} +
                    mine + smallOptions());
        QVERIFY2(drawn.status == 0, qPrintable(drawn.errors));
        QCOMPARE(readRecipe(scratch("three.png")).value().recipe.settings.size(), 3);
        VERIFY_CONTAINS(readFile(scratch("three.tex")),
                        R"(Mine \& 100\%, each singular value s replaced by log(1+a*s), a = 3)");
        QCOMPARE(run({"figure", "three.png", "--out", "again.png"}, anotherMachine()).errors, "");
        QCOMPARE(QImage(scratch("again.png")), QImage(scratch("three.png")));
        forgetMethod("Mine & 100%");
        QVERIFY(keptMethods().empty());
    }

    void severalStandInOneTable() {
        tintedClasses("set", 5, 0, 20);
        const QJsonArray rows = jsonOf(QStringList{"compare",    "set",      "--method",  "custom",     "--method",
                                                   "exact",      "--method", "maxexp",    "--function", "A: sqrt(s)",
                                                   "--function", "A: s^2",   "--pooling", "ts",         "--dimension",
                                                   "64",         "--seeds",  "1",         "--latex",    "table.tex"} +
                                       smallOptions())
                                    .array();
        QCOMPARE(rows.size(), 4);
        QCOMPARE(rows[0]["accuracy"], rows[2]["accuracy"]);
        VERIFY_CONTAINS(readFile(scratch("table.tex")), R"(A, s\textasciicircum{}2 & )");
    }

    void aReceivedFormulaCanOnlyCompute_data() {
        QTest::addColumn<QString>("function");
        QTest::addColumn<QString>("reason");
        QTest::newRow("long") << "s" + QString("+s").repeated(100'000) << "longer than 500";
        QTest::newRow("deep") << QString(200, '(') + 's' + QString(200, ')') << "nested";
        QTest::newRow("TeX") << R"(s \input{other})"
                             << "cannot be read";
        QTest::newRow("negative") << "-s"
                                  << "gives -";
    }

    void aReceivedFormulaCanOnlyCompute() {
        QFETCH(QString, function);
        QFETCH(QString, reason);
        Recipe recipe = smallRecipe({seededPhoto("a.png", 1)}, "before-after");
        recipe.settings[0].method = {.name = "custom", .function = function.toStdString()};
        writeFile("received.rootscope", encodeRecipe(recipe, QDir(scratch(""))).toJson());
        const Outcome outcome = runHere({"figure", "received.rootscope", "--out", "received.pdf"});
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.errors, reason);
    }

    void aNameStaysText() {
        const QString name = R"(\input{x} *{b} $%1)";
        QCOMPARE(runHere(QStringList{"figure", seededPhoto("a.png", 1), "--template", "overview", "--method", "custom",
                                     "--function", name + ": s^0.3", "--out", "text.pdf", "--latex", "text.tex"} +
                         smallOptions())
                     .errors,
                 "");
        VERIFY_CONTAINS(run({"text.pdf", "-"}, {}, "pdftotext").out, name);
        VERIFY_CONTAINS(readFile(scratch("text.tex")), R"(\textbackslash{}input\{x\} *\{b\} \$\%1)");
    }
};

const Suite ownMethods("own_methods", make<OwnMethodsTest>);

} // namespace rootscope::testing

#include "own_methods_test.moc"
