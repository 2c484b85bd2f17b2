#include "app/export/caption.h"

#include "app/compose/plots.h"
#include "app/compose/sources.h"
#include "app/export/latex.h"

#include <QRegularExpression>

#include <span>

namespace rootscope {
namespace {

const QString fromExact = "Frobenius distance from the exact pseudo square root";

QString plotSubject(const QString& kind) {
    static const QMap<QString, QString> subjects{
        {"spectrum",
         R"(Singular values $\sigma_i$ of the feature matrix before and after normalisation, and their exact square roots.)"},
        {"convergence", "Relative " + fromExact + " after $k$ iterations."},
        {"energy", "The share of the marked location's squared norm in the first $i$ singular directions."},
        {"precision", "Relative " + fromExact + " of the matrix iteration, by number format."},
        {"solvers", "Relative " + fromExact + ", by solver."},
        {"sketch", "Relative error of each sketch's estimate of the pooled matrix's squared norm, by dimension."},
        {"confidence",
         "The top classes' probabilities if the classifier were given the descriptor after $k$ iterations."}};
    return subjects.value(kind);
}

bool showsNorms(const Panel& panel, const Heatmap& heatmap) {
    return heatmap.quantity.startsWith("norm|") && !panel.id.startsWith("pooled");
}

/// `normStages` says whether the figure's norms are of before, after or both.
QString heatmapSubject(const Panel& panel, const Heatmap& heatmap, const QString& normStages) {
    if (showsNorms(panel, heatmap))
        return "The $L_2$ norm of each location's features " + normStages + " normalisation.";
    if (panel.id.startsWith("pooled"))
        return "The pooled second-order matrix before and after normalisation.";
    if (panel.id.startsWith("control"))
        return "The control is the gain that a plain square root of the norms before normalisation would show.";
    if (heatmap.quantity == "gain")
        return QString("The gain is the norm of each location's features %1, each divided by its RMS.")
            .arg(heatmap.sources[0].method.isEmpty() ? "after normalisation over that before"
                                                     : "under B over that under A");
    static const QMap<QString, QString> subjects{
        {"share", "The share of each location's squared norm that lies in the marked singular directions."},
        {"cosine", "The cosine between each location's features and those of the marked location."},
        {"direction", "One singular vector, over the locations."},
        {"evidence",
         "What each location adds to the logit of the named class, less that of any class it is set against."}};
    return subjects.value(heatmap.quantity);
}

std::vector<const Panel*> panelsIn(const Figure& figure) {
    std::vector<const Panel*> panels;
    for (const Row& row : figure.rows) {
        for (const Panel& panel : row.panels)
            panels.push_back(&panel);
    }
    return panels;
}

std::span<const Heatmap> heatmapsIn(const Panel& panel) {
    const auto* map = std::get_if<Map>(&panel.content);
    return map == nullptr ? std::span<const Heatmap>() : map->heatmaps;
}

QString stagesOfNorms(const Figure& figure) {
    bool before = false;
    bool after = false;
    for (const Panel* panel : panelsIn(figure)) {
        for (const Heatmap& heatmap : heatmapsIn(*panel)) {
            before = before || (showsNorms(*panel, heatmap) && heatmap.sources[0].method.isEmpty());
            after = after || (showsNorms(*panel, heatmap) && !heatmap.sources[0].method.isEmpty());
        }
    }
    return before && after ? "before and after" : before ? "before" : "after";
}

QStringList subjectsOf(const Figure& figure) {
    static const QRegularExpression iterationPanel(R"(^k\d+\b)");
    const QString stages = stagesOfNorms(figure);
    QStringList subjects;
    for (const Panel* panel : panelsIn(figure)) {
        for (const Heatmap& heatmap : heatmapsIn(*panel))
            subjects << heatmapSubject(*panel, heatmap, stages);
        if (panel->id.contains(iterationPanel))
            subjects << "Under each count $k$ stands the relative " + fromExact + '.';
        if (const auto* bars = std::get_if<Bars>(&panel->content); bars != nullptr && !bars->empty())
            subjects << "The most probable classes.";
        if (panel->note.contains(trainingMark()))
            subjects << "The classifiers were trained on each photo that is marked as a training photo.";
        if (const auto* plot = std::get_if<Plot>(&panel->content); plot != nullptr && !plot->series.empty()) {
            subjects << plotSubject(plotKind(panel->id));
            if (!plot->series[0].low.empty())
                subjects << QString("Lines are medians and bands quartiles over %1 images.").arg(panel->sources.size());
        }
    }
    return subjects;
}

QString describeSpan(const char* symbol, const QList<Source>& sources, int64_t Source::*size) {
    const auto [least, most] = std::ranges::minmax(sources, {}, size);
    if (least.*size == most.*size)
        return QString("$%1 = %2$").arg(symbol).arg(least.*size);
    return QString("$%1 = %2$ to $%3$").arg(symbol).arg(least.*size).arg(most.*size);
}

/// Of sources with one subject and origin.
QString describeOrigin(const QList<Source>& sources) {
    QString text = latexText(sources[0].subject);
    if (sources[0].channels > 0)
        text += " (" + describeSpan("D", sources, &Source::channels) + ", " +
                describeSpan("N", sources, &Source::locations) + ')';
    text += " from " + latexText(sources[0].origin);
    QStringList methods;
    std::ranges::transform(sources, std::back_inserter(methods), &Source::method);
    methods.removeDuplicates();
    methods.removeAll("");
    // The bare name adds nothing beside the same method with its count.
    methods.removeIf([all = methods](const QString& name) {
        return std::ranges::any_of(all, [&](const QString& other) { return other.startsWith(name + ','); });
    });
    if (!methods.isEmpty())
        text += (methods.size() == 1 ? "; method: " : "; methods: ") + latexText(methods.join("; "));
    return text + '.';
}

QStringList describeSources(const QList<Source>& sources) {
    QStringList order;
    QHash<QString, QList<Source>> byOrigin;
    QStringList regions;
    QStringList remarks;
    for (const Source& source : sources) {
        order << source.subject + source.origin;
        byOrigin[order.back()] << source;
        regions << (source.region.isEmpty() ? "0, 0, 1, 1" : source.region);
        remarks << source.remarks;
    }
    for (QStringList* list : {&order, &regions, &remarks})
        list->removeDuplicates();
    QStringList sentences;
    for (const QString& key : order)
        sentences << describeOrigin(byOrigin[key]);
    if (std::ranges::any_of(sources, [](const Source& source) { return !source.region.isEmpty(); }))
        sentences << "The region analysed (left, top, width and height, as fractions) is " + regions.join("; ") + '.';
    constexpr qsizetype mostRemarks = 3;
    std::ranges::transform(remarks.mid(0, mostRemarks), std::back_inserter(sentences), latexText);
    if (remarks.size() > mostRemarks)
        sentences << "The like holds for further images.";
    return sentences;
}

} // namespace

QStringList captionOf(const Figure& figure) {
    QStringList caption = subjectsOf(figure) + describeSources(sourcesIn(figure));
    caption << latexText(figure.scales);
    for (const Panel* panel : panelsIn(figure)) {
        if (const auto* map = std::get_if<Map>(&panel->content); map != nullptr && map->zoom.factor > 1)
            caption << QString("The pictures show a detail, enlarged %1 times.").arg(map->zoom.factor, 0, 'g', 3);
    }
    caption.removeDuplicates();
    caption.removeAll("");
    return caption;
}

} // namespace rootscope
