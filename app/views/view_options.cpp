#include "app/views/view_options.h"

#include "app/recipe/pages.h"
#include "app/views/view.h"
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
    if (const auto* band = std::get_if<BandProbe>(&probe))
        return QString("band:%1,%2").arg(band->first).arg(band->last);
    if (const auto* location = std::get_if<LocationProbe>(&probe))
        return "location:" + printNumbers({location->place.x(), location->place.y()}) +
               (location->photo ? QString(",%1").arg(*location->photo + 1) : "");
    if (const auto* chosen = std::get_if<ClassProbe>(&probe))
        return "class:" + (chosen->index ? QString::number(*chosen->index) : "top") +
               (chosen->against ? QString(",%1").arg(*chosen->against) : "");
    return "none";
}

Probe parseProbe(const QString& text) {
    const QString kind = oneOf({{"none"}, {"band"}, {"location"}, {"class"}}).parse(text.section(':', 0, 0));
    const QString numbers = text.section(':', 1);
    if (kind == "none")
        return {};
    if (kind == "location") {
        const std::vector<double> place = parseNumbers(numbers.section(',', 0, 1), 2, 0, 1);
        LocationProbe location{{place[0], place[1]}};
        if (numbers.count(',') > 1)
            location.photo = wholeNumber(1, 100).parse(numbers.section(',', 2)) - 1;
        return location;
    }
    if (text == "class:top")
        return ClassProbe();
    const Codec<int> index = wholeNumber(kind == "band" ? 1 : 0, 1'000'000);
    const int first = index.parse(numbers.section(',', 0, 0));
    const auto second = numbers.contains(',') ? std::optional(index.parse(numbers.section(',', 1))) : std::nullopt;
    if (kind == "class")
        return ClassProbe{first, second};
    return BandProbe{std::min(first, second.value_or(first)), std::max(first, second.value_or(first))};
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

Codec<QString> partsFor(const QString& option) {
    QList<Choice> choices;
    for (const View& view : allViews()) {
        for (const Part& part : view.parts) {
            if (part.option == option)
                choices.append({part.id, part.title});
        }
    }
    return oneOf(choices);
}

} // namespace

Options<Display> displayOptions() {
    Options<Display> options;
    QList<Choice> maps;
    for (const QString& name : colorMapNames())
        maps.append({name, name});
    options.add("colormap", Text::tr("Colour map"),
                Text::tr("All are perceptually uniform. A heatmap shows the norm ‖xₙ‖ of each location's features."),
                oneOf(maps), &Display::colorMap);
    options.add("opacity", Text::tr("Opacity"), Text::tr("Of the heatmap over the photo, from 0 to 1."),
                realNumber(0, 1, 0.01), &Display::opacity);
    Codec<bool> cells = enumeration<bool>({{"nearest", Text::tr("Nearest")}, {"smooth", Text::tr("Smooth")}});
    options.add("cells", Text::tr("Cells"), Text::tr("Draw each location as a square, or blend between them."), cells,
                &Display::smooth);
    Codec<double> clip = realNumber(0, 25);
    clip.shape.choices = {{"0", Text::tr("None")}, {"1", "1–99%"}, {"2", "2–98%"}, {"5", "5–95%"}};
    options.add("clip", Text::tr("Clipping"),
                Text::tr("The percentage of cells at each end that the colour scale leaves out."), clip,
                &Display::clip);
    options.add(
        "scope", Text::tr("Scale"),
        Text::tr("Which heatmaps share a colour scale. Automatic gives each map of norms its own, and all maps of any "
                 "other quantity one. Where units differ, each map is first divided by its root mean square."),
        enumeration<Scope>({{"auto", Text::tr("Automatic")},
                            {"panel", Text::tr("Per panel")},
                            {"row", Text::tr("Per row")},
                            {"figure", Text::tr("Whole figure")}}),
        &Display::scope);
    options.add(
        "frame", Text::tr("Panels"),
        Text::tr("What a panel shows of its photo: the part that was analysed, the central square of that, or all."),
        enumeration<Frame>({{"analysed", Text::tr("Analysed part")},
                            {"square", Text::tr("Square")},
                            {"photo", Text::tr("Whole photo")}}),
        &Display::frame);
    options.add("spectrum", Text::tr("Spectrum"),
                Text::tr("Show singular values as they are, or each spectrum divided by its largest."),
                enumeration<bool>({{"absolute", Text::tr("Absolute")}, {"relative", Text::tr("Relative")}}),
                &Display::relativeSpectrum);
    options.add(
        "foreground", Text::tr("Colour the foreground only"),
        Text::tr("Leave out the locations that are like the photo's edge, and take the components of the rest."),
        flag(), &Display::foreground);
    options.add("annotate", Text::tr("Boxes and parts"),
                Text::tr("Draw a data set's boxes and part points over its photos."), flag(), &Display::annotate);
    options.add("compare", Text::tr("Heatmaps"), Text::tr("What the overview's top row shows."), partsFor("compare"),
                &Display::comparison);
    options.add("panel", Text::tr("Third plot"),
                Text::tr("What stands beside the spectrum and the convergence curve. The solvers template takes its "
                         "axis from this."),
                partsFor("panel"), &Display::thirdPanel);
    options.add("wipe", Text::tr("Wipe"), Text::tr("Where the wipe divides the picture, from 0 to 1."),
                realNumber(0, 1), &Display::wipe);
    options.add("zoom", Text::tr("Zoom"), Text::tr("A factor, then the centre's place as two fractions."), zoomCodec(),
                &Display::zoom);
    options.add("probe", Text::tr("Selection"),
                Text::tr("none; band:FIRST,LAST for singular directions; location:X,Y as fractions, or location:X,Y,N "
                         "for its likeness in all photos to that place in the Nth; or class:top, class:INDEX or "
                         "class:INDEX,AGAINST for its evidence."),
                Codec<Probe>{printProbe, parseProbe}, &Display::probe);
    return options;
}

