#include "app/reports/training_reports.h"

#include "app/failure.h"
#include "engine/training/metrics.h"
#include "widgets/text.h"

namespace rootscope {

QString percent(double share) {
    return QString::number(100 * share, 'f', 1) + '%';
}

QStringList describeDataset(const Dataset& dataset) {
    const QString classes = QString::number(dataset.classes.size());
    const QString training = QString::number(dataset.train.size());
    QStringList lines;
    if (!dataset.ownSplit && dataset.test.empty())
        lines << Text::tr("%1: %2 classes and %3 photos, with no split.").arg(qt(dataset.layout), classes, training);
    else
        lines << Text::tr("%1: %2 classes, %3 training and %4 test photos.")
                         .arg(qt(dataset.layout), classes, training, QString::number(dataset.test.size())) +
                     (dataset.ownSplit
                          ? ""
                          : ' ' + Text::tr("It has no split, so a fifth of each class is kept for testing."));
    std::ranges::transform(dataset.notes, std::back_inserter(lines), translated);
    return lines;
}

QString describeTraining(const TrainingReport& report) {
    QString text = Text::tr("Trained on %1 photos, with %2 values each. Leave-one-out accuracy on the frozen network: "
                            "%3, and %4 without normalisation.")
                       .arg(QString::number(report.images), QString::number(report.descriptorSize),
                            percent(report.heldOutAccuracy), percent(report.heldOutAccuracyBefore));
    if (!report.epochLosses.empty())
        text += ' ' + Text::tr("Fine-tuning took the loss from %1 in the first epoch to %2 in the last.")
                          .arg(report.epochLosses.front(), 0, 'g', 3)
                          .arg(report.epochLosses.back(), 0, 'g', 3);
    return text;
}

QString describeEvaluation(const Evaluation& evaluation) {
    const int images = static_cast<int>(evaluation.verdicts.size());
    const auto [low, high] = confidenceInterval(evaluation.right(), images);
    return Text::tr("Accuracy %1 on %2 photos (95% interval %3 to %4). Mean per class: %5. Top-5: %6. Without "
                    "normalisation: %7.")
        .arg(percent(static_cast<double>(evaluation.right()) / images), QString::number(images), percent(low),
             percent(high), percent(evaluation.meanPerClass()), percent(evaluation.share(&Verdict::inTopFive)),
             percent(evaluation.share(&Verdict::rightBefore)));
}

Table perClassTable(const Evaluation& evaluation) {
    Table table{{Text::tr("Class"), Text::tr("Photos"), Text::tr("Accuracy")}};
    const auto confusion = evaluation.confusion();
    for (size_t label = 0; label < confusion.size(); ++label) {
        const int photos = std::reduce(confusion[label].begin(), confusion[label].end());
        table.append({qt(evaluation.classes[label]), QString::number(photos),
                      photos > 0 ? percent(static_cast<double>(confusion[label][label]) / photos) : "-"});
    }
    return table;
}

} // namespace rootscope
