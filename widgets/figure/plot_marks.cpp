#include "widgets/figure/plot_marks.h"

#include "widgets/figure/color_maps.h"
#include "widgets/figure/shape_recorder.h"

#include <qcustomplot.h>

namespace rootscope {
namespace {

/// QCustomPlot lays out in whole pixels, so it is given this many for each unit of the page.
constexpr double fineness = 8;
constexpr int margin = 200;

QPen fine(QPen pen) {
    pen.setWidthF(pen.widthF() * fineness);
    return pen;
}

QColor faded(QColor color, float alpha) {
    color.setAlphaF(alpha);
    return color;
}

/// One hidden widget serves every plot, as making one costs more than drawing with it.
QCustomPlot& emptyPlotter() {
    static QCustomPlot* plotter = nullptr;
    if (plotter == nullptr) {
        plotter = new QCustomPlot;
        qAddPostRoutine([] { delete std::exchange(plotter, nullptr); });
        plotter->setBackground(Qt::NoBrush);
        plotter->axisRect()->setAutoMargins(QCP::msNone);
        plotter->axisRect()->setMargins({margin, margin, margin, margin});
    }
    plotter->clearPlottables();
    plotter->clearItems();
    return *plotter;
}

void record(Drawing& drawing, const QRectF& area, const std::function<void(QCustomPlot&)>& fill) {
    const auto work = [&] {
        QCustomPlot& plotter = emptyPlotter();
        fill(plotter);
        ShapeRecorder recorder(drawing, QTransform::fromTranslate(area.x(), area.y())
                                            .scale(1 / fineness, 1 / fineness)
                                            .translate(-margin, -margin));
        QCPPainter painter(&recorder);
        painter.setMode(QCPPainter::pmVectorized);
        const QSize size = (area.size() * fineness).toSize();
        plotter.toPainter(&painter, size.width() + 2 * margin, size.height() + 2 * margin);
    };
    // A widget, even a hidden one, belongs to the GUI thread.
    QMetaObject::invokeMethod(
        qApp, work, QThread::currentThread() == qApp->thread() ? Qt::DirectConnection : Qt::BlockingQueuedConnection);
}

void setScale(QCPAxis& axis, const AxisScale& scale, bool visible) {
    axis.setScaleType(QCPAxis::stLinear);
    axis.setRange(scale.range.low, scale.range.high);
    axis.setScaleType(scale.logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    axis.setVisible(visible);
    axis.grid()->setVisible(visible);
}

void setAxis(QCPAxis& axis, const AxisScale& scale, const std::vector<Tick>& ticks, const Style& style) {
    setScale(axis, scale, true);
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (const Tick& tick : ticks)
        ticker->addTick(tick.value, {});
    axis.setTicker(ticker);
    axis.setTickLabels(false);
    axis.setSubTicks(false);
    axis.setTickLength(0, static_cast<int>(style.em(0.25) * fineness));
    axis.setBasePen(fine(style.thinPen(style.mutedInk())));
    axis.setTickPen(axis.basePen());
    axis.grid()->setPen(fine(style.thinPen(style.gridInk())));
    axis.grid()->setVisible(style.gridLines);
    axis.grid()->setZeroLinePen(Qt::NoPen);
}

QCPGraph* addCurve(QCustomPlot& plotter, const std::vector<double>& x, const std::vector<double>& y,
                   const AxisScale& scale, const QPen& pen) {
    QVector<double> places;
    QVector<double> values;
    for (size_t i = 0; i < std::min(x.size(), y.size()); ++i) {
        if (!std::isfinite(x[i])) // QCustomPlot sorts by these.
            continue;
        // Zero has no place on a logarithmic axis. Far values are drawn in, to keep coordinates in range.
        const bool absent = std::isnan(y[i]) || (scale.logarithmic && y[i] <= 0);
        places << x[i];
        values << (absent ? qQNaN() : std::clamp(y[i], scale.value(-8), scale.value(9)));
    }
    QCPGraph* graph = plotter.addGraph();
    graph->setData(places, values, std::ranges::is_sorted(places));
    graph->setAdaptiveSampling(false);
    graph->setPen(pen);
    return graph;
}

void addSeries(QCustomPlot& plotter, const Series& series, const AxisScale& scale, const Style& style) {
    const QPen pen = fine(penOf(series, style));
    if (series.marks == Marks::Dots) {
        for (size_t i = 0; i < series.low.size(); ++i)
            addCurve(plotter, {series.x[i], series.x[i]}, {series.low[i], series.high[i]}, scale,
                     fine(style.thinPen(pen.color())));
    } else if (!series.low.empty()) {
        QCPGraph* upper = addCurve(plotter, series.x, series.high, scale, Qt::NoPen);
        upper->setBrush(faded(pen.color(), 0.18F));
        upper->setChannelFillGraph(addCurve(plotter, series.x, series.low, scale, Qt::NoPen));
    }
    const bool scattered = series.marks == Marks::Dots;
    QCPGraph* curve = addCurve(plotter, series.x, series.y, scale, scattered ? Qt::NoPen : pen);
    const auto addDots = [&](const QColor& color, double ems) {
        curve->setScatterStyle(
            {QCPScatterStyle::ssCircle, QPen(Qt::transparent), QBrush(color), style.em(ems) * fineness});
    };
    const double crowding = std::min(1.0, std::pow(100 / static_cast<double>(series.x.size()), 0.2));
    if (scattered)
        addDots(faded(pen.color(), series.names.isEmpty() ? 1 : 0.6F), 0.5 * crowding);
    else if (series.marks == Marks::LineAndDots)
        addDots(pen.color(), 0.4);
    else if (std::ranges::count_if(series.y, [](double value) { return value > 0; }) == 1)
        addDots(pen.color(), 0.5); // A lone value would otherwise not show at all.
}

} // namespace

QPen penOf(const Series& series, const Style& style) {
    QPen pen = style.seriesPen(series.style);
    if (series.marks == Marks::Reference) {
        pen.setWidthF(style.em(0.09));
        pen.setDashPattern({1.2, 2});
    }
    return pen;
}

std::optional<PlotPoint> namedPointNear(const Plot& plot, const PlotFrame& frame, QPointF position) {
    double least = 12;
    std::optional<PlotPoint> nearest;
    for (size_t series = 0; series < plot.series.size(); ++series) {
        const Series& points = plot.series[series];
        for (qsizetype index = 0; index < points.names.size(); ++index) {
            if (const double distance = QLineF(position, frame.toPage({points.x[index], points.y[index]})).length();
                distance < least) {
                least = distance;
                nearest = {series, index};
            }
        }
    }
    return nearest;
}

void addPlotMarks(Drawing& drawing, const Plot& plot, const PlotFrame& frame, const std::vector<Tick>& xTicks,
                  const std::vector<Tick>& yTicks, const Style& style) {
    const QColor accent = style.seriesPen(AfterStyle).color();
    if (plot.band) {
        const double left = frame.toPage({plot.band->low, 1}).x();
        const double width = std::max(style.em(0.15), frame.toPage({plot.band->high, 1}).x() - left);
        drawing.addRect(QRectF(left, frame.area.top(), width, frame.area.height()) & frame.area, Qt::NoPen,
                        faded(accent, width < style.em(0.5) ? 0.6F : 0.18F));
    }
    if (plot.cells) {
        const Grid& grid = plot.cells->grid;
        const ColorTable& colors = colorTable(plot.cells->scale.colorMap);
        for (int cell = 0; cell < std::ssize(grid.values); ++cell) {
            const int row = cell / grid.width;
            const QPointF centre(cell % grid.width, row);
            const QRectF square(frame.toPage(centre + QPointF(-0.5, 0.5)), frame.toPage(centre + QPointF(0.5, -0.5)));
            // Each reaches under the next, so that no seam shows between them.
            if (const float value = grid.values[cell]; !std::isnan(value))
                drawing.addRect(square.adjusted(0, -square.height() / 2, square.width() / 2, 0) & frame.area, Qt::NoPen,
                                QColor(colors.at(std::lround(255 * positionOn(plot.cells->scale, value)))));
        }
        return;
    }
    record(drawing, frame.area, [&](QCustomPlot& plotter) {
        setAxis(*plotter.xAxis, frame.x, xTicks, style);
        setAxis(*plotter.yAxis, frame.y, yTicks, style);
        for (const Series& series : plot.series)
            addSeries(plotter, series, frame.y, style);
        if (plot.marker) {
            const double x = plot.marker->x();
            addCurve(plotter, {x, x}, {frame.y.range.low, frame.y.range.high}, frame.y, fine(style.thinPen(accent)));
            addCurve(plotter, {x}, {std::clamp(plot.marker->y(), frame.y.range.low, frame.y.range.high)}, frame.y,
                     Qt::NoPen)
                ->setScatterStyle({QCPScatterStyle::ssCircle, fine(style.thinPen(style.background)), accent,
                                   style.em(0.75) * fineness});
        }
    });
}

void addBarMarks(Drawing& drawing, const Bars& bars, const QRectF& area, double thickness, const Style& style) {
    record(drawing, area, [&](QCustomPlot& plotter) {
        setScale(*plotter.xAxis, {{0, 1}}, false);
        setScale(*plotter.yAxis, {{0, area.height()}}, false);
        const auto addBar = [&](double key, double value, const QColor& color) {
            auto* bar = new QCPBars(plotter.yAxis, plotter.xAxis);
            bar->setWidth(thickness);
            bar->setPen(Qt::NoPen);
            bar->setBrush(color);
            bar->addData(key, value);
        };
        const double pitch = area.height() / static_cast<double>(bars.size());
        double key = area.height() + thickness / 2;
        for (const Bar& bar : bars) {
            key -= pitch;
            addBar(key, 1, style.gridInk());
            addBar(key, bar.share, style.seriesPen(bar.chosen ? AfterStyle : BeforeStyle).color());
        }
    });
}

} // namespace rootscope
