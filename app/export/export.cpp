#include "app/export/export.h"

#include "app/compose/wording.h"
#include "app/export/animation.h"
#include "app/export/latex.h"
#include "app/export/panel_data.h"
#include "app/export/recipe_file.h"
#include "app/failure.h"
#include "app/language.h"
#include "app/recipe/option.h"
#include "app/recipe/pages.h"
#include "app/views/compose.h"
#include "engine/core/memory_limit.h"
#include "engine/io/figure_mark.h"
#include "engine/io/npy.h"
#include "widgets/figure/color_bar.h"
#include "widgets/figure/layout.h"
#include "widgets/text.h"

namespace rootscope {
namespace {

constexpr double margin = 1.5; // Points: lines and superscripts at the edge stay whole.

bool isVector(Format format) {
    return format == Format::Pdf || format == Format::Svg;
}

/// The path with the name in place of {name}, or else added before the ending.
QString pathFor(QString pattern, const QString& name) {
    if (pattern.contains("{name}"))
        return pattern.replace("{name}", name);
    return name.isEmpty() ? pattern : pattern.insert(pattern.lastIndexOf('.'), '-' + name);
}

/// At the size that it has in the whole figure, with the row's colour bar if it had to share one.
Sheet panelSheet(Slot slot, bool colorBar, const Style& style) {
    if (auto* map = std::get_if<Map>(&slot.panel.content);
        map != nullptr && !map->heatmaps.empty() && map->heatmaps[0].colors.isNull() && colorBar && !map->colorBar) {
        map->colorBar = true;
        slot.box.adjust(0, 0, 0, colorBarHeight(style));
    }
    const QPointF shift = QPointF(margin, margin) - slot.box.topLeft();
    slot.box.translate(shift);
    slot.body.translate(shift);
    return {QSize(qCeil(slot.box.right() + margin), qCeil(slot.box.bottom() + margin)), drawPanel(slot, style).drawing};
}

Layout layOutOnPage(const Figure& figure, const Composition& composition, const Style& style) {
    const Page page = pageNamed(composition.page);
    const double edge = page.fixedHeight ? style.em(1.5) : margin;
    const QRectF room =
        QRectF(0, 0, std::round(page.width), std::floor(page.mostHeight)).adjusted(edge, edge, -edge, -edge);
    Layout layout = layOut(figure, room, style);
    if (layout.crowded)
        failAsCrowded();
    return page.fixedHeight ? layOut(figure, room.adjusted(0, (room.height() - layout.height) / 2, 0, 0), style)
                            : layout;
}

} // namespace

Format requiredFormat(const QString& path) {
    if (const std::optional<Format> format = formatOf(path))
        return *format;
    throw UsageError(
        Text::tr("%1: A figure's name must end in .pdf, .svg, .png or .tiff; an animation's in .gif or .mp4.")
            .arg(path));
}

Figure composeForPrint(const Recipe& recipe, const Results& results) {
    const SourceLanguage english;
    const Composition& composition = recipe.composition;
    const Page page = pageNamed(composition.page);
    const double em = printStyle(composition, false).fontSize;
    Composed composed = compose(
        recipe, results, {page.width / em, page.fixedHeight ? std::optional(page.mostHeight / em - 3) : std::nullopt});
    QList<Choice> offered;
    for (const RowChoice& row : composed.rows)
        offered.append({row.id});
    std::ranges::for_each(composition.rows, oneOf(offered).parse);
    QList<Choice> panels;
    for (const Row& row : composed.figure.rows) {
        for (const Panel& panel : row.panels)
            panels.append({panel.id});
    }
    if (!composition.only.isEmpty())
        oneOf(panels).parse(composition.only);
    return std::move(composed.figure);
}

Sheet sheetOf(const Figure& figure, const Composition& composition, bool vector) {
    const Page page = pageNamed(composition.page);
    const Style style = printStyle(composition, vector);
    const Layout layout = layOutOnPage(figure, composition, style);
    const QSize size(qRound(page.width),
                     page.fixedHeight ? qRound(page.mostHeight) : qCeil(layout.height + 2 * margin));
    const double pixels = size.width() * size.height() * std::pow(style.pixelsPerUnit, 2);
    if (pixels > mostPhotoPixels)
        throw UsageError(Text::tr("The figure would have %1 megapixels; the limit is 250. Choose a lower resolution.")
                             .arg(qCeil(pixels / 1e6)));
    requireMemory(8 * pixels);
    return {size, drawLayout(layout, style)};
}

void writePlots(Outputs& outputs, const QString& path, const Figure& figure, const Composition& composition) {
    const Format format = requiredFormat(path);
    outputs.write(path, OutputKind::Figure,
                  encode(sheetOf(figure, composition, isVector(format)), format, dpiOf(composition),
                         QByteArray::fromStdString(figureMark({}))));
}

Exporter::Exporter(const Recipe& recipe, ExportTarget target, QStringList changed)
    : recipe_(recipe), target_(std::move(target)), changed_(std::move(changed)), format_(requiredFormat(target_.path)),
      outputs_(FilesRead{target_.otherInputs}.add(recipe), target_.overwrite) {
    const size_t images = recipe.sources.size();
    const int perPage = recipe.composition.perPage;
    imagesPerPage_ = std::min<size_t>(images, perPage > 0 ? perPage : target_.path.contains("{name}") ? 1 : images);
    several_ = imagesPerPage_ < images;
    if (!target_.latexPath.isEmpty() && format_ != Format::Pdf && format_ != Format::Png)
        throw UsageError(Text::tr("LaTeX cannot include an SVG or a TIFF. Export the figure as PDF or PNG."));
    checkPaths();
}

bool Exporter::namesPages() const {
    return several_ || target_.path.contains("{name}");
}

bool Exporter::isOneDocument() const {
    return several_ && format_ == Format::Pdf && !target_.path.contains("{name}");
}

void Exporter::checkPaths() {
    if (isOneDocument() || !namesPages()) {
        outputs_.check(target_.path, OutputKind::Figure);
    } else {
        Outputs names({}, {});
        const std::vector<Source>& images = recipe_.sources;
        for (size_t first = 0; first < images.size(); first += imagesPerPage_)
            outputs_.check(pathFor(target_.path, names.uniqueName(stemOf(images[first].path))), OutputKind::Figure);
    }
    if (!target_.latexPath.isEmpty())
        outputs_.check(target_.latexPath, OutputKind::LatexFigure);
}

QByteArray markOf(Recipe recipe, const QString& path, bool withRecipe, const QStringList& changed) {
    recipe.browsed.clear();
    recipe.gathered.clear();
    recipe.crops.clear();
    const QByteArray json =
        withRecipe ? encodeRecipe(recipe, QFileInfo(path).absoluteDir(), changed).toJson(QJsonDocument::Compact)
                   : QByteArray();
    return QByteArray::fromStdString(figureMark(json.toStdString()));
}

void Exporter::addPage(const Recipe& page, const Results& results) {
    const Figure figure = composeForPrint(page, results);
    const Sheet sheet = sheetOf(figure, page.composition, isVector(format_));
    const QString name = namesPages() ? outputs_.uniqueName(stemOf(page.sources[0].path)) : QString();
    const QString path = isOneDocument() ? target_.path : pathFor(target_.path, name);
    target_.inspect(figure, page);
    writeParts(figure, page, name);
    ++pages_;
    if (isOneDocument()) {
        if (!document_) {
            documentFile_ = outputs_.open(path, OutputKind::Figure);
            document_ = std::make_unique<PdfDocument>(documentFile_->device(),
                                                      markOf(recipe_, path, target_.withRecipe, changed_));
        }
        document_->addPage(sheet);
        documentFile_->check();
    } else {
        write(path, sheet, page);
        written_ << path;
    }
    if (!target_.latexPath.isEmpty())
        latex_ +=
            latexFigure(figure, pageNamed(page.composition.page).spansColumns,
                        QFileInfo(target_.latexPath).absoluteDir().relativeFilePath(QFileInfo(path).absoluteFilePath()),
                        isOneDocument() ? pages_ : 1);
}

QStringList Exporter::finish() {
    if (document_) {
        document_->finish();
        documentFile_->commit();
        written_ << target_.path;
    }
    if (!latex_.isEmpty())
        outputs_.write(target_.latexPath, OutputKind::LatexFigure, latex_.toUtf8());
    return written_;
}

void Exporter::write(const QString& path, const Sheet& sheet, const Recipe& page) {
    outputs_.write(path, OutputKind::Figure,
                   encode(sheet, format_, dpiOf(page.composition), markOf(page, path, target_.withRecipe, changed_)));
}

void Exporter::writeParts(const Figure& figure, const Recipe& page, const QString& name) {
    if (target_.dataFolder.isEmpty() && target_.panelFolder.isEmpty())
        return;
    const Style style = printStyle(page.composition, isVector(format_));
    for (const Slot& slot : layOutOnPage(figure, page.composition, style).places) {
        const QString file = '/' + name + (name.isEmpty() ? "" : ".") + slot.panel.id;
        if (!target_.panelFolder.isEmpty())
            write(target_.panelFolder + file + '.' + QFileInfo(target_.path).suffix(),
                  panelSheet(slot, page.composition.colorBars, style), page);
        for (const PanelTable& table :
             target_.dataFolder.isEmpty() ? std::vector<PanelTable>() : tablesOf(slot.panel)) {
            const QString stem = target_.dataFolder + file + table.suffix;
            // Each is known for a panel's by the other, so both are checked before either is written.
            outputs_.check(stem + ".npy", OutputKind::PanelData);
            outputs_.write(stem + ".csv", OutputKind::PanelData, table.csv);
            outputs_.write(stem + ".npy", OutputKind::PanelData, QByteArray::fromStdString(encodeNpy(table.array)));
        }
    }
}

QStringList exportFigures(const Recipe& recipe, const ExportTarget& target, const ResultSource& source, FailureLog& log,
                          const Progress& progress) {
    if (isAnimation(target.path))
        return exportAnimation(recipe, target, source, log, progress);
    Exporter exporter(recipe, target, source.onShow.changedFiles());
    gatherPages(recipe, exporter.imagesPerPage(), source, log, progress,
                [&](const Recipe& page, const Results& results) { exporter.addPage(page, results); });
    progress.checkpoint();
    return exporter.finish();
}

} // namespace rootscope
