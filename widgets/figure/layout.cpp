#include "widgets/figure/layout.h"

#include "widgets/figure/color_bar.h"
#include "widgets/figure/map_drawing.h"
#include "widgets/figure/plot_drawing.h"

namespace rootscope {
namespace {

bool onlyMaps(const Row& row) {
    return std::ranges::all_of(row.panels,
                               [](const Panel& panel) { return std::holds_alternative<Map>(panel.content); });
}

/// A very long picture sits in a less extreme slot, which keeps room for its neighbours' text.
double slotAspect(const Panel& panel) {
    return std::clamp(std::get<Map>(panel.content).aspect, 0.6, 2.4);
}

TextBlock titleOf(const Panel& panel, double width, const Style& style) {
    return {panel.title, style, style.fontSize, width, 3};
}

TextBlock noteOf(const Panel& panel, double width, const Style& style) {
    return {panel.note, style, style.smallFont(), width, 4};
}

TextBlock labelOf(const Row& row, double height, const Style& style) {
    return {row.label, style, style.fontSize, height, 3};
}

TextBlock noteOf(const Row& row, double width, const Style& style) {
    return {row.note, style, style.fontSize, width, 4};
}

double headingHeight(const Panel& panel, double width, const Style& style) {
    const auto* plot = std::get_if<Plot>(&panel.content);
    const double text = titleOf(panel, width, style).height() + noteOf(panel, width, style).height();
    return text + (text > 0 ? style.em(0.3) : 0) + (plot != nullptr ? legendHeight(*plot, width, style) : 0);
}

/// What one pass of the layout takes from the pass before: these all depend on each other.
struct Fitting {
    double left = 0, right = 0; ///< The gutters of the rows of maps.
    double mapScale = 1, plotScale = 1;
    double mostPlotHeight = 0;
    bool spread = false; ///< Maps that had to shrink keep their places, to line up with the plots on a screen.
};

struct RowPlan {
    std::vector<Range> columns;
    double gapAbove = 0, heading = 0, body = 0, foot = 0, note = 0;

