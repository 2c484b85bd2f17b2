#include "app/commands/commands.h"
#include "app/commands/dataset_arguments.h"
#include "app/commands/idle_options.h"
#include "app/commands/terminal.h"
#include "app/export/export.h"
#include "app/export/latex.h"
#include "app/recipe/all_layers.h"
#include "app/recipe/inputs.h"
#include "app/recipe/options.h"
#include "app/recipe/pages.h"
#include "app/reports/survey_figures.h"
#include "app/reports/survey_json.h"
#include "app/reports/survey_tables.h"
#include "app/reports/sweep.h"

#include <QDir>

namespace rootscope {
namespace {

Catalog photosToSurvey(const Arguments& arguments, FailureLog& log) {
    Catalog catalog = catalogOf(
        arguments.positional(1), [&](const QString& line) { log.add(line); }, remark);
    addWhatSurroundingsSay(catalog);
    if (catalog.photos.empty())
        return catalog;
    if (arguments.has("annotations"))
        addAnnotations(catalog, arguments.value("annotations").toStdString());
    if (arguments.has("split")) {
        const QString side = oneOf({{"train"}, {"test"}}).parse(arguments.value("split"));
        std::erase_if(catalog.photos, [&](const CatalogEntry& photo) { return splitOf(photo) != side; });
        arguments.require({"split"}, !catalog.photos.empty(), "needs a data set that has " + side + " photos");
    }
    const int every = arguments.number("every", 1, 1'000'000);
    std::vector<CatalogEntry> all = std::exchange(catalog.photos, {});
    for (size_t place = 0; place < all.size(); place += every)
        catalog.photos.push_back(std::move(all[place]));
    return catalog;
}

/// What --figure is to show. Wrong usage is refused before the survey is run.
class SurveyPlot {
public:
    SurveyPlot(const Arguments& arguments, const std::vector<Setting>& settings, const Catalog& catalog)
        : kind_(arguments.value("plot")) {
        arguments.require({"plot", "caption"}, arguments.has("figure"), "needs --figure");
        if (kind_ == "auto")
            kind_ = settings.size() > 1 ? "sweep" : "photos";
        QList<Choice> choices;
        const bool annotated = !annotationsIn(catalog).isEmpty();
        const std::vector<Quantity> quantities = quantitiesOf(allMeasures());
        for (const Quantity& quantity : quantities)
            choices.append({quantity.key()});
        if (kind_.count(',') == 1) {
            for (const QString& key : kind_.split(',')) {
                const Quantity& quantity =
                    axes_.emplace_back(quantities[enumeration<size_t>(choices).parse(key.trimmed())]);
                const bool ofHeatmaps =
                    quantity.kind.needsAnnotations() || quantity.kind.measure == Measure::RankCorrelation;
                arguments.require({"plot"},
                                  (annotated || !quantity.kind.needsAnnotations()) &&
                                      !(ofHeatmaps && arguments.has("spectra")),
                                  "names " + key + ", which this survey does not measure");
            }
            return;
        }
        oneOf({{"sweep"}, {"photos"}, {"cka"}}).parse(kind_);
        arguments.require({"plot"}, kind_ != "sweep" || settings.size() > 1, "sweep needs a repeated option");
        const auto hasOtherFeatures = [&](const Setting& other) {
            return FeatureKey::of({}, other) != FeatureKey::of({}, settings[0]);
        };
        arguments.require(
            {"plot"}, kind_ != "cka" || (std::ranges::any_of(settings, hasOtherFeatures) && catalog.photos.size() >= 4),
            "cka needs several layers or models, and at least four photos");
    }

