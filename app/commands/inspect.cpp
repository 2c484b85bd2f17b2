#include "app/commands/arguments.h"
#include "app/commands/commands.h"
#include "app/commands/idle_options.h"
#include "app/commands/terminal.h"
#include "app/compose/change.h"
#include "app/compose/lineage.h"
#include "app/compose/maps.h"
#include "app/compose/wording.h"
#include "app/export/export.h"
#include "app/export/outputs.h"
#include "app/failure.h"
#include "app/recipe/inputs.h"
#include "engine/analysis/map_measures.h"
#include "engine/io/npy.h"
#include "engine/pooling/gains.h"
#include "widgets/figure/typesetting.h"

#include <QJsonArray>
#include <QJsonObject>

namespace rootscope {
namespace {

/// Worked out on any thread, and then printed and written in the inputs' order.
struct Inspection {
    Recipe page;
    Results results;
    Reading reading;
    std::map<std::string, Array> arrays;
};

QJsonArray descending(PerDirection values) {
    std::sort(std::begin(values), std::end(values), std::greater());
    QJsonArray list;
    std::copy(std::begin(values), std::end(values), std::back_inserter(list));
    return list;
}

QJsonArray toJson(const std::vector<Prediction>& predictions) {
    QJsonArray list;
    for (const Prediction& prediction : predictions)
        list.append(QJsonObject{{"index", prediction.index},
                                {"label", qt(prediction.label)},
                                {"probability", prediction.probability},
                                {"logit", prediction.logit}});
    return list;
}

QJsonObject toJson(const Reading& reading) {
    const Analysis& analysis = *reading.analysis;
    const Spectrum& spectrum = analysis.spectrum;
    const MethodSettings& method = reading.method();
    // The same curve for every method, so that it always covers the same counts.
    QJsonArray convergence;
    for (const ConvergencePoint& point :
         convergenceOf(spectrum, method.method().iterates() ? method : MethodSettings())) {
        if (point.iterations > 0)
            convergence.append(QJsonObject{{"iterations", point.iterations}, {"error", point.error}});
    }
    const std::optional<double> order =
        rankCorrelation(spectrum.heatmap(reading.before().gains), spectrum.heatmap(reading.gains));
    return {{"input", qt(reading.request.source.path)},
            {"device", qt(analysis.device)},
            {"precision", nameOf(reading.request.setting.model.precision)},
            {"precision_error", analysis.precisionError ? QJsonValue(*analysis.precisionError) : QJsonValue()},
            {"architecture", qt(analysis.model.architecture)},
            {"layer", qt(analysis.layer.name)},
            {"method", qt(method.name)},
            {"iterations", method.iterations},
            {"definition", qt(method.definition())},
            {"pooling", nameOf(method.chosenPooling())},
            {"descriptor_size", qint64{method.descriptorSize(spectrum.channels)}},
            {"seed", method.seed},
            {"case", analysis.paperCase()},
            {"features", QJsonObject{{"channels", qint64{analysis.layer.channels}},
                                     {"height", qint64{analysis.layer.height}},
                                     {"width", qint64{analysis.layer.width}}}},
            {"rank", spectrum.rank()},
            {"rank_tolerance", spectrum.tolerance},
            {"effective_rank_before", effectiveRank(spectrum.values)},
            {"effective_rank_after", effectiveRank(reading.values())},
            {"rank_correlation", order ? QJsonValue(*order) : QJsonValue()},
            {"error_to_exact", errorToExact(spectrum, reading.gains)},
            {"spectrum_before", descending(spectrum.values)},
            {"spectrum_after", descending(reading.values())},
            {"convergence", convergence},
            {"classifier", analysis.trainedWith ? "head" : "model"},
            {"scaling_assumed", analysis.model.scalingAssumed},
            {"assumptions", QJsonArray::fromStringList(remarksOn(reading))},
            {"seen_in_training", analysis.seenInTraining},
            {"predictions_before", toJson(analysis.predictionsBefore)},
            {"predictions", toJson(analysis.predictions)}};
}

void printSummary(const Reading& reading) {
    const Analysis& analysis = *reading.analysis;
    const Spectrum& spectrum = analysis.spectrum;
    const auto change = [&](double (*measure)(const PerDirection&)) {
        return QString::number(measure(spectrum.values), 'g', 4) + " -> " +
               QString::number(measure(reading.values()), 'g', 4);
    };
    const QString source = analysis.model.architecture.empty()
                               ? qt(analysis.layer.name.empty() ? "" : " from " + analysis.layer.name)
                               : qt(" from " + analysis.layer.name + " of " + analysis.model.architecture);
    QList<QStringList> rows{{"  Features", QString("%1 x %2 x %3%4, on %5")
                                               .arg(analysis.layer.channels)
                                               .arg(analysis.layer.height)
                                               .arg(analysis.layer.width)
                                               .arg(source, qt(analysis.device))},
                            {"  Method", plainText(describeMethod(reading.method()))},
                            {"  Pooling", describePooling(reading.method())},
                            {"  Error to exact", formatError(errorToExact(spectrum, reading.gains))},
                            {"  Rank", QString("%1 of %2").arg(spectrum.rank()).arg(spectrum.values.size())},
                            {"  Effective rank", change(effectiveRank)},
                            {"  Condition number", change(conditionNumber)}};
    rows.append({"  Heatmap", describeChange("It", normHeatmap(reading.before()).grid, normHeatmap(reading).grid)});
    if (analysis.precisionError)
        rows.append(
            {"  Precision", describePrecision(reading.request.setting.model.precision, *analysis.precisionError)});
    for (const QString& sentence : remarksOn(reading))
        rows.append({"  Note", sentence});
    if (analysis.seenInTraining)
        rows.append(QStringList{"  Note", "The head was trained on this photo."});
    const auto addClasses = [&](const QString& heading, const QString& source,
                                const std::vector<Prediction>& predictions) {
        if (!predictions.empty())
            rows.append({heading, source});
        for (const Prediction& prediction : predictions)
            rows.append({"", QString("%1%  %2")
                                 .arg(100 * prediction.probability, 5, 'f', 1)
                                 .arg(qt(prediction.label).simplified())});
    };
    addClasses("  Classes before", "by a classifier trained alike, without normalisation", analysis.predictionsBefore);
    addClasses("  Classes",
               analysis.trainedWith ? "by the head, as trained: " + plainText(describeMethod(*analysis.trainedWith))
                                    : "by the model's own classifier, which normalisation does not affect",
               analysis.predictions);
    print(qt(reading.request.source.path));
    printTable(rows, 2);
}

void writeArrays(Outputs& outputs, const QString& folder, const std::map<std::string, Array>& arrays) {
    const auto pathOf = [&](const std::string& name) { return folder + '/' + qt(name) + ".npy"; };
    for (const auto& [name, array] : arrays)
        outputs.check(pathOf(name), OutputKind::Array);
    for (const char* name : {"input", "logits"}) { // Not every input has these.
        if (!arrays.contains(name))
            outputs.removeStale(pathOf(name), OutputKind::Array);
    }
    for (const auto& [name, array] : arrays)
        outputs.write(pathOf(name), OutputKind::Array, QByteArray::fromStdString(encodeNpy(array)));
}

void checkInspectOptions(const Arguments& arguments, const Recipe& recipe) {
    const bool drawn = arguments.has("figure");
    arguments.require(without(recipeOptionNames(), requestOptionNames()) << "no-recipe", drawn, "needs --figure");
    arguments.require({"force"}, drawn || arguments.has("data"), "needs --figure or --data");
    if (drawn && !recipe.sources.empty())
        checkFigureOptions(arguments, recipe, arguments.value("figure"));
    checkMethodOptions(arguments, {recipe.settings[0].method});
    checkSketchOptions(arguments, {recipe.settings[0].method});
}

} // namespace

int inspectCommand(const QStringList& words) {
    const Arguments arguments(
        words, "inspect INPUT...", "Analyses photos, folders of them, or files of features.",
        without(recipeOptionNames(), {"per-page", "pair", "annotate"}),
        {{"json", "Print an array with an object for each input."},
         {"data", "Write each input's arrays as .npy files, to a folder of its own in this one.", "folder"},
         {"figure", "Write the overview as PDF, SVG, PNG or TIFF. Several inputs give a page or a file each.", "file"},
         forceOption,
         noRecipeOption});
    Recipe recipe;
    arguments.applyTo(recipe.display, recipe.composition);
    Analyzer analyzer;
    const QStringList given = arguments.positional(1);
    FailureLog log(complain);
    const QStringList inputs = expandFolders(
        given, [&](const QString& line) { log.add(line); }, remark);
    recipe.settings = {arguments.setting(analyzer, inputs)};
    for (const QString& input : inputs)
        recipe.sources.push_back({input.toStdString()});
    recipe.sources = arguments.cropped(recipe.sources);
    recipe.composition.perPage = inputs.size() > 1 ? 1 : 0;
    checkInspectOptions(arguments, recipe);
    checkInputOptions(arguments, recipe.settings, given, analyzer);

    const Overwrite overwrite{.any = arguments.has("force")};
    const QString dataFolder = arguments.value("data");
    const bool withData = arguments.has("data");
    Outputs outputs(withData ? FilesRead().add(recipe) : FilesRead(), overwrite);
    std::optional<JsonList> reports;
    std::optional<Exporter> exporter;
    if (arguments.has("figure"))
        exporter.emplace(recipe, ExportTarget{.path = arguments.value("figure"),
                                              .withRecipe = !arguments.has("no-recipe"),
                                              .overwrite = overwrite});
    if (arguments.has("json"))
        reports.emplace();
    const auto deliver = [&](const Inspection& done) {
        reports ? reports->add(toJson(done.reading)) : printSummary(done.reading);
        const QString name = stemOf(done.reading.request.source.path);
        if (withData)
            log.attempt([&] { writeArrays(outputs, dataFolder + '/' + outputs.uniqueName(name), done.arrays); });
        if (exporter)
            log.attempt([&] { exporter->addPage(done.page, done.results); });
    };
    const auto work = [&](const Recipe& page, const Results& results, const Progress& progress) {
        const Request request = page.first();
        Inspection done{page, results,
                        Reading{request, analyzer.analyze(request, progress)}.with(request.setting.method)};
        if (withData)
            done.arrays = analyzer.arrays(request, progress);
        return std::bind_front(deliver, std::move(done));
    };
    gatherEach(recipe, {analyzer}, log, terminalProgress(), work);
    if (exporter)
        exporter->finish();
    return log.lines().isEmpty() ? 0 : 1;
}

} // namespace rootscope