    [[nodiscard]] double height() const { return gapAbove + heading + body + foot + note; }
};

double plotHeight(const Row& row, double width, const Fitting& fitting, const Style& style) {
    const auto* plot = std::get_if<Plot>(&row.panels[0].content);
    if (plot != nullptr && plot->cells)
        return std::min(0.85 * width, style.em(style.fills ? 50 : 36));
    const double forNames = plot != nullptr && plot->x.categories.size() > 3 ? style.em(3) : 0;
    return std::clamp(0.72 * width, style.em(11), fitting.mostPlotHeight) + forNames;
}

RowPlan planRow(const Row& row, const QRectF& room, const Fitting& fitting, const Style& style) {
    const bool maps = onlyMaps(row);
    const auto count = static_cast<double>(row.panels.size());
    const double columns = std::max<double>(row.columns, count);
    const double gap = style.em(maps ? (style.fills ? 1.2 : 0.45) : (style.fills ? 2 : 1.3));
    const double left = maps ? fitting.left : 0;
    const double usable = room.width() - left - (maps ? fitting.right : 0) - gap * (columns - 1);
    double weights = 0;
    for (const Panel& panel : row.panels)
        weights += maps ? slotAspect(panel) : 1;
    double unit = std::max(1.0, usable * count / columns / weights);

    RowPlan plan{.gapAbove = style.em(row.continues ? 0.45 : 1.1)};
    plan.body = maps ? unit * fitting.mapScale : plotHeight(row, unit, fitting, style) * fitting.plotScale;
    double x = room.left() + left;
    if (maps && !fitting.spread) {
        x += usable * (1 - fitting.mapScale) / 2;
        unit = plan.body;
    }
    for (const Panel& panel : row.panels) {
        const double panelWidth = unit * (maps ? slotAspect(panel) : 1);
        plan.columns.push_back({x, x + panelWidth});
        x += panelWidth + gap;
        plan.heading = std::max(plan.heading, headingHeight(panel, panelWidth, style));
        if (const auto* map = std::get_if<Map>(&panel.content); map != nullptr && map->colorBar)
            plan.foot = colorBarHeight(style);
    }
    if (!row.note.isEmpty())
        plan.note = noteOf(row, room.width(), style).height() + style.em(0.5);
    return plan;
}

std::vector<RowPlan> planRows(const Figure& figure, const QRectF& room, Fitting& fitting, const Style& style) {
    std::vector<RowPlan> plans;
    constexpr int passes = 5;
    for (int pass = 1; pass <= passes; ++pass) {
        plans.clear();
        Fitting next = fitting;
        double fixed = 0;
        double maps = 0;
        double plots = 0;
        for (const Row& row : figure.rows) {
            RowPlan& plan = plans.emplace_back(planRow(row, room, fitting, style));
            plan.gapAbove = plans.size() == 1 ? 0 : plan.gapAbove;
            fixed += plan.height() - plan.body;
            (onlyMaps(row) ? maps : plots) += plan.body;
            if (!row.label.isEmpty())
                next.left = std::max(next.left, labelOf(row, plan.body, style).height() + style.em(0.3));
            if (row.colorBar)
                next.right = std::max(next.right, colorBarWidth(*row.colorBar, plan.body, style));
        }
        // Plots give way first, down to a size that still reads; then everything does.
        const double spare = std::max(1.0, room.height() - fixed - 0.01);
        const double naturalPlots = plots / fitting.plotScale;
        const double naturalMaps = maps / fitting.mapScale;
        const double plotRoom = std::clamp(
            spare - naturalMaps,
            std::min(naturalPlots, spare * naturalPlots / (naturalPlots + std::min(naturalMaps, 1.3 * naturalPlots))),
            naturalPlots);
        next.plotScale = plots > 0 ? plotRoom / naturalPlots : 1;
        next.mapScale = maps > 0 ? std::clamp((spare - plotRoom) / naturalMaps, 0.01, 1.0) : 1;
        if (pass > 2) { // Only shrinking from here on, so that wrapped text cannot make the passes alternate.
            next.mapScale = std::min(next.mapScale, fitting.mapScale);
            next.plotScale = std::min(next.plotScale, fitting.plotScale);
        }
        const auto settled = [](const Fitting& f) { return std::array{f.left, f.right, f.mapScale, f.plotScale}; };
        if (pass == passes || settled(next) == settled(fitting))
            break;
        fitting = next;
    }
    return plans;
}

} // namespace

Layout layOut(const Figure& figure, const QRectF& room, const Style& style) {
    const TextBlock footnote(figure.footnote, style, style.smallFont(), room.width(), 3);
    const double footHeight = footnote.height() > 0 ? footnote.height() + style.em(0.5) : 0;
    const double shareOfPlots = std::ranges::any_of(figure.rows, onlyMaps) ? 0.36 : 1;
    Fitting fitting{.mostPlotHeight =
                        std::max(style.em(style.fills ? 11 : 17), style.fills ? shareOfPlots * room.height() : 0),
                    .spread = style.fills && (figure.rows.size() == 1 || !std::ranges::all_of(figure.rows, onlyMaps))};
    const std::vector<RowPlan> plans = planRows(figure, room.adjusted(0, 0, 0, -footHeight), fitting, style);
    double total = footHeight;
    for (const RowPlan& plan : plans)
        total += plan.height();

    Layout layout{style.fills ? room.height() : total};
    layout.crowded = total > room.height() + 0.5;
    const double spare = style.fills ? std::max(0.0, room.height() - total) : 0;
    const double share = fitting.spread ? spare / static_cast<double>(plans.size() + 1) : 0;
    double y = room.top() + (fitting.spread ? 0 : spare / 2);
    for (size_t index = 0; index < plans.size(); ++index) {
        const Row& row = figure.rows[index];
        const RowPlan& plan = plans[index];
        y += plan.gapAbove + share;
        const QRectF bodies(QPointF(plan.columns.front().low, y + plan.heading),
                            QPointF(plan.columns.back().high, y + plan.heading + plan.body));
        layout.crowded = layout.crowded || plan.body < style.em(onlyMaps(row) ? 2.2 : 7);
        for (size_t i = 0; i < row.panels.size(); ++i) {
            const QRectF body(plan.columns[i].low, bodies.top(), plan.columns[i].high - plan.columns[i].low, plan.body);
            layout.places.push_back({row.panels[i], body.adjusted(0, -plan.heading, 0, plan.foot), body});
        }
        labelOf(row, plan.body, style)
            .draw(layout.surroundings, {bodies.left() - style.em(0.3), bodies.center().y()},
                  Qt::AlignHCenter | Qt::AlignBottom, style.ink(), true);
        if (row.colorBar)
            drawColorBarBeside(layout.surroundings, *row.colorBar, bodies, fitting.right, style);
        y += plan.heading + plan.body + plan.foot + plan.note;
        noteOf(row, room.width(), style)
            .draw(layout.surroundings, {room.center().x(), y}, Qt::AlignHCenter | Qt::AlignBottom, style.ink());
    }
    footnote.draw(layout.surroundings, {room.center().x(), room.top() + layout.height},
                  Qt::AlignHCenter | Qt::AlignBottom, style.mutedInk());
    return layout;
}

DrawnPanel drawPanel(const Slot& slot, const Style& style) {
    DrawnPanel drawn;
    const Panel& panel = slot.panel;
    const QPointF top(slot.box.center().x(), slot.box.top());
    const TextBlock title = titleOf(panel, slot.box.width(), style);
    title.draw(drawn.drawing, top, Qt::AlignHCenter | Qt::AlignTop, style.ink());
    noteOf(panel, slot.box.width(), style)
        .draw(drawn.drawing, top + QPointF(0, title.height()), Qt::AlignHCenter | Qt::AlignTop, style.mutedInk());
    if (const auto* map = std::get_if<Map>(&panel.content))
        drawn.frame.area = drawMap(drawn.drawing, *map, slot.body, style);
    else if (const auto* plot = std::get_if<Plot>(&panel.content))
        drawn.frame = drawPlot(drawn.drawing, *plot, slot.body, style);
    else
        drawn.bars = drawBars(drawn.drawing, std::get<Bars>(panel.content), slot.body, style);
    return drawn;
}

Drawing drawLayout(const Layout& layout, const Style& style) {
    Drawing drawing;
    for (const Slot& slot : layout.places)
        drawing.append(drawPanel(slot, style).drawing);
    drawing.append(layout.surroundings);
    return drawing;
}

} // namespace rootscope