Options<Composition> compositionOptions() {
    Options<Composition> options;
    QList<Choice> views;
    for (const View& view : allViews())
        views.append({view.id, view.title});
    options.add("template", Text::tr("Template"), Text::tr("What the figure shows."), oneOf(views), &Composition::view);
    Codec<QString> page = anyText(pageChoices());
    page.parse = [](const QString& text) {
        pageNamed(text);
        return text;
    };
    options.add("page", Text::tr("Page"), Text::tr("A publisher's column or page, or a width such as 120mm."), page,
                &Composition::page);
    options.add("dpi", Text::tr("Resolution"),
                Text::tr("Dots per inch of a PNG or TIFF, and of the pictures within a PDF or SVG."),
                orAutomatic(wholeNumber(36, 1200), Text::tr("Page's own"), {"150", "300", "600"}), &Composition::dpi);
    options.add("font", Text::tr("Font"),
                Text::tr("sans has the metrics of Helvetica and serif those of Times. Or name any installed family."),
                anyText({{"sans", Text::tr("Sans serif")}, {"serif", Text::tr("Serif")}}), &Composition::font);
    options.add("font-size", Text::tr("Text size"),
                Text::tr("In points. The page's own keeps to the publisher's rules."),
                orAutomatic(realNumber(4, 72), Text::tr("Page's own"), {"7", "8", "9", "10"}), &Composition::fontSize);
    options.add("rows", Text::tr("Rows"), Text::tr("The rows to show, in order, such as input,before,after,moved."),
                listOf(anyText()), &Composition::rows);
    options.add("only", Text::tr("One panel"), Text::tr("Show just the panel with this id, such as after or spectrum."),
                anyText(), &Composition::only);
    options.add("pair", Text::tr("Compare the two inputs"),
                Text::tr("Set two inputs against each other, the second as the pinned one."), flag(),
                &Composition::pairsSources);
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
    all.include(
        sourceOptions(), [](auto& recipe) -> auto& { return recipe.sources.front(); });
    all.include(
        settingOptions(), [](auto& recipe) -> auto& { return recipe.settings.front(); });
    all.include(displayOptions(), &Recipe::display);
    all.include(compositionOptions(), &Recipe::composition);
    return all;
}

} // namespace rootscope
