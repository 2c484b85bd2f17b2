#include "engine/io/file_kinds.h"
#include "tests/support/command_help.h"
#include "tests/support/seeded_resnet.h"

#include <QtEndian>

namespace rootscope::testing {
namespace {

/// A value for each option that takes one, other than its default and than any in the command lines below.
QMap<QString, QString> otherValues() {
    return {{"--model", TEST_DATA "/program.pt"},
            {"--layer", "layer3"},
            {"--size", "80"},
            {"--fit", "keep"},
            {"--resize", "90"},
            {"--interpolation", "bicubic"},
            {"--region", "0,0,0.5,0.5"},
            {"--precision", "bf16"},
            {"--device", "cuda:99"},
            {"--head", "other.safetensors"},
            {"--classes", "names.txt"},
            {"--mean", "0.9"},
            {"--std", "1"},
            {"--stride", "16"},
            {"--heads", "3"},
            {"--origin", "hawkeye"},
            {"--geometry", "dilated-8"},
            {"--network", "teacher"},
            {"--classifier", "none"},
            {"--updates", "3"},
            {"--layout", "hwd"},
            {"--grid", "2x3"},
            {"--item", "1"},
            {"--method", "compact"},
            {"--iterations", "2"},
            {"--exponent", "0.2"},
            {"--tolerance", "0.01"},
            {"--function", "log(1+s)"},
            {"--coefficients", "2,-1.5,0.5"},
            {"--test", "b.png"},
            {"--pooling", "rm"},
            {"--dimension", "48"},
            {"--seed", "7"},
            {"--colormap", "magma"},
            {"--opacity", "0.3"},
            {"--cells", "nearest"},
            {"--clip", "25"},
            {"--scope", "figure"},
            {"--compare", "methods"},
            {"--frame", "square"},
            {"--spectrum", "absolute"},
            {"--only", "after"},
            {"--map", "maps"},
            {"--panel", "solver-iterations"},
            {"--wipe", "0.2"},
            {"--zoom", "2,0.5,0.5"},
            {"--probe", "band:2,3"},
            {"--template", "spectrum"},
            {"--page", "300mm"},
            {"--dpi", "45"},
            {"--font", "serif"},
            {"--font-size", "6"},
            {"--rows", "after"},
            {"--counts", "2,3"},
            {"--per-page", "1"},
            {"--title", "after=Other"},
            {"--out", "out/other.pdf"},
            {"--data", "out/other"},
            {"--panels", "out/panels"},
            {"--latex", "out/other.tex"},
            {"--csv", "out/other.csv"},
            {"--figure", "out/other.png"},
            {"--relocate", "set"},
            {"--split-seed", "3"},
            {"--seeds", "2"},
            {"--schedule", "monet"},
            {"--epochs", "2"},
            {"--batch", "3"},
            {"--learning-rate", "0.1"},
            {"--tune-from", "layer3"},
            {"--hold-out", "0.5"},
            {"--annotations", "boxes.csv"},
            {"--split", "test"},
            {"--every", "2"},
            {"--means", "out/means.csv"},
            {"--plot", "decay_before,decay_after"},
            {"--caption", "out/caption.tex"},
            {"--runs", "2"}};
}

/// Command lines between which each option of the command has an effect. Figures are without their recipe, which would
/// differ even for an option that was ignored. One that is not listed here is run bare.
QStringList linesFor(const QString& command) {
    const QString network = " --model " + seededModel() + " --size 64x48";
    const QString drawn = QString(" --no-recipe --dpi 40") + (command == "figure" ? " --data out/d" : "");
    if (command == "figure") {
        QStringList lines{"own.npy --out out/f.png" + drawn};
        for (const QString kind :
             {"before-after --fit crop", "before-after --method exact", "iterations", "spectrum --method fast-root",
              "spectrum --method custom", "convergence --method polar", "convergence", "predictions", "methods",
              "pooled", "colors"})
            lines << "a.png b.png --out out/f.png --template " + kind + network + drawn;
        for (const QString kind :
             {"overview", "overview --compare wipe", "overview --compare gain", "solvers", "precision", "sketch"})
            lines << "a.png --out out/f.png --template " + kind + network + drawn;
        lines << "a.png b.png --out out/f.png --template overview" + network + drawn;
        return lines << "a.png --out out/f.png --template predictions --head head.safetensors" + drawn;
    }
    const QString sketch = " --dimension 32";
    const QString surveyed = " --csv out/s.csv" + network;
    const QString table = " --latex out/t.tex --seeds 1";
    return QMap<QString, QStringList>{
        {"inspect",
         {"a.png --data out/d --fit crop" + network, "a.png --data out/d --method exact" + network,
          "a.png --data out/d --method fast-root" + network, "own.npy --data out/d",
          "own.npy --data out/d --method custom", "own.npy --data out/d --method polar",
          "a.png --figure out/f.png --compare wipe" + network + drawn,
          "a.png --figure out/f.png --template iterations" + network + drawn,
          "a.png --figure out/f.png --template colors" + network + drawn,
          "a.png --figure out/f.png --template before-after" + network + drawn,
          "a.png --figure out/f.png --template overview" + network + drawn}},
        {"layers", {network}},
        {"fit", {"a.png --iterations 3 --fit crop" + network}},
        {"train",
         {"set --out out/h --fit crop" + network + sketch, "set --out out/h --method exact" + network + sketch,
          "set --out out/h --method custom" + network + sketch, "set --out out/h --method polar" + network + sketch,
          "set --out out/h --method fast-root" + network + sketch,
          "set --out out/h --fine-tune --epochs 1 --json" + network + sketch}},
        {"survey",
         {"other-boxes.csv --fit crop --figure out/f.png" + surveyed, "a.png b.png --method exact" + surveyed,
          "a.png b.png --method custom --method polar --method fast-root" + surveyed}},
        {"evaluate", {"set --head head.safetensors --json"}},
        {"compare",
         {"set --method pseudo-root --pooling ts --fit crop --figure out/f.png --json" + table + network + sketch,
          "set --method exact --pooling ts --json" + table + network + sketch,
          "set --method custom --method polar --pooling ts --json" + table + network + sketch,
          "set --method fast-root --pooling ts --json" + table + network + sketch}},
        {"bench",
         {"a.png --runs 1 --fit crop" + network, "a.png --runs 1 --method exact" + network,
          "a.png --runs 1 --method custom" + network, "a.png --runs 1 --method polar" + network,
          "a.png --runs 1 --method fast-root" + network}}}
        .value(command, {""});
}

/// Where the walk cannot see an effect.
bool isExempt(const QString& command, const QString& option) {
    return option == "--force" ||                              // Only on a file that is in the way.
           option == "--verbose" ||                            // Only where a library has something to say.
           (command == "bench" && option == "--classifier") || // It changes only a time.
           (command == "bench" && (option == "--methods" || option == "--window")) || // They take minutes.
           (command == "layers" &&
            (option == "--mean" || option == "--std")); // Without them, a bare ViT does not open.
}

/// Whether the walk's value for the option only says what the line does already.
bool holdsAnyway(const QString& option, const QString& line) {
    const bool oneImage = !line.contains("b.png");
    const bool oneRow = oneImage && !line.contains(QRegularExpression("overview|--compare"));
    return option == "--colorbars" || option == "--annotate" ||
           (option == "--frame" && line.contains("own.npy")) || // Its map is square.
           (option == "--template" && line.contains("spectrum")) ||
           (option == "--compare" && line.contains("template methods")) || (option == "--per-page" && oneImage) ||
           (option == "--scope" && oneRow);
}

/// What comes of a command line, less its times, and less the settings that a head merely records.
struct Effect {
    int status;
    QString printed;
    QMap<QString, QByteArray> files;

