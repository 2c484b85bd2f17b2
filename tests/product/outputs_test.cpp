#include "app/dialogs/train_dialog.h"
#include "engine/io/file_kinds.h"
#include "tests/support/command_help.h"
#include "tests/support/window_driver.h"

namespace rootscope::testing {
namespace {

QStringList wordsOf(const QString& line) {
    return line.split(' ', Qt::SkipEmptyParts);
}

const QString network = " --model in/model --size 64 ";

struct Writer {
    QString command, option, arguments;
    QStringList names; ///< Of a file that the option takes; or of those that it writes into a folder.
    QStringList inputs;
};

QList<Writer> writers() {
    const QStringList model{"in/model/model.safetensors", "in/model/config.json", "in/model/README.md"};
    const QStringList ofFigure =
        model + QStringList{"in/a.png", "in/folder/b.png", "in/c.npy", "in/c.png", "in/names.txt"};
    const QStringList ofRecipe = model + QStringList{"in/old.pdf", "in/a.png", "in/head.safetensors"};
    const QStringList ofFolders = model + QStringList{"in/set/red/1.png", "in/set/notes.txt"};
    const QStringList ofTable = model + QStringList{"in/set.csv", "in/set/red/1.png"};
    const QString photos = "in/a.png in/folder in/c.npy --classes in/names.txt --template overview" + network;
    QList<Writer> all{{"inspect", "--figure", photos, {"x.pdf"}, ofFigure},
                      {"inspect", "--data", photos + "--figure spare.pdf", {"a/features.npy"}, ofFigure}};
    for (const auto& [arguments, inputs] :
         {std::pair(photos + "--page 1000mm ", ofFigure), {"in/old.pdf ", ofRecipe}}) {
        const QString id = inputs == ofFigure ? "after.a" : "after";
        all << Writer{"figure", "--out", arguments, {"x.svg"}, inputs}
            << Writer{"figure", "--latex", arguments + "--out spare.pdf", {"x.tex"}, inputs}
            << Writer{"figure", "--panels", arguments + "--out spare.pdf", {id + ".pdf"}, inputs}
            << Writer{"figure", "--data", arguments + "--out spare.pdf", {id + ".csv", id + ".npy"}, inputs};
    }
    for (const auto& [arguments, inputs] :
         {std::pair("in/set" + network, ofFolders), {"in/set.csv" + network, ofTable}}) {
        all << Writer{"train", "--out", arguments, {"x"}, inputs}
            << Writer{"compare", "--csv", arguments, {"x"}, inputs}
            << Writer{"compare", "--latex", arguments, {"x"}, inputs}
            << Writer{"compare", "--figure", arguments, {"x.pdf"}, inputs}
            << Writer{"survey", "--figure", arguments, {"x.pdf"}, inputs}
            << Writer{"survey", "--caption", arguments + "--figure spare.pdf", {"x"}, inputs};
        for (const char* option : {"--csv", "--means", "--latex"})
            all << Writer{"survey", option, arguments, {"x"}, inputs};
    }
    return all;
}

} // namespace

class OutputsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        writeFile("in/model/model.safetensors", readFile(seededModel()));
        writeFile("in/model/config.json", "{}");
        writeFile("in/model/README.md", "A model.");
        writeFile("in/names.txt", "a\nb\nc\nd\ne\nf\ng\nh\ni\nj\n");
        for (const char* name : {"in/a.png", "in/folder/b.png", "in/c.png"})
            seededPhoto(name, 1);
        featureFile("in/c.npy", {{2, 1, 2}, {1, 2, 3, 5}});
        tintedClasses("in/set", 4, 0);
        writeFile("in/set.csv", "set/red/1.png,r\nset/blue/9.png,b\n");
        writeFile("in/set/notes.txt", "Taken in May.");
        QCOMPARE(runHere(wordsOf("train in/set --out in/head.safetensors --dimension 32" + network)).status, 0);
        QCOMPARE(runHere(wordsOf("figure in/a.png --head in/head.safetensors --out in/old.pdf")).status, 0);
    }

    void noOutputOptionReplacesAnyKindOfInput() {
        const QMap<QString, QByteArray> before = filesBelow("in");
        QStringList tried;
        for (const Writer& writer : writers()) {
            tried << writer.command + ' ' + writer.option;
            const bool takesFolder = writer.option == "--data" || writer.option == "--panels";
            const auto aimedAt = [&](const QString& path) {
                return runHere(
                    wordsOf(writer.command + ' ' + writer.arguments + " --force " + writer.option + ' ' + path));
            };
            for (const QString& input : writer.inputs) {
                aimedAt(input); // Where each image gets a file of its own name, this is no fault.
                // A link gives the input a name that the option would write to.
                for (const QString& name : writer.names) {
                    QDir(scratch("links")).removeRecursively();
                    QVERIFY(QFile::link(scratch(input), scratch("links/" + name)));
                    VERIFY_CONTAINS(
                        tried.back() + ' ' + input + ": " + aimedAt(takesFolder ? "links" : "links/" + name).errors,
                        QRegularExpression("(one of the inputs|model or data set), so it is not overwritten"));
                }
                for (const QString& name : before.keys())
                    QVERIFY2(readFile(scratch("in/" + name)) == before[name], qPrintable(tried.back() + ' ' + name));
            }
        }
        for (const QString& command : commandNames()) {
            const QMap<QString, QString> options = optionsOf(command);
            for (const QString& option : options.keys("file") + options.keys("folder"))
                QVERIFY2(option == "--relocate" || tried.contains(command + ' ' + option),
                         qPrintable(command + ' ' + option));
        }
    }

    void aPatternReplacesNoPhoto() {
        const QByteArray photo = readFile(scratch("in/c.png"));
        VERIFY_CONTAINS(runHere(wordsOf("figure in/c.npy --out in/{name}.png --force")).errors, "one of the inputs");
        // What the shell makes of --out in/*.png.
        VERIFY_CONTAINS(runHere(wordsOf("figure --out in/c.png in/a.png" + network)).errors,
                        "not a figure from Rootscope");
        QCOMPARE(readFile(scratch("in/c.png")), photo);
    }

    void aFileOfAnotherKindTakesForce() {
        QCOMPARE(runHere(wordsOf("figure in/c.npy --out spare.pdf --latex float.tex")).status, 0);
        const QByteArray paper =
            "\\documentclass{article}\n\\begin{document}\n" + readFile(scratch("float.tex")) + "\\end{document}\n";
        const QString compare = "compare in/set --method average" + network;
        for (const auto& [line, path] :
             {std::pair<QString, QString>("figure in/c.npy --out spare.pdf --latex main.tex", "main.tex"),
              {"figure in/c.npy --out paper.pdf", "paper.pdf"},
              {"inspect in/c.npy --figure paper.pdf", "paper.pdf"},
              {"figure in/c.npy --out spare.pdf --data mine", "mine/after.csv"},
              {"inspect in/c.npy --data mine", "mine/c/features.npy"},
              {compare + "--latex main.tex", "main.tex"},
              {compare + "--csv labels.csv", "labels.csv"},
              {"train in/set --out net.safetensors" + network, "net.safetensors"}}) {
            writeFile(path, paper);
            const Outcome refused = runHere(wordsOf(line));
            QCOMPARE(refused.status, 1);
            VERIFY_CONTAINS(refused.errors, "--force");
            QCOMPARE(readFile(scratch(path)), paper);
            QCOMPARE(runHere(wordsOf(line + " --force")).errors, "");
            QVERIFY(readFile(scratch(path)) != paper);
            QCOMPARE(runHere(wordsOf(line)).errors, "");
        }
        VERIFY_CONTAINS(runHere(wordsOf(compare + "--latex float.tex")).errors, "--force");
    }

    void twoOutputsNeverShareAFile() {
        for (const QString& line : {QString("figure in/c.npy --out both.pdf --latex ./both.pdf --force"),
                                    "compare in/set --csv both.pdf --latex both.pdf" + network}) {
            QCOMPARE(runHere(wordsOf(line)).status, 2);
            QVERIFY(!QFile::exists(scratch("both.pdf")));
        }
    }

    void aFrozenHeadNeverReplacesAFineTunedOne() {
        const QString frozen = "train in/set --out tuned.safetensors --layer layer1 --dimension 32" + network;
        for (const QString& line : {frozen, frozen + "--fine-tune --epochs 1", frozen + "--fine-tune --epochs 1"})
            QCOMPARE(runHere(wordsOf(line)).errors, "");
        VERIFY_CONTAINS(runHere(wordsOf(frozen)).errors, "not the head of a frozen network");
        WindowDriver ui({scratch("in/a.png")});
        ui.window.findChild<QAction*>("train")->trigger();
        auto* dialog = ui.window.findChild<TrainDialog*>();
        dialog->findChild<QLineEdit*>("dataset")->setText(scratch("in/set"));
        dialog->findChild<QLineEdit*>("out")->setText(scratch("tuned.safetensors"));
        VERIFY_CONTAINS(ui.answering(QMessageBox::No, [&] { dialog->findChild<QPushButton*>("start")->click(); }),
                        "Replace it?");
        ui.settle();
        QVERIFY(isTunedHead(scratch("tuned.safetensors").toStdString()));
    }

    void aCommandThatWritesAmongItsInputsCanBeRunAgain() {
        seededPhoto("own/a.png", 1);
        featureFile("alone/b.npy", {{2, 1, 2}, {1, 2, 3, 5}});
        tintedClasses("classes", 4, 0);
        for (const QString& line : {"figure own --out own/{name}-figure.png --dpi 50 --no-recipe" + network,
                                    "figure own --out own/all.tiff --dpi 50 --panels own --data own" + network,
                                    QString("figure alone/b.npy --out alone/{name}.png --dpi 50"),
                                    "train classes --out classes/head.safetensors" + network,
                                    "compare classes --method average --latex classes/table.tex" + network}) {
            QCOMPARE(runHere(wordsOf(line)).errors, "");
            const QMap<QString, QByteArray> first = filesBelow("own");
            QCOMPARE(runHere(wordsOf(line)).errors, "");
            QVERIFY2(filesBelow("own") == first, qPrintable(line));
        }
    }

    void aUsedDataFolderKeepsNothingOfAnotherInput() {
        QCOMPARE(runHere(wordsOf("inspect in/c.png --data used" + network)).status, 0);
        QVERIFY(filesBelow("used/c").contains("input.npy"));
        QCOMPARE(runHere(wordsOf("inspect in/c.npy --data used")).status, 0);
        QCOMPARE(filesBelow("used/c").keys().join(' '),
                 "descriptor.npy features.npy heatmap_after.npy heatmap_before.npy heatmap_control.npy normalized.npy");
    }

    void theWindowReplacesNoPhotoInItsList() {
        const QByteArray other = readFile(seededPhoto("listed/b.png", 2));
        WindowDriver ui({seededPhoto("listed/a.png", 1)});
        ui.answering(QMessageBox::Yes,
                     [&] { ui.withFile(scratch("listed/b.png"), [&] { ui.press(QKeySequence("Ctrl+E")); }); });
        VERIFY_CONTAINS(ui.message(), "one of the inputs");
        QCOMPARE(readFile(scratch("listed/b.png")), other);
    }
};

const Suite outputsSuite("outputs", make<OutputsTest>);

} // namespace rootscope::testing

#include "outputs_test.moc"
