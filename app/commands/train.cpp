#include "app/commands/commands.h"
#include "app/commands/dataset_arguments.h"
#include "app/commands/idle_options.h"
#include "app/commands/terminal.h"
#include "app/export/outputs.h"
#include "app/recipe/options.h"
#include "app/reports/training_reports.h"
#include "engine/analysis/analyzer.h"

#include <QJsonArray>

namespace rootscope {
namespace {

std::optional<Schedule> scheduleOf(const Arguments& arguments) {
    const QStringList tuning{"schedule", "epochs", "batch", "learning-rate", "tune-from", "hold-out"};
    if (!arguments.has("fine-tune")) {
        if (std::ranges::any_of(tuning, [&](const QString& name) { return arguments.has(name); }))
            throw UsageError("--" + tuning.join(", --") + " need --fine-tune.");
        return {};
    }
    QList<Choice> names;
    for (const Schedule& schedule : schedules())
        names.append({schedule.name});
    Schedule schedule = schedules().at(enumeration<size_t>(names).parse(arguments.value("schedule")));
    if (arguments.has("tune-from"))
        schedule.from = arguments.value("tune-from").toStdString();
    schedule.heldOut = realNumber(0, 0.5).parse(arguments.value("hold-out"));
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

QJsonObject toJson(const TrainingReport& report) {
    const TuningReport tuning = report.tuning.value_or(TuningReport());
    QJsonArray heldOut;
    for (const HeldOutScore& score : tuning.heldOut)
        heldOut.append(QJsonObject{{"loss", score.loss}, {"accuracy", score.accuracy}});
    return {{"images", report.images},
            {"size", qint64{report.descriptorSize}},
            {"held_out_accuracy", report.heldOutAccuracy},
            {"held_out_accuracy_before", report.heldOutAccuracyBefore},
            {"probe", qt(report.probe.name)},
            {"held_out_accuracy_probe", report.heldOutAccuracyOfProbe},
            {"losses", QJsonArray::fromVariantList({tuning.epochLosses.begin(), tuning.epochLosses.end()})},
            {"epochs", heldOut},
            {"kept_epoch", tuning.keptEpoch}};
}

} // namespace

int trainCommand(const QStringList& words) {
    const Arguments arguments(
        words, "train DATASET --out HEAD",
        "Fits a classifier to the training photos of class folders, a CSV file, CUB-200-2011, "
        "FGVC-Aircraft or Stanford Cars.",
        without(requestOptionNames(), {"region", "head", "classes", "classifier", "updates"}),
        {{"out", "The head's file.", "file"},
         forceOption,
         jsonOption,
         splitOption,
         {"fine-tune", "Then train the network too, and keep its best state. A run that was stopped resumes."},
         {"schedule",
          "quick (the default), for the last quarter of the layers; or the papers' xu, isqrt or monet, for all.",
          "name", "quick"},
         {"tune-from", "The first layer to train, in place of the schedule's; input for all.", "layer"},
         {"hold-out", "The share of the training photos that judges which state is kept; 0 keeps the last.", "share",
          "0.2"},
         {"epochs", "In place of the schedule's.", "count"},
         {"batch", "In place of the schedule's.", "count"},
         {"learning-rate", "The network's, in place of the schedule's.", "rate"}});
    std::ignore = arguments.positional(1, 1);
    if (!arguments.has("out") || arguments.has("head"))
        throw UsageError("train needs --out, and takes no --head.");
    const QString path = arguments.value("out");
    const std::optional<Schedule> schedule = scheduleOf(arguments);
    Analyzer analyzer;
    const Setting setting = arguments.setting(analyzer);
    checkMethodOptions(arguments, {setting.method});
    if (schedule) // The seed also draws the order of the photos.
        arguments.require({"dimension"}, drawsSketch(setting.method), "needs a sketch: --pooling ts, rm or srm");
    else
        checkSketchOptions(arguments, {setting.method});
    cancelOnSignals();
    const Dataset dataset = datasetOf(arguments);
    checkInputOptions(arguments, {setting}, dataset, analyzer);
    prepareHeadPath(path, schedule.has_value(), FilesRead().add(setting).add(dataset), {.any = arguments.has("force")});
    if (!arguments.has("json"))
        printLines(describeDataset(dataset));
    Omissions omissions(dataset, complain);
    const TrainingReport report =
        train(analyzer, setting, dataset, schedule, path.toStdString(), omissions.watcher(terminalProgress()));
    if (arguments.has("json"))
        printJson(withOmissions(toJson(report), dataset, omissions));
    else
        printLines(omissions.summary() << describeTraining(report));
    return omissions.anyUnreadable() ? 1 : 0;
}

} // namespace rootscope