    bool operator==(const Effect&) const = default;
};

Effect effectOf(const QStringList& words) {
    QDir(scratch("out")).removeRecursively();
    const Outcome outcome = runHere(words);
    Effect effect{outcome.status, outcome.out, filesBelow("out")};
    effect.printed = effect.printed.remove(QRegularExpression(R"([\d.]+ ms|"milliseconds": .*)")).simplified();
    for (const QString& name : effect.files.keys()) {
        if (QByteArray& bytes = effect.files[name]; isHeadFile(scratch("out/" + name).toStdString()))
            bytes = bytes.mid(8 + qFromLittleEndian<qint64>(bytes.constData()));
    }
    return effect;
}

/// With the option given this value; or a flag added, or taken away.
QStringList varied(QStringList words, const QString& option, const std::optional<QString>& value) {
    const qsizetype place = words.indexOf(option);
    if (place >= 0 && value)
        words[place + 1] = *value;
    else if (place >= 0)
        words.removeAt(place);
    else
        words << (value ? QStringList{option, *value} : QStringList{option});
    if (place < 0 && option == "--fine-tune")
        words << "--epochs"
              << "1";
    return words;
}

} // namespace

class OptionsTest : public QObject {
    Q_OBJECT

    QMap<QString, QString> anyCommands_; // Options, with what their values are called.

private slots:
    void initTestCase() {
        seededPhoto("a.png", 1);
        seededPhoto("b.png", 2);
        for (const char* name : {"maps/a.npy", "maps/b.npy", "maps/own.npy"})
            featureFile(name, {{1, 2}, {0, 1}});
        writeFile("boxes.csv", "file,x,y,width,height\na.png,10,10,100,80\n");
        writeFile("other-boxes.csv",
                  "file,label,split,x,y,width,height\na.png,a,train,90,50,140,100\nb.png,b,test,0,0,90,90\n");
        writeFile("names.txt", "a\nb\nc\nd\ne\nf\ng\nh\ni\nj\n");
        featureFile("own.npy", {{48, 7, 7}, seededResNet(1)["conv1.weight"].values});
        tintedClasses("set", 5, 0, 20);
        const QStringList train{"train", "set", "--model", seededModel(), "--size", "64", "--dimension", "32"};
        QCOMPARE(runHere(train + QStringList{"--out", "head.safetensors"}).status, 0);
        QCOMPARE(
            runHere(train + QStringList{"--out", "other.safetensors", "--layer", "layer2", "--stride", "16"}).status,
            0);
    }