    [[nodiscard]] Figure of(const Survey& survey, const Composition& page) const {
        const int across = pageNamed(page.page).spansColumns ? 4 : 2;
        if (kind_ == "sweep" && !sweptOption(settingsOf(survey)).isEmpty())
            return sweepFigure(survey, across);
        if (kind_ == "cka" && survey.alignment.empty())
            fail({}, "Too few photos or feature maps are left for CKA.");
        if (kind_ == "cka")
            return alignmentFigure(survey);
        if (axes_.empty())
            return beforeAfterFigure(survey, across);
        std::vector<size_t> settings(survey.settings.size());
        std::iota(settings.begin(), settings.end(), 0);
        return {{{.panels = {scatterPanel(survey, settings, axes_[0], axes_[1])}}}};
    }

private:
    QString kind_;
    std::vector<Quantity> axes_;
};

std::vector<Setting> settingsToSurvey(const Arguments& arguments, const Catalog& catalog, Analyzer& analyzer) {
    const std::string& example = catalog.photos[0].path;
    const std::vector<Setting> settings = arguments.settings(analyzer, {qt(example)});
    std::vector<MethodSettings> methods;
    std::ranges::transform(settings, std::back_inserter(methods), &Setting::method);
    checkMethodOptions(arguments, methods);
    checkInputOptions(arguments, settings, {qt(example)}, analyzer);
    return distinct(withAllLayers(settings, example, analyzer, terminalProgress()));
}

FilesRead filesReadBy(const Arguments& arguments, const Catalog& catalog, const std::vector<Setting>& settings) {
    const QStringList named = arguments.positional(1) + arguments.values("annotations");
    FilesRead read = FilesRead{named, named}.add(catalog);
    for (const Setting& setting : settings)
        read.add(setting);
    return read;
}

} // namespace

int surveyCommand(const QStringList& words) {
    const Arguments arguments(
        words, "survey INPUT...",
        "Measures what normalisation does over photos, folders, a CSV file, CUB-200-2011, FGVC-Aircraft or Stanford "
        "Cars.\nRepeat --layer, --model, --iterations or any such option to sweep it. --layer all takes every layer.",
        without(requestOptionNames(), {"region", "classes", "classifier", "updates", "pooling", "dimension", "seed"}),
        {jsonOption,
         {"annotations", "Take boxes from this CSV file or data set.", "path"},
         {"split", "Only the train photos, or the test photos.", "side"},
         {"every", "Take one photo in so many, from the first on.", "count", "1"},
         {"spectra", "Only the measures of the spectrum, which is quicker."},
         {"csv", "Write each photo's measures.", "file"},
         {"means", "Write each setting's means, intervals and CKA as CSV.", "file"},
         {"latex", "Write the table for LaTeX.", "file"},
         {"figure", "Write a .pdf, .svg, .png or .tiff file.", "file"},
         {"plot",
          "What the figure shows: sweep, the default with a repeated option; photos, after against before; cka; or two "
          "keys of --csv, such as rank_correlation,parts_change.",
          "kind", "auto"},
         pageOption,
         {"caption", "Write a figure environment for LaTeX, with the figure's caption.", "file"},
         forceOption});
    std::ignore = arguments.positional(1);
    const QMap<QString, OutputKind> kinds{{"csv", OutputKind::SurveyCsv},
                                          {"means", OutputKind::SurveyCsv},
                                          {"latex", OutputKind::SurveyLatex},
                                          {"figure", OutputKind::Figure},
                                          {"caption", OutputKind::LatexFigure}};
    const Composition page = plotPageOf(arguments);
    const auto isAsked = [&](const QString& name) { return arguments.has(name); };
    arguments.require({"force"}, std::ranges::any_of(kinds.keys(), isAsked), "needs a file to write");
    arguments.require({"annotations"}, !arguments.has("spectra"), "has no effect with --spectra");
    FailureLog log(complain);
    const Catalog catalog = photosToSurvey(arguments, log);
    if (catalog.photos.empty())
        return 1;
    Analyzer analyzer;
    const std::vector<Setting> settings = settingsToSurvey(arguments, catalog, analyzer);
    const SurveyPlot plot(arguments, settings, catalog);
    const std::optional<Format> format = formatOf(arguments.value("figure"));
    arguments.require({"caption"}, format == Format::Pdf || format == Format::Png,
                      "needs a PDF or PNG, which LaTeX can include");
    Outputs outputs(filesReadBy(arguments, catalog, settings), {.any = arguments.has("force")});
    for (auto kind = kinds.begin(); kind != kinds.end(); ++kind) {
        if (isAsked(kind.key()))
            outputs.prepare(arguments.value(kind.key()), *kind);
    }

    for (const Message& note : catalog.notes)
        remark(translated(note));
    Omissions omissions({}, complain);
    const Survey result = survey(analyzer, settings, catalog.photos,
                                 arguments.has("spectra") ? SurveyScope::Spectra : SurveyScope::Everything,
                                 omissions.watcher(terminalProgress()));
    std::ranges::for_each(assumptionsIn(result) + omissions.summary(), remark);
    if (arguments.has("json")) {
        JsonList list;
        for (const SurveyedSetting& setting : result.settings)
            list.add(surveyJson(result, setting));
    } else {
        printTable(surveyTable(result), textColumnsOf(result));
        printLines({"", describeSurvey(result)});
    }
    const auto write = [&](const QString& name, const std::function<QByteArray(const QString& path)>& bytesFor) {
        if (isAsked(name))
            outputs.write(arguments.value(name), kinds[name], bytesFor(arguments.value(name)));
    };
    write("csv", [&](const QString&) { return surveyCsv(result); });
    write("means", [&](const QString&) { return surveyMeansCsv(result); });
    write("latex", [&](const QString& path) { return surveyLatex(result, path); });
    if (isAsked("figure")) {
        const Figure figure = plot.of(result, page);
        writePlots(outputs, arguments.value("figure"), figure, page);
        write("caption", [&](const QString& path) {
            const QString file =
                QFileInfo(path).absoluteDir().relativeFilePath(QFileInfo(arguments.value("figure")).absoluteFilePath());
            return latexFigure(figure, pageNamed(page.page).spansColumns, file, 1).toUtf8();
        });
    }
    return omissions.anyUnreadable() || !log.lines().isEmpty() ? 1 : 0;
}

} // namespace rootscope
