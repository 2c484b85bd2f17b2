#include "app/recipe/options.h"
#include "app/recipe/pages.h"
#include "engine/linalg/newton_schulz.h"
#include "widgets/figure/color_maps.h"
#include "widgets/panels/gestures.h"
#include "widgets/text.h"

namespace rootscope {
namespace {

Codec<Zoom> zoomCodec() {
    return {[](const Zoom& zoom) {
                return printNumbers({zoom.factor, zoom.center.x(), zoom.center.y()});
            },
            [](const QString& text) {
                const std::vector<double> n = parseNumbers(text, 3, 0, mostZoom);
                return Zoom{std::max(1.0, n[0]), {n[1], n[2]}};
            }};
}

QString printProbe(const Probe& probe) {
    switch (probe.kind) {
    case Probe::Kind::Band:
        return QString("band:%1,%2").arg(probe.first).arg(probe.last);
    case Probe::Kind::Location:
        return "location:" + printNumbers({probe.place.x(), probe.place.y()});
    case Probe::Kind::Class:
        return QString("class:%1,%2").arg(probe.first).arg(probe.last).remove(",-1");
    default:
        return "none";
    }
}

Probe parseProbe(const QString& text) {
    const auto kind =
        enumeration<Probe::Kind>({{"none"}, {"band"}, {"location"}, {"class"}}).parse(text.section(':', 0, 0));
    const QString numbers = text.section(':', 1);
    if (kind == Probe::Kind::None)
        return {};
    if (kind == Probe::Kind::Location) {
        const std::vector<double> place = parseNumbers(numbers, 2, 0, 1);
        return {.kind = kind, .place = {place[0], place[1]}};
    }
    const Codec<int> index = wholeNumber(kind == Probe::Kind::Band ? 1 : 0, 1'000'000);
    const int first = index.parse(numbers.section(',', 0, 0));
    const int last = numbers.contains(',')       ? index.parse(numbers.section(',', 1))
                     : kind == Probe::Kind::Band ? first
                                                 : -1;
    return kind == Probe::Kind::Band ? Probe{kind, std::min(first, last), std::max(first, last)}
                                     : Probe{kind, first, last};
}

template <class Item>
Codec<QList<Item>> listOf(const Codec<Item>& item) {
    return {[=](const QList<Item>& items) {
                QStringList parts;
                std::ranges::transform(items, std::back_inserter(parts), item.print);
                return parts.join(',');
            },
            [=](const QString& text) {
                QList<Item> items;
                for (const QString& part : text.split(',', Qt::SkipEmptyParts))
                    items << item.parse(part.trimmed());
                return items;
            }};
}

template <class Part, class Member>
void addThrough(Options<Recipe>& all, const Options<Part>& options, Member member) {
    for (const Option<Part>& option : options)
        all.push_back({option.field, [=](const Recipe& recipe) { return option.get(std::invoke(member, recipe)); },
                       [=](Recipe& recipe, const QString& text) { option.set(std::invoke(member, recipe), text); }});
}

} // namespace

Options<View> viewOptions() {
    Options<View> options;
    QList<Choice> maps;
    for (const QString& name : colorMapNames())
        maps.append({name, name});
    options.add("colormap", Text::tr("Colour map"),
                Text::tr("All are perceptually uniform. A heatmap shows the norm ‖xₙ‖ of each location's features."),
                oneOf(maps), &View::colorMap);
    options.add("opacity", Text::tr("Opacity"), Text::tr("Of the heatmap over the photo, from 0 to 1."),
                realNumber(0, 1, 0.01), &View::opacity);
    Codec<bool> cells = enumeration<bool>({{"nearest", Text::tr("Nearest")}, {"smooth", Text::tr("Smooth")}});
    options.add("cells", Text::tr("Cells"), Text::tr("Draw each location as a square, or blend between them."), cells,
                &View::smooth);
    Codec<double> clip = realNumber(0, 25);
    clip.shape.choices = {{"0", Text::tr("None")}, {"1", "1–99%"}, {"2", "2–98%"}, {"5", "5–95%"}};
    options.add("clip", Text::tr("Clipping"),
                Text::tr("The percentage of cells at each end that the colour scale leaves out."), clip, &View::clip);
    options.add("scope", Text::tr("Scale"),
                Text::tr("Which heatmaps share a colour scale. Where their units differ, each is first divided by its "
                         "root mean square."),
                enumeration<Scope>({{"auto", Text::tr("Automatic")},
                                    {"panel", Text::tr("Per panel")},
                                    {"row", Text::tr("Per row")},
                                    {"figure", Text::tr("Whole figure")}}),
                &View::scope);
    options.add("compare", Text::tr("Heatmaps"), Text::tr("What the overview's top row shows."),
                enumeration<Comparison>({{"side", Text::tr("Side by side")},
                                         {"wipe", Text::tr("Wipe")},
                                         {"gain", Text::tr("Gain")},
                                         {"methods", Text::tr("Methods")},
                                         {"pooled", Text::tr("Pooled")}}),
                &View::comparison);
    options.add("panel", Text::tr("Third plot"),
                Text::tr("What stands beside the spectrum and the convergence curve. The solvers template takes its "
                         "axis from this."),
                enumeration<ThirdPanel>({{"classes", Text::tr("Classes")},
                                         {"precision", Text::tr("Precision study")},
                                         {"solver-iterations", Text::tr("Solvers by iterations")},
                                         {"solver-products", Text::tr("Solvers by products")},
                                         {"solver-time", Text::tr("Solvers by time")},
                                         {"sketch", Text::tr("Sketch error")},
                                         {"confidence", Text::tr("Classes by iterations")}}),
                &View::thirdPanel);
    options.add("wipe", Text::tr("Wipe"), Text::tr("Where the wipe divides the picture, from 0 to 1."),
                realNumber(0, 1), &View::wipe);
    options.add("zoom", Text::tr("Zoom"), Text::tr("A factor, then the centre's place as two fractions."), zoomCodec(),
                &View::zoom);
    options.add("probe", Text::tr("Selection"),
                Text::tr("none; band:FIRST,LAST for singular directions; location:X,Y as fractions; or class:INDEX or "
                         "class:INDEX,AGAINST for its evidence."),
                Codec<Probe>{printProbe, parseProbe}, &View::probe);
    return options;
}

Options<Composition> compositionOptions() {
    Options<Composition> options;
    options.add("template", Text::tr("Template"), Text::tr("What the figure shows."),
                enumeration<Template>({{"overview", Text::tr("Overview")},
                                       {"before-after", Text::tr("Before and after")},
                                       {"iterations", Text::tr("Iterations")},
                                       {"spectrum", Text::tr("Spectrum")},
                                       {"convergence", Text::tr("Convergence")},
                                       {"predictions", Text::tr("Predictions")},
                                       {"methods", Text::tr("Methods")},
                                       {"pooled", Text::tr("Pooled")},
                                       {"precision", Text::tr("Precision study")},
                                       {"solvers", Text::tr("Solvers")},
                                       {"sketch", Text::tr("Sketch error")}}),
                &Composition::kind);
    Codec<QString> page = anyText(pageChoices());
    page.parse = [](const QString& text) {
        pageNamed(text);
        return text;
    };
    options.add("page", Text::tr("Page"), Text::tr("A publisher's column or page, or a width such as 120mm."), page,
                &Composition::page);
    options.add("dpi", Text::tr("Resolution"),
                Text::tr("Dots per inch of a PNG or TIFF, and of the pictures within a PDF or SVG."),
                wholeNumber(36, 1200), &Composition::dpi);
    options.add("font", Text::tr("Font"),
                Text::tr("sans has the metrics of Helvetica and serif those of Times. Or name any installed family."),
                anyText({{"sans", Text::tr("Sans serif")}, {"serif", Text::tr("Serif")}}), &Composition::font);
    options.add("font-size", Text::tr("Text size"),
                Text::tr("In points. The page's own keeps to the publisher's rules."),
                orAutomatic(realNumber(4, 72), Text::tr("Page's own"), {"7", "8", "9", "10"}), &Composition::fontSize);
    options.add("rows", Text::tr("Rows"),
                Text::tr("The rows to show, in order, such as input,before,after,gain,control."), listOf(anyText()),
                &Composition::rows);
    options.add("counts", Text::tr("Counts"), Text::tr("The iteration counts that the iterations template shows."),
                listOf(wholeNumber(0, mostIterations)), &Composition::counts);
    options.add("per-page", Text::tr("Images on each page"),
                Text::tr("Make a contact sheet with so many images on each page; 0 puts all on one."),
                wholeNumber(0, 100'000), &Composition::perPage);
    options.add("letters", Text::tr("Panel letters"), Text::tr("Mark the panels (a), (b) and so on."), flag(),
                &Composition::letters);
    options.add("colorbars", Text::tr("Colour bars"), Text::tr("Show the numeric scale of the heatmaps."), flag(),
                &Composition::colorBars);
    return options;
}

Options<Recipe> recipeOptions() {
    Options<Recipe> all;
    addThrough(
        all, requestOptions(), [](auto& recipe) -> auto& { return recipe.cells.front(); });
    addThrough(all, viewOptions(), &Recipe::view);
    addThrough(all, compositionOptions(), &Recipe::composition);
    return all;
}

} // namespace rootscope