    void everyOptionTakesEffectOrIsRefused_data() {
        QTest::addColumn<QString>("command");
        for (const QString& command : commandNames()) {
            QTest::newRow(qPrintable(command)) << command;
            anyCommands_.insert(optionsOf(command));
        }
        QVERIFY(anyCommands_.size() > 60);
    }

    void everyOptionTakesEffectOrIsRefused() {
        QFETCH(QString, command);
        const QMap<QString, QString> values = otherValues();
        // These need another kind of model or of features, a recipe with boxes or whose files are astray, or the
        // papers' tables; the last two are defaults, whose opposites are tried.
        QSet<QString> effective{"--heads", "--origin",      "--updates",   "--layout",
                                "--grid",  "--item",        "--relocate",  "--accept-changes",
                                "--batch", "--no-annotate", "--colorbars", "--annotate"};
        QStringList faults;
        for (const QString& line : linesFor(command)) {
            const QStringList words = QStringList{command} + line.split(' ', Qt::SkipEmptyParts);
            const Effect usual = effectOf(words);
            QVERIFY2(usual.status == 0, qPrintable(line + ": " + runHere(words).errors));
            QVERIFY2(effectOf(words) == usual, qPrintable(line + " does not repeat itself, so no effect can be told"));
            for (const QString& option : anyCommands_.keys()) {
                const bool isFlag = anyCommands_[option].isEmpty();
                QVERIFY2(isFlag || values.contains(option), qPrintable(option + " needs a value in this test"));
                const QStringList other = varied(words, option, isFlag ? std::nullopt : std::optional(values[option]));
                if (isExempt(command, option) || holdsAnyway(option, line))
                    continue;
                const Effect effect = effectOf(other);
                if (effect == usual)
                    faults << option + " is ignored in " + line;
                // What names a thing may be heeded, and then found wanting.
                const bool mayFail =
                    QStringList{"--device", "--model", "--head", "--network", "--item", "--grid", "--annotations"}
                        .contains(option);
                if (effect.status == 1 && !mayFail)
                    faults << option + " fails in " + line + ": " + runHere(other).errors;
                if (effect.status != 2)
                    effective << option;
            }
        }
        for (const QString& option : optionsOf(command).keys()) {
            if (!effective.contains(option) && !isExempt(command, option))
                faults << option + " is offered, but never accepted";
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void whatTheWalkCannotVaryIsRefusedToo() {
        for (const QString line :
             {"bench --methods --size 64", "bench --window --runs 2", "inspect a.png --center --no-center",
              "inspect a.png --method mpn-cov --no-center", "figure own.npy --out a.pdf --out b.pdf",
              "figure own.npy --out a.pdf --opacity 0.1 --opacity 0.2", "figure own.npy --out a.pdf --font nonesuch",
              "figure own.npy --out a.pdf --title nonesuch=x",
              "figure own.npy --out a.pdf --template spectrum --dpi 600", "inspect own.npy --force",
              "compare set --center --no-center", "head.safetensors --size 64", "a.rootscope --iterations 3"})
            QVERIFY2(runHere(line.split(' ')).status == 2, qPrintable(line));
    }

    void aValueThatHoldsAnywayIsAccepted() {
        QCOMPARE(runHere({"evaluate", "set", "--head", "head.safetensors", "--model", seededModel(), "--size", "64",
                          "--pooling", "ts"})
                     .status,
                 0);
        QCOMPARE(runHere({"inspect", "own.npy", "--method", "exact", "--iterations", "5"}).status, 0);
    }

    void everyValueOfARepeatedOptionIsUsed() {
        const QStringList compare =
            QStringList{"compare",    "set",  "--method",   "exact", "--method",    "average", "--pooling",   "ts",
                        "--exponent", "0.25", "--exponent", "0.75",  "--dimension", "16",      "--dimension", "32"} +
            smallOptions();
        QCOMPARE(jsonOf(compare).array().size(), 5);
        VERIFY_CONTAINS(runHere(compare).out, QRegularExpression("Exact, p.=.0.75, 16 values +ts"));
        QCOMPARE(runHere(QStringList{"figure", "a.png", "--region", "0,0,1,0.5", "--region", "0,0.5,1,0.5", "--out",
                                     "regions/{name}.svg"} +
                         smallOptions())
                     .status,
                 0);
        QCOMPARE(filesBelow("regions").size(), 2);
    }
};

const Suite optionsSuite("options", make<OptionsTest>);

} // namespace rootscope::testing

#include "options_test.moc"
