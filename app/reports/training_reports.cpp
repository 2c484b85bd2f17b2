#include "app/reports/training_reports.h"

#include "app/failure.h"
#include "engine/training/metrics.h"
#include "widgets/text.h"

namespace rootscope {
namespace {

QString describeProbe(const MethodSettings& probe, double accuracy) {
    return (probe.readsClassToken() ? Text::tr("The standard probe, on the class token: %1.")
                                    : Text::tr("The standard probe, on the mean over locations: %1."))
        .arg(percent(accuracy));
}

QString describeTuning(const TuningReport& tuning) {
    QStringList sentences{(tuning.firstLayer.empty()
                               ? Text::tr("The whole network was fine-tuned.")
                               : Text::tr("The network was fine-tuned from %1 on.").arg(qt(tuning.firstLayer))),
                          Text::tr("The training loss went from %1 in the first epoch to %2 in the last.")
                              .arg(tuning.epochLosses.front(), 0, 'g', 3)
                              .arg(tuning.epochLosses.back(), 0, 'g', 3)};
    const auto loss = [](const HeldOutScore& score) { return QString::number(score.loss, 'f', 3); };
    const QString photos = QString::number(tuning.heldOutPhotos);
    if (tuning.heldOut.empty()) {
        sentences << Text::tr("No photo was held out, so the last state is kept, better or not.");
    } else if (const HeldOutScore& frozen = tuning.heldOut[0]; tuning.keptEpoch == 0) {
        sentences
            << Text::tr(
                   "No epoch beat the frozen network's loss of %1 on %2 held-out photos, so the frozen head is kept.")
                   .arg(loss(frozen), photos);
    } else {
        const HeldOutScore& kept = tuning.heldOut[tuning.keptEpoch];
        sentences << Text::tr("Epoch %1 is kept: on %2 held-out photos it takes the loss from %3 to %4, and the "
                              "accuracy from %5 to %6.")
                         .arg(QString::number(tuning.keptEpoch), photos, loss(frozen), loss(kept),
                              percent(frozen.accuracy), percent(kept.accuracy));
    }
    return sentences.join(' ');
}

} // namespace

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
    text += ' ' + describeProbe(report.probe, report.heldOutAccuracyOfProbe);
    if (report.tuning)
        text += '\n' + describeTuning(*report.tuning);
    return text;
}

QString describeEvaluation(const Evaluation& evaluation) {
    const int images = static_cast<int>(evaluation.verdicts.size());
    const auto [low, high] = confidenceInterval(evaluation.right(), images);
    return Text::tr("Accuracy %1 on %2 photos (95% interval %3 to %4). Mean per class: %5. Top-5: %6. Without "
                    "normalisation: %7.")
               .arg(percent(static_cast<double>(evaluation.right()) / images), QString::number(images), percent(low),
                    percent(high), percent(evaluation.meanPerClass()), percent(evaluation.share(&Verdict::inTopFive)),
                    percent(evaluation.share(&Verdict::rightBefore))) +
           ' ' +
           (evaluation.probe ? describeProbe(*evaluation.probe, evaluation.share(&Verdict::rightByProbe))
                             : Text::tr("This head holds no standard probe; train it again for one."));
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
