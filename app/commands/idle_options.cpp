#include "app/commands/idle_options.h"

#include "app/commands/terminal.h"
#include "app/compose/templates.h"
#include "app/failure.h"
#include "engine/experiments/experiments.h"
#include "engine/io/file_kinds.h"
#include "engine/io/folders.h"
#include "widgets/figure/formats.h"

#include <QFileInfo>
#include <QFontDatabase>

namespace rootscope {
namespace {

const QStringList networkOptions{"model", "layer",  "interpolation", "classes", "mean",
                                 "std",   "stride", "heads",         "origin"};

bool isAmong(Template kind, std::initializer_list<Template> kinds) {
    return std::ranges::count(kinds, kind) > 0;
}

bool showsAs(const Recipe& recipe, Template kind, Comparison comparison) {
    return recipe.composition.kind == kind ||
           (recipe.composition.kind == Template::Overview && recipe.view.comparison == comparison);
}

bool hasNormalizer(const std::vector<MethodSettings>& methods, Normalizer normalizer) {
    return std::ranges::any_of(methods, [&](const MethodSettings& m) { return m.method().normalizer == normalizer; });
}

bool namesPhotos(const QString& input) try {
    return QFileInfo(input).isDir() ? !listFolder(input.toStdString()).photos.empty()
                                    : !isFeatureFile(input.toStdString());
} catch (const Error&) {
    return true; // It is reported as an input that failed.
}

void checkFeatureFileOptions(const Arguments& arguments, const std::vector<Request>& settings,
                             const QStringList& named) {
    const QString otherwise = "has no effect on feature files, which need no network";
    const bool overPhoto =
        std::ranges::any_of(named, [](const QString& input) { return !photoBeside(input.toStdString()).empty(); });
    const bool cropped = std::ranges::any_of(settings, [](const Request& r) { return r.framing.fit == Fit::Crop; });
    arguments.require(networkOptions, false, otherwise);
    arguments.require({"fit", "size", "resize"}, overPhoto && cropped,
                      otherwise + ", except to place them over a photo with --fit crop");
    arguments.require({"region"}, overPhoto, otherwise + ", except to place them over a photo");
    arguments.require({"precision"},
                      std::ranges::all_of(settings,
                                          [](const Request& r) {
                                              return r.model.precision == Precision::Fp32 ||
                                                     r.model.precision == Precision::Fp64;
                                          }),
                      "must be fp32 or fp64 for feature files");
}

void checkArchitectureOptions(const Arguments& arguments, const std::vector<Request>& settings, Analyzer& analyzer) {
    if (!arguments.changes("stride") && !arguments.changes("heads") && !arguments.changes("origin"))
        return;
    bool resNet = false;
    bool transformer = false;
    bool secondOrder = false;
    for (const Request& setting : settings) {
        ModelSettings model = setting.model;
        if (isTunedHead(setting.head))
            model.name = setting.head;
        const ModelSummary summary = analyzer.summarize(model, terminalProgress());
        const QString architecture = qt(summary.architecture);
        resNet = resNet || architecture.contains("ResNe");
        transformer = transformer || architecture.startsWith("ViT") || architecture.startsWith("DINO");
        secondOrder = secondOrder || summary.framing.has_value();
    }
    arguments.require({"stride"}, resNet || secondOrder, "needs a ResNet or a second-order checkpoint");
    arguments.require({"heads"}, transformer, "needs a transformer");
    arguments.require({"origin"}, secondOrder, "needs a second-order checkpoint");
}

} // namespace

void checkMethodOptions(const Arguments& arguments, const std::vector<MethodSettings>& methods) {
    arguments.require({"iterations"},
                      std::ranges::any_of(methods, [](const MethodSettings& m) { return m.method().iterates(); }),
                      "needs a method that iterates, such as pseudo-root");
    arguments.require({"exponent"}, hasNormalizer(methods, Normalizer::Power),
                      "needs --method exact: Newton iterations give only the exponent 0.5");
    arguments.require({"tolerance"}, hasNormalizer(methods, Normalizer::FastRoot), "needs --method fast-root");
    const auto alwaysCentres = [](const MethodSettings& m) { return m.method().preparation.center; };
    if (arguments.has("no-center") && !methods.empty() && std::ranges::all_of(methods, alwaysCentres))
        throw UsageError("--no-center has no effect on " + qt(methods[0].name) + ", which always centres.");
}

void checkSketchOptions(const Arguments& arguments, const std::vector<MethodSettings>& methods) {
    arguments.require({"dimension", "seed"}, std::ranges::any_of(methods, drawsSketch),
                      "needs a sketch: --pooling ts, rm or srm");
}

void checkInputOptions(const Arguments& arguments, const std::vector<Request>& settings, const QStringList& named,
                       Analyzer& analyzer) {
    if (!named.isEmpty() && std::ranges::none_of(named, namesPhotos))
        return checkFeatureFileOptions(arguments, settings, named);
    arguments.require({"resize"},
                      std::ranges::any_of(settings, [](const Request& r) { return r.framing.fit == Fit::Crop; }),
                      "needs --fit crop");
    arguments.require({"classes"}, std::ranges::any_of(settings, [](const Request& r) { return r.head.empty(); }),
                      "has no effect with a head, which has its own classes");
    checkArchitectureOptions(arguments, settings, analyzer);
}

void checkFigureOptions(const Arguments& arguments, const Recipe& recipe, const QString& path) {
    using enum Template;
    const Template kind = recipe.composition.kind;
    const View& view = recipe.view;
    const bool heatmaps = isAmong(kind, {Overview, BeforeAfter, Iterations, Methods, Pooled});
    const bool pictures = heatmaps || kind == Predictions;
    const bool pooled = showsAs(recipe, Pooled, Comparison::Pooled);
    arguments.require({"colormap", "clip", "scope", "colorbars"}, heatmaps, "needs a template with heatmaps");
    arguments.require({"colormap"}, kind != Overview || view.comparison != Comparison::Gain,
                      "has no effect on gains, which have their own colours");
    arguments.require({"opacity", "cells"}, heatmaps && !pooled, "needs a template with heatmaps over photos");
    arguments.require({"opacity"},
                      std::ranges::any_of(recipe.cells,
                                          [](const Request& cell) {
                                              return !isFeatureFile(cell.input) || !photoBeside(cell.input).empty();
                                          }),
                      "needs a photo under the heatmaps");
    const bool onePair = kind == Overview && recipe.cells.size() == 1 &&
                         (view.comparison == Comparison::Wipe || view.comparison == Comparison::Gain);
    arguments.require({"scope"}, !onePair,
                      "has no effect on a wipe or a gain, whose two heatmaps always share a scale");
    arguments.require({"zoom"}, pictures, "needs a template with photos or heatmaps");
    arguments.require({"compare", "probe"}, kind == Overview, "needs --template overview");
    arguments.require({"wipe"}, kind == Overview && view.comparison == Comparison::Wipe,
                      "needs the overview with --compare wipe");
    arguments.require({"probe"}, view.probe.kind != Probe::Kind::Class || view.comparison == Comparison::SideBySide,
                      "needs --compare side to show a class's evidence");
    arguments.require({"panel"}, thirdPanelOf(recipe) == view.thirdPanel && isAmong(kind, {Overview, Solvers}),
                      "needs --template overview, or solvers for a solver's axis");
    arguments.require({"panel"}, kind != Overview || view.probe.kind != Probe::Kind::Location,
                      "has no effect with a location selected, whose plot takes its place");
    arguments.require({"counts"}, kind == Iterations, "needs --template iterations");
    arguments.require({"dpi"}, pictures || formatOf(path) == Format::Png || formatOf(path) == Format::Tiff,
                      "has no effect on a PDF or SVG that holds only plots");
    const QString& font = recipe.composition.font;
    arguments.require(
        {"font"}, font == "sans" || font == "serif" || QFontDatabase::families().contains(font, Qt::CaseInsensitive),
        "names no installed family");
}

std::vector<MethodSettings> methodsDrawn(const Recipe& recipe) {
    using enum Template;
    std::vector<MethodSettings> methods;
    if (!isAmong(recipe.composition.kind, {Iterations, Predictions, Methods, Precision, Solvers}))
        std::ranges::transform(recipe.settings(), std::back_inserter(methods), &Request::method);
    if (showsAs(recipe, Methods, Comparison::Methods))
        std::ranges::transform(methodGrid(recipe), std::back_inserter(methods), &Request::method);
    if (const ThirdPanel third = thirdPanelOf(recipe);
        third == ThirdPanel::SolverIterations || third == ThirdPanel::SolverProducts)
        methods.push_back({.name = "fast-root"});
    return methods;
}

void checkDrawnSettings(const Arguments& arguments, const Recipe& recipe) {
    using enum Template;
    const Template kind = recipe.composition.kind;
    const std::vector<Request> settings = recipe.settings();
    const auto anyMethod = [&](const auto& test) { return std::ranges::any_of(settings, test, &Request::method); };
    const bool prepares = anyMethod([](const MethodSettings& m) { return m.method().preparation != Preparation(); });
    const bool iterates = anyMethod([](const MethodSettings& m) { return m.method().iterates(); });
    const bool steps =
        iterates || anyMethod([](const MethodSettings& m) { return m.method().normalizer == Normalizer::FastRoot; });
    const QString otherwise = "has no effect on this template";

    arguments.require({"method", "iterations", "exponent", "tolerance", "center", "layer"}, kind != Predictions,
                      "has no effect on predictions, which are the classifier's as it was trained");
    arguments.require({"size", "fit", "resize", "interpolation", "mean", "std", "stride", "heads", "origin"},
                      kind != Predictions ||
                          std::ranges::any_of(settings, [](const Request& r) { return r.head.empty(); }),
                      "has no effect on a head's predictions, which follow its own settings");
    arguments.require({"iterations"}, kind != Iterations, otherwise + ", which takes --counts");
    arguments.require({"iterations", "exponent"}, !isAmong(kind, {Iterations, Precision, Solvers}), otherwise);
    arguments.require({"tolerance"}, !isAmong(kind, {Iterations, Precision}), otherwise);
    arguments.require({"exponent"}, kind != Convergence, otherwise);
    arguments.require({"method"}, prepares || !isAmong(kind, {Precision, Solvers}), otherwise);
    arguments.require({"method"}, prepares || (kind != Iterations || iterates),
                      otherwise + " unless the method iterates");
    arguments.require({"method"}, prepares || (kind != Convergence || steps),
                      otherwise + " unless the method iterates");
    arguments.require({"method"}, prepares || kind != Methods || settings.size() > 1,
                      otherwise + " unless it is repeated");
    arguments.require({"seed"}, thirdPanelOf(recipe) == ThirdPanel::Sketch, "has an effect only on the sketch study");
    arguments.require({"classes"}, isAmong(kind, {Overview, Predictions}), "needs a template that shows classes");
    checkMethodOptions(arguments, methodsDrawn(recipe));
}

} // namespace rootscope
