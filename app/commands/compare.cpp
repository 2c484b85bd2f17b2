#include "app/commands/commands.h"
#include "app/commands/dataset_arguments.h"
#include "app/commands/idle_options.h"
#include "app/commands/terminal.h"
#include "app/export/export.h"
#include "app/failure.h"
#include "app/recipe/all_layers.h"
#include "app/recipe/options.h"
#include "app/reports/comparison_reports.h"
#include "app/reports/sweep.h"
#include "engine/analysis/analyzer.h"
#include "engine/io/file_kinds.h"
#include "engine/pooling/class_token.h"

#include <QJsonArray>

namespace rootscope {
namespace {

QJsonArray toJson(const std::vector<Contender>& contenders, const Omissions& omissions) {
    QJsonArray list;
    for (const double p : pValues(contenders)) {
        const Contender& c = contenders[list.size()];
        const MethodSettings& method = c.setting.method;
        list.append(QJsonObject{{"model", qt(c.setting.model.name)},
                                {"layer", qt(c.setting.layer)},
                                {"input_size", settingOptions().find("size")->get(c.setting)},
                                {"leave_one_out", c.leaveOneOut},
                                {"method", qt(method.name)},
                                {"iterations", method.iterations},
                                {"exponent", method.exponent},
                                {"tolerance", method.tolerance},
                                {"definition", qt(method.definition())},
                                {"pooling", nameOf(method.chosenPooling())},
                                {"seed", method.seed},
                                {"accuracy", meanAccuracy(c)},
                                {"accuracies", QJsonArray::fromVariantList({c.accuracies.begin(), c.accuracies.end()})},
                                {"images", static_cast<int>(c.scores.size())},
                                {"left_out", static_cast<int>(omissions.all().size())},
                                {"p_against_best", p},
                                {"size", qint64{c.size}},
                                {"milliseconds", c.milliseconds}});
    }
    return list;
}

/// The rows of a comparison.
std::vector<Setting> rowsOf(const Arguments& arguments, const std::vector<Setting>& settings) {
    const auto featuresOf = [](Setting setting) {
        setting.method = {};
        return setting;
    };
    std::vector<Setting> features;
    QList<Pooling> poolings;
    QList<int> counts;
    for (const Setting& setting : settings) {
        features.push_back(featuresOf(setting));
        if (setting.method.pooling && !poolings.contains(*setting.method.pooling))
            poolings << *setting.method.pooling;
        if (arguments.has("iterations") && !counts.contains(setting.method.iterations))
            counts << setting.method.iterations;
    }
    features = distinct(features);
    QStringList names = arguments.values("method");
    if (features.size() > 1) { // The papers' whole table for each would be too much to read.
        names = names.isEmpty() ? QStringList{"class-token", "average", "compact", "pseudo-root"} : names;
        counts = counts.isEmpty() ? QList{settings[0].method.iterations} : counts;
    }
    std::vector<Setting> rows;
    std::vector<MethodSettings> methods;
    for (const Setting& feature : features) {
        std::vector<MethodSettings> bases;
        for (const Setting& setting : settings) {
            if (featuresOf(setting) == feature)
                bases.push_back(setting.method);
        }
        for (const MethodSettings& method : methodsToCompare(bases, names, poolings, counts)) {
            if (features.size() == 1 || !poolings.isEmpty() || method.chosenPooling() == method.method().pooling)
                methods.push_back(rows.emplace_back(feature).method = method);
        }
    }
    checkMethodOptions(arguments, methods);
    checkSketchOptions(arguments, methods);
    arguments.require({"seeds"}, std::ranges::any_of(methods, drawsSketch), "needs a method with a sketch");
    arguments.require(
        {"pooling"},
        std::ranges::any_of(methods, [](const MethodSettings& m) { return m.method().pooling < Pooling::Mean; }),
        "has no effect on the method average");
    return rows;
}

} // namespace

int compareCommand(const QStringList& words) {
    const Arguments arguments(
        words, "compare DATASET",
        "Trains and tests several methods, beside the standard linear probe, from one pass of each network.\nRepeat "
        "--method, --layer, --model or any such option for a row with each value. --layer all takes every layer.",
        without(requestOptionNames(), {"region", "classes", "classifier", "updates"}),
        {jsonOption,
         splitOption,
         {"seeds", "How many sketches to draw for each.", "count", "3"},
         {"csv", "Also write the table as CSV.", "file"},
         {"latex", "Also write it for LaTeX.", "file"},
         {"figure", "Also plot accuracy against the repeated option, as .pdf, .svg, .png or .tiff.", "file"},
         pageOption,
         forceOption});
    std::ignore = arguments.positional(1, 1);
    const int seeds = arguments.number("seeds", 1, 100);
    const QString csv = arguments.value("csv");
    const QString latex = arguments.value("latex");
    const QString figure = arguments.value("figure");
    const Composition page = plotPageOf(arguments);
    Analyzer analyzer;
    std::vector<Setting> settings = arguments.settings(analyzer);
    if (std::ranges::any_of(settings, isTunedHead, &Setting::head))
        throw UsageError(
            "compare does not run a fine-tuned head's network for --head. Name the head with --model instead.");
    std::ignore = rowsOf(arguments, settings); // Wrong usage is told before any file is read.
    arguments.require({"force"}, !(csv + latex + figure).isEmpty(), "needs --csv, --latex or --figure");
    const Dataset dataset = datasetOf(arguments);
    checkInputOptions(arguments, settings, dataset, analyzer);
    if (!dataset.train.empty())
        settings = withAllLayers(settings, dataset.train[0].path, analyzer, terminalProgress());
    FilesRead read = FilesRead().add(dataset);
    for (const Setting& setting : settings)
        read.add(setting);
    Outputs outputs(read, {.any = arguments.has("force")});
    if (!figure.isEmpty())
        outputs.prepare(figure, OutputKind::Figure);
    if (!csv.isEmpty())
        outputs.prepare(csv, OutputKind::ComparisonCsv);
    if (!latex.isEmpty())
        outputs.prepare(latex, OutputKind::ComparisonLatex);

    if (!arguments.has("json"))
        printLines(describeDataset(dataset) << "");
    Omissions omissions(dataset, complain);
    const std::vector<Setting> rows =
        withoutMissingTokens(rowsOf(arguments, settings), dataset, analyzer, terminalProgress());
    if (arguments.values("method").contains("class-token") &&
        std::ranges::none_of(rows, &MethodSettings::readsClassToken, &Setting::method))
        throw missingClassToken();
    const std::vector<Contender> contenders =
        compare(analyzer, rows, seeds, dataset, omissions.watcher(terminalProgress()));
    if (arguments.has("json")) {
        printJson(toJson(contenders, omissions));
        for (const Message& note : dataset.notes) // The array has no place for these.
            remark(translated(note));
        std::ranges::for_each(omissions.summary(), remark);
    } else {
        printTable(comparisonTable(contenders), 2);
        printLines(QStringList{""} << omissions.summary() << describePValues(contenders));
    }
    if (!csv.isEmpty())
        outputs.write(csv, OutputKind::ComparisonCsv, comparisonCsv(contenders));
    if (!latex.isEmpty())
        outputs.write(latex, OutputKind::ComparisonLatex,
                      comparisonLatex(contenders,
                                      describeComparison(dataset, splitSeedOf(arguments), contenders, analyzer),
                                      latex));
    // With nothing repeated, the counts of the papers' table are rows like any other.
    if (!figure.isEmpty())
        writePlots(outputs, figure,
                   comparisonFigure(contenders, sweptOption(settings).isEmpty() ? "method" : sweptOption(settings)),
                   page);
    return omissions.anyUnreadable() ? 1 : 0;
}

} // namespace rootscope
