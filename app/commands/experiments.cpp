#include "app/commands/arguments.h"
#include "app/commands/commands.h"
#include "app/commands/terminal.h"
#include "app/export/failure_log.h"
#include "app/export/outputs.h"
#include "app/recipe/options.h"
#include "app/reports/comparison_reports.h"
#include "app/reports/training_reports.h"
#include "engine/analysis/analyzer.h"
#include "engine/training/metrics.h"

#include <QJsonArray>
#include <QJsonObject>

namespace rootscope {
namespace {

const QCommandLineOption jsonOption{"json", "Print the result as JSON."};
const QCommandLineOption splitOption{"split-seed", "Draws the test photos of a data set that has no split of its own.",
                                     "seed", "0"};

Dataset datasetOf(const Arguments& arguments) {
    return readDataset(arguments.positional(1, 1)[0].toStdString(), arguments.number("split-seed", 0, 1'000'000'000));
}

ExperimentWatcher watching(FailureLog& log) {
    return {terminalProgress(), [&log](const Error& error) { log.add(describe(error)); }};
}

std::optional<Schedule> scheduleOf(const Arguments& arguments) {
    const QStringList tuning{"schedule", "epochs", "batch", "learning-rate"};
    if (!arguments.has("fine-tune")) {
        if (std::ranges::any_of(tuning, [&](const QString& name) { return arguments.has(name); }))
            throw UsageError("--" + tuning.join(", --") + " need --fine-tune.");
        return {};
    }
    Schedule schedule =
        schedules.at(enumeration<size_t>({{schedules[0].name}, {schedules[1].name}, {schedules[2].name}})
                         .parse(arguments.value("schedule")));
    if (arguments.has("epochs"))
        schedule.epochs = arguments.number("epochs", 1, 10'000);
    if (arguments.has("batch"))
        schedule.batch = arguments.number("batch", 1, 4096);
    if (arguments.has("learning-rate")) {
        const double rate = realNumber(1e-9, 10).parse(arguments.value("learning-rate"));
        schedule.classifierRate *= rate / std::exchange(schedule.rate, rate);
    }
    return schedule;
}

QJsonObject toJson(const Evaluation& evaluation) {
    const int images = static_cast<int>(evaluation.verdicts.size());
    const auto [low, high] = confidenceInterval(evaluation.right(), images);
    QJsonArray classes;
    QJsonArray confusion;
    for (const std::vector<int>& counts : evaluation.confusion()) {
        const int photos = std::reduce(counts.begin(), counts.end());
        classes.append(
            QJsonObject{{"label", qt(evaluation.classes[confusion.size()])},
                        {"images", photos},
                        {"accuracy", photos > 0 ? QJsonValue(static_cast<double>(counts[confusion.size()]) / photos)
                                                : QJsonValue()}});
        confusion.append(QJsonArray::fromVariantList({counts.begin(), counts.end()}));
    }
    QJsonArray photos;
    for (const Verdict& verdict : evaluation.verdicts)
        photos.append(QJsonObject{{"input", qt(verdict.path)},
                                  {"truth", verdict.truth},
                                  {"predicted", verdict.predicted},
                                  {"probability", verdict.probability}});
    return {{"accuracy", static_cast<double>(evaluation.right()) / images},
            {"images", images},
            {"interval", QJsonArray{low, high}},
            {"top5", evaluation.share(&Verdict::inTopFive)},
            {"accuracy_before", evaluation.share(&Verdict::rightBefore)},
            {"classes", classes},
            {"confusion", confusion},
            {"photos", photos}};
}

} // namespace

int trainCommand(const QStringList& words) {
    const Arguments arguments(words, "train DATASET --out HEAD",
                              "Fits a classifier to the training photos of class folders, a CSV file, CUB-200-2011, "
                              "FGVC-Aircraft or Stanford Cars.",
                              Arguments::Takes::Request,
                              {{"out", "The head's file.", "file"},
                               jsonOption,
                               splitOption,
                               {"fine-tune", "Then train the network too. A run that was stopped resumes."},
                               {"schedule", "xu (the default), isqrt or monet: the papers' schedules.", "name", "xu"},
                               {"epochs", "In place of the schedule's.", "count"},
                               {"batch", "In place of the schedule's.", "count"},
                               {"learning-rate", "The network's, in place of the schedule's.", "rate"}});
    const QString source = arguments.positional(1, 1)[0];
    if (!arguments.has("out") || arguments.has("head"))
        throw UsageError("train needs --out, and takes no --head.");
    const std::optional<Schedule> schedule = scheduleOf(arguments);
    Analyzer analyzer;
    const Request setting = arguments.setting(analyzer);
    const Dataset dataset = datasetOf(arguments);
    checkHeadPath(arguments.value("out"), setting, source);
    if (!arguments.has("json"))
        print(describeDataset(dataset));
    FailureLog log(complain);
    const TrainingReport report =
        train(analyzer, setting, dataset, schedule, arguments.value("out").toStdString(), watching(log));
    if (arguments.has("json"))
        printJson(QJsonObject{
            {"images", report.images},
            {"size", qint64{report.descriptorSize}},
            {"held_out_accuracy", report.heldOutAccuracy},
            {"held_out_accuracy_before", report.heldOutAccuracyBefore},
            {"losses", QJsonArray::fromVariantList({report.epochLosses.begin(), report.epochLosses.end()})}});
    else
        print(describeTraining(report));
    return log.lines().isEmpty() ? 0 : 1;
}

int evaluateCommand(const QStringList& words) {
    const Arguments arguments(
        words, "evaluate DATASET --head HEAD",
        "Scores a head on the test photos; where there is no split, on all that it was not trained on.",
        Arguments::Takes::Request,
        {jsonOption, {"flip", "Average the probabilities of each photo and its mirror image."}});
    const QString source = arguments.positional(1, 1)[0];
    if (!arguments.has("head"))
        throw UsageError("--head is missing.");
    Analyzer analyzer;
    FailureLog log(complain);
    const Evaluation evaluation = evaluate(analyzer, arguments.setting(analyzer), readDataset(source.toStdString(), 0),
                                           arguments.has("flip"), watching(log));
    if (arguments.has("json")) {
        printJson(toJson(evaluation));
    } else {
        printTable(perClassTable(evaluation));
        Table worst{{"Worst mistakes", "Is", "Taken for", ""}};
        for (const Verdict& verdict : evaluation.mistakes())
            worst.append({qt(verdict.path).section('/', -1), qt(evaluation.classes[verdict.truth]),
                          qt(evaluation.classes[verdict.predicted]), percent(verdict.probability)});
        if (worst.size() > 1) {
            print({});
            printTable(worst.mid(0, 11), 3);
        }
        print('\n' + describeEvaluation(evaluation));
    }
    return log.lines().isEmpty() ? 0 : 1;
}

int compareCommand(const QStringList& words) {
    const Arguments arguments(words, "compare DATASET",
                              "Trains and tests several methods from one pass of the network.\nRepeat --method, "
                              "--pooling or --iterations to choose others than the papers'.",
                              Arguments::Takes::Request,
                              {jsonOption,
                               splitOption,
                               {"seeds", "How many sketches to draw for each.", "count", "3"},
                               {"csv", "Also write the table as CSV.", "file"},
                               {"latex", "Also write it for LaTeX.", "file"}});
    const Outputs outputs(arguments.positional(1, 1));
    const int seeds = arguments.number("seeds", 1, 100);
    Analyzer analyzer;
    const std::vector<Request> settings = arguments.settings(analyzer);
    QList<Pooling> poolings;
    QList<int> counts;
    for (const Request& setting : settings) {
        if (setting.model != settings[0].model || setting.layer != settings[0].layer ||
            setting.framing != settings[0].framing)
            throw UsageError("Only --method, --pooling and --iterations may be repeated.");
        if (setting.method.pooling && !poolings.contains(*setting.method.pooling))
            poolings << *setting.method.pooling;
        if (arguments.has("iterations") && !counts.contains(setting.method.iterations))
            counts << setting.method.iterations;
    }
    for (const char* name : {"csv", "latex"})
        outputs.check(arguments.value(name));

    FailureLog log(complain);
    const std::vector<Contender> contenders = compare(
        analyzer, settings[0], methodsToCompare(settings[0].method, arguments.values("method"), poolings, counts),
        seeds, datasetOf(arguments), watching(log));
    QJsonArray list;
    for (const double p : pValues(contenders)) {
        const Contender& c = contenders[list.size()];
        list.append(QJsonObject{{"method", qt(c.method.name)},
                                {"iterations", c.method.iterations},
                                {"pooling", nameOf(c.method.chosenPooling())},
                                {"accuracy", meanAccuracy(c)},
                                {"accuracies", QJsonArray::fromVariantList({c.accuracies.begin(), c.accuracies.end()})},
                                {"p_against_best", p},
                                {"size", qint64{c.size}},
                                {"milliseconds", c.milliseconds}});
    }
    if (arguments.has("json"))
        printJson(list);
    else
        printTable(comparisonTable(contenders), 2);
    if (arguments.has("csv"))
        outputs.write(arguments.value("csv"), comparisonCsv(contenders));
    if (arguments.has("latex"))
        outputs.write(arguments.value("latex"), comparisonLatex(contenders));
    return log.lines().isEmpty() ? 0 : 1;
}

} // namespace rootscope
