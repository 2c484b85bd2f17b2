#include "app/export/caption.h"

#include "app/compose/lineage.h"
#include "app/export/latex.h"

#include <QSet>

#include <span>

namespace rootscope {
namespace {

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

QStringList subjectsOf(const Figure& figure) {
    QStringList subjects;
    QSet<QString> before;
    QSet<QString> after;
    for (const Panel* panel : panelsIn(figure)) {
        for (const Heatmap& heatmap : heatmapsIn(*panel)) {
            subjects << heatmap.about;
            (heatmap.lineages.value(0).method.isEmpty() ? before : after) << heatmap.about;
        }
        subjects << panel->about;
    }
    for (QString& subject : subjects) {
        if (before.contains(subject))
            subject.replace("%1", after.contains(subject) ? "before and after" : "before");
        subject.replace("%1", "after");
    }
    return subjects;
}

QString describeSpan(const char* symbol, const QList<Lineage>& lineages, int64_t Lineage::*size) {
    const auto [least, most] = std::ranges::minmax(lineages, {}, size);
    if (least.*size == most.*size)
        return QString("$%1 = %2$").arg(symbol).arg(least.*size);
    return QString("$%1 = %2$ to $%3$").arg(symbol).arg(least.*size).arg(most.*size);
}

/// Of lineages with one subject and origin.
QString describeOrigin(const QList<Lineage>& lineages) {
    QString text = latexText(lineages[0].subject);
    if (lineages[0].channels > 0)
        text += " (" + describeSpan("D", lineages, &Lineage::channels) + ", " +
                describeSpan("N", lineages, &Lineage::locations) + ')';
    text += " from " + latexText(lineages[0].origin);
    QStringList methods;
    std::ranges::transform(lineages, std::back_inserter(methods), &Lineage::method);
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

QStringList describeLineages(const QList<Lineage>& lineages) {
    QStringList order;
    QHash<QString, QList<Lineage>> byOrigin;
    QStringList regions;
    QStringList remarks;
    for (const Lineage& lineage : lineages) {
        order << lineage.subject + lineage.origin;
        byOrigin[order.back()] << lineage;
        regions << (lineage.region.isEmpty() ? "0, 0, 1, 1" : lineage.region);
        remarks << lineage.remarks;
    }
    for (QStringList* list : {&order, &regions, &remarks})
        list->removeDuplicates();
    QStringList sentences;
    for (const QString& key : order)
        sentences << describeOrigin(byOrigin[key]);
    if (std::ranges::any_of(lineages, [](const Lineage& lineage) { return !lineage.region.isEmpty(); }))
        sentences << "The region analysed (left, top, width and height, as fractions) is " + regions.join("; ") + '.';
    constexpr qsizetype mostRemarks = 3;
    std::ranges::transform(remarks.mid(0, mostRemarks), std::back_inserter(sentences), latexText);
    if (remarks.size() > mostRemarks)
        sentences << "The like holds for further images.";
    return sentences;
}

} // namespace

QStringList captionOf(const Figure& figure) {
    QStringList caption = subjectsOf(figure) + describeLineages(lineagesIn(figure));
    caption << latexText(figure.scales);
    for (const Panel* panel : panelsIn(figure)) {
        const auto* map = std::get_if<Map>(&panel->content);
        if (map != nullptr && map->zoom.factor > 1)
            caption << QString("The pictures show a detail, enlarged %1 times.").arg(map->zoom.factor, 0, 'g', 3);
        if (map != nullptr && !map->boxes.isEmpty())
            caption << "The boxes are the data set's.";
        if (map != nullptr && !map->parts.isEmpty())
            caption << "The dots are its visible part points.";
    }
    for (const Panel* panel : panelsIn(figure)) {
        for (const Heatmap& heatmap : heatmapsIn(*panel)) {
            if (!heatmap.lineages.isEmpty() &&
                !std::get<Map>(panel->content).frame.adjusted(-1e-6, -1e-6, 1e-6, 1e-6).contains(heatmap.covered))
                caption << "The panels show the central square of each map.";
        }
    }
    caption.removeDuplicates();
    caption.removeAll("");
    return caption;
}

} // namespace rootscope
