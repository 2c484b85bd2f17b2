#include "app/commands/commands.h"
#include "app/commands/dataset_arguments.h"
#include "app/commands/terminal.h"
#include "app/failure.h"
#include "app/reports/training_reports.h"
#include "engine/analysis/analyzer.h"
#include "engine/training/metrics.h"

#include <QJsonArray>

namespace rootscope {
namespace {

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
                                  {"probability", verdict.probability},
                                  {"right_before", verdict.rightBefore}});
    return {{"accuracy", static_cast<double>(evaluation.right()) / images},
            {"images", images},
            {"interval", QJsonArray{low, high}},
            {"mean_per_class", evaluation.meanPerClass()},
            {"top5", evaluation.share(&Verdict::inTopFive)},
            {"accuracy_before", evaluation.share(&Verdict::rightBefore)},
            {"probe", evaluation.probe ? qt(evaluation.probe->name) : QJsonValue()},
            {"accuracy_probe", evaluation.probe ? evaluation.share(&Verdict::rightByProbe) : QJsonValue()},
            {"classes", classes},
            {"confusion", confusion},
            {"photos", photos}};
}

} // namespace

int evaluateCommand(const QStringList& words) {
    const Arguments arguments(
        words, "evaluate DATASET --head HEAD",
        "Scores a head on the test photos, or on all where there is no split; never on one that it was trained on.",
        {"head", "model", "precision", "device"},
        {jsonOption, {"flip", "Average the probabilities of each photo and its mirror image."}});
    const QString source = arguments.positional(1, 1)[0];
    if (!arguments.has("head"))
        throw UsageError("--head is missing.");
    Analyzer analyzer;
    const Setting setting = arguments.setting(analyzer);
    const Dataset dataset = readDataset(source.toStdString(), std::nullopt);
    Omissions omissions(dataset, complain);
    const Evaluation evaluation =
        evaluate(analyzer, setting, dataset, arguments.has("flip"), omissions.watcher(terminalProgress()));
    if (arguments.has("json")) {
        printJson(withOmissions(toJson(evaluation), dataset, omissions));
    } else {
        printLines(describeDataset(dataset) << "");
        printTable(perClassTable(evaluation));
        Table worst{{"Worst mistakes", "Is", "Taken for", ""}};
        for (const Verdict& verdict : evaluation.mistakes())
            worst.append({qt(verdict.path).section('/', -1), qt(evaluation.classes[verdict.truth]),
                          qt(evaluation.classes[verdict.predicted]), percent(verdict.probability)});
        if (worst.size() > 1) {
            print({});
            printTable(worst.mid(0, 11), 3);
        }
        printLines(QStringList{""} << omissions.summary() << describeEvaluation(evaluation));
    }
    return omissions.anyUnreadable() ? 1 : 0;
}

} // namespace rootscope
