#include "app/reports/comparison_reports.h"

#include "app/compose/wording.h"
#include "app/export/latex.h"
#include "app/export/panel_data.h"
#include "app/recipe/options.h"
#include "engine/training/metrics.h"
#include "widgets/figure/typesetting.h"
#include "widgets/text.h"

namespace rootscope {
namespace {

QString methodName(const MethodSettings& method) {
    return plainText(describeMethod(method));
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

std::vector<MethodSettings> methodsToCompare(const MethodSettings& base, QStringList methods, QList<Pooling> poolings,
                                             const QList<int>& iterations) {
    if (methods.isEmpty())
        methods = {"average", "compact", "monet", "ipccp", "pseudo-root", "exact"};
    const bool ownPoolings = poolings.isEmpty();
    if (ownPoolings)
        poolings = {Pooling::TensorSketch, Pooling::RandomMaclaurin, Pooling::ShiftedMaclaurin};
    std::vector<MethodSettings> all;
    for (const QString& name : methods) {
        MethodSettings method = base;
        method.name = name.toStdString();
        method.dimension = base.dimension.value_or(8192);
        const QList<int> counts = !method.method().iterates() ? QList{base.iterations}
                                  : !iterations.isEmpty()     ? iterations
                                  : name == "pseudo-root"     ? QList{1, 5, 10}
                                                              : QList{5};
        // A method that is defined by another pooling keeps it, unless the user has chosen.
        const Pooling own = method.method().pooling;
        const bool fixed = own == Pooling::Mean || (ownPoolings && own != Pooling::TensorSketch);
        for (const int count : counts) {
            method.iterations = count;
            for (const Pooling pooling : fixed ? QList{own} : poolings)
                all.emplace_back(method).pooling = pooling;
        }
    }
    return all;
}

double meanAccuracy(const Contender& contender) {
    return std::reduce(contender.accuracies.begin(), contender.accuracies.end()) /
           static_cast<double>(contender.accuracies.size());
}

std::vector<double> pValues(const std::vector<Contender>& contenders) {
    const Contender& best = *std::ranges::max_element(contenders, {}, meanAccuracy);
    std::vector<double> values;
    std::ranges::transform(contenders, std::back_inserter(values),
                           [&](const Contender& other) { return pairedPValue(best.scores, other.scores); });
    return values;
}

Table comparisonTable(const std::vector<Contender>& contenders) {
    Table table{{Text::tr("Method"), Text::tr("Pooling"), Text::tr("Accuracy, %"), Text::tr("p against the best"),
                 Text::tr("Size"), Text::tr("ms per photo")}};
    const std::vector<double> p = pValues(contenders);
    for (size_t i = 0; i < contenders.size(); ++i) {
        const Contender& contender = contenders[i];
        table.append({methodName(contender.method), QString(nameOf(contender.method.chosenPooling())),
                      accuracyText(contender, " ± "), p[i] < 0.001 ? "<0.001" : QString::number(p[i], 'f', 3),
                      QString::number(contender.size), QString::number(contender.milliseconds, 'f', 1)});
    }
    return table;
}

QByteArray comparisonCsv(const std::vector<Contender>& contenders) {
    QString csv = "method,pooling,accuracy,deviation,seeds,p_against_best,size,milliseconds\n";
    const std::vector<double> p = pValues(contenders);
    for (size_t i = 0; i < contenders.size(); ++i) {
        const Contender& c = contenders[i];
        csv += csvText(methodName(c.method)) + ',' + QString(nameOf(c.method.chosenPooling())) + ',' +
               printNumbers({meanAccuracy(c), spread(c), static_cast<double>(c.accuracies.size()), p[i],
                             static_cast<double>(c.size), c.milliseconds}) +
               '\n';
    }
    return csv.toUtf8();
}

QByteArray comparisonLatex(const std::vector<Contender>& contenders) {
    QStringList methods;
    QStringList poolings;
    QMap<std::pair<QString, QString>, QString> cells;
    const std::vector<double> p = pValues(contenders);
    for (size_t i = 0; i < contenders.size(); ++i) {
        methods << methodName(contenders[i].method);
        poolings << QString(nameOf(contenders[i].method.chosenPooling())).toUpper();
        cells[{methods.back(), poolings.back()}] =
            QString(p[i] < 0.05 ? "%1" : "\\textbf{%1}").arg(accuracyText(contenders[i], " $\\pm$ "));
    }
    methods.removeDuplicates();
    poolings.removeDuplicates();
    QString text = "\\begin{table}\n  \\centering\n  \\caption{Accuracy (\\%), with its standard deviation over sketch "
                   "seeds. Bold: not significantly "
                   "below the best (paired $t$-test over test photos, $p \\geq 0.05$).}\n"
                   "  \\setlength{\\tabcolsep}{3.5pt}\n  \\renewcommand{\\arraystretch}{1.2}\n  \\begin{tabular}{l" +
                   QString(poolings.size(), 'c') + "}\n    \\hline\n    Method & " + poolings.join(" & ") +
                   " \\\\\n    \\hline\n";
    for (const QString& method : methods) {
        text += "    " + latexText(method);
        for (const QString& pooling : poolings)
            text += " & " + cells.value({method, pooling}, "--");
        text += " \\\\\n";
    }
    return (text + "    \\hline\n  \\end{tabular}\n\\end{table}\n").toUtf8();
}

} // namespace rootscope
