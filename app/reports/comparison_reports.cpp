#include "app/reports/comparison_reports.h"

#include "app/compose/lineage.h"
#include "app/compose/wording.h"
#include "app/export/latex.h"
#include "app/export/panel_data.h"
#include "app/recipe/options.h"
#include "app/reports/sweep.h"
#include "engine/experiments/layer_groups.h"
#include "engine/pooling/class_token.h"
#include "engine/pooling/typed.h"
#include "engine/training/metrics.h"
#include "widgets/figure/typesetting.h"
#include "widgets/text.h"

#include <QDir>

namespace rootscope {
namespace {

bool isFastRoot(const MethodSettings& method) {
    return method.heeds(Parameter::Tolerance);
}

std::vector<Setting> settingsOfRows(const std::vector<Contender>& contenders) {
    std::vector<Setting> settings;
    std::ranges::transform(contenders, std::back_inserter(settings), &Contender::setting);
    return settings;
}

/// With whatever sets it apart from the others, but for its pooling.
QString rowName(const Setting& setting, const std::vector<Contender>& all) {
    const MethodSettings& method = setting.method;
    const auto varies = [&](const auto& bearsOn, const auto& member) {
        return bearsOn(method) && std::ranges::any_of(all, [&](const Contender& other) {
                   return bearsOn(other.setting.method) &&
                          std::invoke(member, other.setting.method) != std::invoke(member, method);
               });
    };
    std::vector<MethodSettings> methods;
    std::ranges::transform(settingsOfRows(all), std::back_inserter(methods), &Setting::method);
    QStringList parts{plainText(describeFeaturesAmong(setting, settingsOfRows(all))),
                      plainText(describeAmong(method, methods))};
    parts.removeAll("");
    if (varies(isFastRoot, &MethodSettings::tolerance))
        parts << Text::tr("tolerance %1").arg(method.tolerance);
    if (varies(drawsSketch, &MethodSettings::sketchSize))
        parts << Text::tr("%1 values").arg(method.sketchSize());
    if (varies(drawsSketch, &MethodSettings::seed))
        parts << Text::tr("seed %1").arg(method.seed);
    return parts.join(", ");
}

/// So that settings that give the same descriptor are equal.
MethodSettings withoutIdleSettings(MethodSettings method) {
    const MethodSettings unset;
    if (!method.heeds(Parameter::Exponent))
        method.exponent = unset.exponent;
    if (!isFastRoot(method))
        method.tolerance = unset.tolerance;
    for (const auto text : {&MethodSettings::function, &MethodSettings::coefficients}) {
        if (!method.heeds(text))
            method.*text = unset.*text;
    }
    if (method.readsClassToken())
        method.center = false;
    if (!drawsSketch(method)) {
        method.dimension = unset.dimension;
        method.seed = unset.seed;
    }
    return method;
}

size_t mostSeeds(const std::vector<Contender>& contenders) {
    size_t most = 1;
    for (const Contender& contender : contenders)
        most = std::max(most, contender.accuracies.size());
    return most;
}

QString latexCaption(const std::vector<Contender>& contenders, const QString& description) {
    QStringList sentences{QString(R"(Accuracy (\%) on %1 test photos of )").arg(contenders[0].scores.size()) +
                          latexText(description) + (contenders[0].setting.method.center ? ", centred." : ".")};
    QSet<int> sizes;
    for (const Contender& contender : contenders) {
        if (drawsSketch(contender.setting.method))
            sizes << contender.setting.method.sketchSize();
    }
    if (sizes.size() == 1)
        sentences << QString("Sketches have %1 values.").arg(*sizes.begin());
    for (const Contender& contender : contenders) {
        if (const MethodSettings& method = contender.setting.method; !nameIn(method.definition()).empty())
            sentences << latexText(definitionInFull(method)) + '.';
    }
    sentences.removeDuplicates();
    if (mostSeeds(contenders) > 1)
        sentences << QString("Mean and standard deviation over %1 sketch seeds.").arg(mostSeeds(contenders));
    sentences << R"(Bold: not significantly below the best (paired permutation test over test photos, with Holm's )"
                 R"(correction, $p \geq 0.05$).)";
    return sentences.join("\n    ");
}

double spread(const Contender& contender) {
    double squares = 0;
    for (const double accuracy : contender.accuracies)
        squares += std::pow(accuracy - meanAccuracy(contender), 2);
    return std::sqrt(squares / std::max(1.0, static_cast<double>(contender.accuracies.size()) - 1));
}

QString accuracyText(const Contender& contender, const QString& plusMinus) {
    return QString::number(100 * meanAccuracy(contender), 'f', 1) +
           (contender.accuracies.size() > 1 ? plusMinus + QString::number(100 * spread(contender), 'f', 1) : "");
}

} // namespace

std::vector<MethodSettings> methodsToCompare(const std::vector<MethodSettings>& bases, QStringList methods,
                                             QList<Pooling> poolings, const QList<int>& iterations) {
    if (methods.isEmpty())
        methods = {"class-token", "average", "compact", "monet", "ipccp", "pseudo-root", "exact"};
    const bool ownPoolings = poolings.isEmpty();
    if (ownPoolings)
        poolings = {Pooling::TensorSketch, Pooling::RandomMaclaurin, Pooling::ShiftedMaclaurin};
    std::vector<MethodSettings> all;
    for (const QString& name : methods) {
        const Method& kind = MethodSettings{name.toStdString()}.method();
        const QList<int> counts = !kind.iterates()        ? QList{bases[0].iterations}
                                  : !iterations.isEmpty() ? iterations
                                  : name == "pseudo-root"
                                      ? QList{1, 5, 10}
                                      : QList{&kind.normalization == &normalizations::polar ? bases[0].iterations : 5};
        // A method that is defined by another pooling keeps it, unless the user has chosen.
        const bool fixed = kind.pooling >= Pooling::Mean || (ownPoolings && kind.pooling != Pooling::TensorSketch);
        for (MethodSettings method : bases) {
            method.name = kind.name;
            method.dimension = method.dimension.value_or(8192);
            for (const int count : counts) {
                method.iterations = count;
                for (const Pooling pooling : fixed ? QList{kind.pooling} : poolings) {
                    method.pooling = pooling == Pooling::ClassToken ? std::nullopt : std::optional(pooling);
                    if (std::ranges::count(all, withoutIdleSettings(method)) == 0)
                        all.push_back(withoutIdleSettings(method));
                }
            }
        }
    }
    return all;
}

std::vector<Setting> withoutMissingTokens(std::vector<Setting> settings, const Dataset& dataset, Analyzer& analyzer,
                                          const Progress& progress) {
    std::erase_if(settings, [&](const Setting& setting) {
        return setting.method.readsClassToken() && !hasClassToken(analyzer, setting, dataset, progress);
    });
    if (settings.empty())
        throw missingClassToken();
    return settings;
}

double meanAccuracy(const Contender& contender) {
    return std::reduce(contender.accuracies.begin(), contender.accuracies.end()) /
           static_cast<double>(contender.accuracies.size());
}

std::vector<double> pValues(const std::vector<Contender>& contenders) {
    const auto best = std::ranges::max_element(contenders, {}, meanAccuracy);
    std::vector<double> values;
    for (const Contender& other : contenders) {
        if (&other != &*best)
            values.push_back(pairedPValue(best->scores, other.scores, static_cast<int>(mostSeeds(contenders))));
    }
    values = holmCorrected(values);
    values.insert(values.begin() + (best - contenders.begin()), 1);
    return values;
}

QString describePValues(const std::vector<Contender>& contenders) {
    return Text::tr("p is from a paired permutation test over the %1 test photos, with Holm's correction for the "
                    "number of rows.")
        .arg(contenders[0].scores.size());
}

Table comparisonTable(const std::vector<Contender>& contenders) {
    Table table{{Text::tr("Method"), Text::tr("Pooling"), Text::tr("Accuracy, %"),
                 Text::tr("p-value, against the best"), Text::tr("Size"), Text::tr("ms per photo"),
                 Text::tr("Leave-one-out, %")}};
    const std::vector<double> p = pValues(contenders);
    for (size_t i = 0; i < contenders.size(); ++i) {
        const Contender& contender = contenders[i];
        table.append({rowName(contender.setting, contenders), QString(nameOf(contender.setting.method.chosenPooling())),
                      accuracyText(contender, " ± "), p[i] < 0.001 ? "<0.001" : QString::number(p[i], 'f', 3),
                      QString::number(contender.size), QString::number(contender.milliseconds, 'f', 1),
                      QString::number(100 * contender.leaveOneOut, 'f', 1)});
    }
    return table;
}

QByteArray comparisonCsv(const std::vector<Contender>& contenders) {
    QString csv = "method,pooling,accuracy,deviation,seeds,p_against_best,size,milliseconds,leave_one_out\n";
    const std::vector<double> p = pValues(contenders);
    for (size_t i = 0; i < contenders.size(); ++i) {
        const Contender& c = contenders[i];
        csv += csvText(rowName(c.setting, contenders)) + ',' + QString(nameOf(c.setting.method.chosenPooling())) + ',' +
               printNumbers({meanAccuracy(c)}) + ',' + (c.accuracies.size() > 1 ? printNumbers({spread(c)}) : "") +
               ',' +
               printNumbers({static_cast<double>(c.accuracies.size()), p[i], static_cast<double>(c.size),
                             c.milliseconds, c.leaveOneOut}) +
               '\n';
    }
    return csv.toUtf8();
}

QString describeComparison(const Dataset& dataset, int splitSeed, const std::vector<Contender>& contenders,
                           Analyzer& analyzer) {
    QStringList networks;
    for (const LayerGroup& group :
         dataset.ofFeatures ? std::vector<LayerGroup>() : groupByNetwork(settingsOfRows(contenders)))
        networks << describeNetwork(group.network, analyzer.summarize(group.network),
                                    group.layers.size() > 1 ? "the layers" : group.layers[0], false);
    const QString name = QFileInfo(QDir::cleanPath(QFileInfo(qt(dataset.path)).absoluteFilePath())).fileName();
    const bool published = dataset.layout != "CSV" && dataset.layout != "class folders";
    return QString("%1 (%2%3 classes, %4). Linear classifiers on frozen features from %5")
        .arg(name, published ? qt(dataset.layout) + ", " : "", QString::number(dataset.classes.size()),
             dataset.ownSplit ? "its own split"
                              : QString("a fifth of each drawn for testing with seed %1").arg(splitSeed),
             dataset.ofFeatures ? "files" : networks.join("; and from "));
}

Figure comparisonFigure(const std::vector<Contender>& contenders, const QString& option) {
    const Sweep sweep = sweepOf(settingsOfRows(contenders), option);
    const int photos = static_cast<int>(contenders[0].scores.size());
    Plot plot{.x = sweep.axis,
              .y = {.label = Text::tr("Accuracy"), .format = NumberFormat::Percent, .fromZero = false}};
    for (const SweepLine& line : sweep.lines) {
        Series& series =
            plot.series.emplace_back(Series{.name = line.name, .style = line.style, .x = line.x, .marks = line.marks});
        for (const size_t row : line.settings) {
            series.y.push_back(meanAccuracy(contenders[row]));
            const auto [low, high] = confidenceInterval(qRound(series.y.back() * photos), photos);
            series.low.push_back(low);
            series.high.push_back(high);
        }
    }
    return {{{.panels = {{.id = "accuracy",
                          .note = Text::tr("On %1 test photos, with 95% intervals").arg(photos),
                          .content = plot}}}}};
}

QByteArray comparisonLatex(const std::vector<Contender>& contenders, const QString& description, const QString& path) {
    QStringList methods;
    QStringList poolings;
    QMap<std::pair<QString, QString>, QString> cells;
    const std::vector<double> p = pValues(contenders);
    for (size_t i = 0; i < contenders.size(); ++i) {
        methods << rowName(contenders[i].setting, contenders);
        poolings << QString(nameOf(contenders[i].setting.method.chosenPooling())).toUpper();
        cells[{methods.back(), poolings.back()}] =
            QString(p[i] < 0.05 ? "%1" : "\\textbf{%1}").arg(accuracyText(contenders[i], " $\\pm$ "));
    }
    methods.removeDuplicates();
    poolings.removeDuplicates();
    Table table{QStringList{"Method"} + poolings};
    for (const QString& method : methods) {
        QStringList& row = table.emplace_back(QStringList{latexText(method)});
        for (const QString& pooling : poolings)
            row << cells.value({method, pooling}, "--");
    }
    return latexTable(table, 1, latexCaption(contenders, description), latexLabel(path)).toUtf8();
}

} // namespace rootscope
