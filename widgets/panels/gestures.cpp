#include "widgets/panels/gestures.h"

#include "widgets/figure/map_drawing.h"

#include <QApplication>
#include <QMouseEvent>

#include <cmath>

namespace rootscope {
namespace {

QPointF placeOf(const Map& map, const QRectF& area, QPointF position) {
    return pictureTransform(map, area).inverted().map(position);
}

/// As fractions of the map's frame, which a zoom is measured in.
QPointF placeInFrame(Map map, const QRectF& area, QPointF position) {
    map.frame = {0, 0, 1, 1};
    return placeOf(map, area, position);
}

bool isOnHeading(const Canvas::ShownPanel& panel, QPointF position) {
    return position.y() < panel.slot.body.top();
}

std::optional<PlotPoint> namedPointAt(const Canvas::ShownPanel& panel, QPointF position) {
    const auto* plot = std::get_if<Plot>(&panel.slot.panel.content);
    return plot != nullptr ? namedPointNear(*plot, panel.frame, position) : std::nullopt;
}

Zoom settled(Zoom zoom) {
    return {zoom.factor, zoom.window().center()};
}

/// The part of an axis between two fractions of its present length.
Range part(const AxisScale& scale, double from, double to) {
    return {scale.value(from), scale.value(to)};
}

bool usable(const Range& range) {
    const double size = std::max(std::abs(range.low), std::abs(range.high));
    return size < 1e60 && size > 1e-60 && range.high - range.low > 1e-4 * size;
}

} // namespace

Gestures::Gestures(Canvas* canvas) : QObject(canvas), canvas_(canvas) {
    canvas->installEventFilter(this);
}

void Gestures::setCropping(bool cropping, bool square) {
    square_ = square;
    cropping_ = cropping;
    canvas_->setCursor(cropping ? Qt::CrossCursor : Qt::ArrowCursor);
}

bool Gestures::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(static_cast<QMouseEvent&>(*event));
        break;
    case QEvent::MouseMove:
        move(static_cast<QMouseEvent&>(*event));
        break;
    case QEvent::MouseButtonRelease:
        release(static_cast<QMouseEvent&>(*event));
        break;
    case QEvent::Wheel:
        wheel(static_cast<QWheelEvent&>(*event));
        break;
    case QEvent::Leave:
        canvas_->setCursorAt({});
        break;
    default:
        break;
    }
    return false;
}

Gestures::Drag Gestures::dragAt(const Canvas::ShownPanel& panel, const QMouseEvent& event) const {
    const QRectF& area = panel.frame.area;
    if (!area.contains(event.position()))
        return Drag::Undecided;
    if (event.buttons().testFlag(Qt::MiddleButton) || event.modifiers().testFlag(Qt::ShiftModifier))
        return Drag::Pan;
    if (const auto* plot = std::get_if<Plot>(&panel.slot.panel.content))
        return plot->pick != Pick::Nothing             ? Drag::Pick
               : namedPointAt(panel, event.position()) ? Drag::Undecided
                                                       : Drag::Pan;
    const Map& map = std::get<Map>(panel.slot.panel.content);
    if (cropping_ && map.photo)
        return Drag::Crop;
    const bool onDivider = std::abs(area.left() + map.wipe * area.width() - event.position().x()) < 10;
    return map.heatmaps.size() > 1 && onDivider ? Drag::Wipe : Drag::Undecided;
}

void Gestures::press(const QMouseEvent& event) {
    const Canvas::ShownPanel* panel = canvas_->panelAt(event.position());
    if (panel == nullptr || (event.button() != Qt::LeftButton && event.button() != Qt::MiddleButton))
        return;
    press_ = {*panel, event.position(), dragAt(*panel, event)};
    if (press_->drag == Drag::Pick)
        move(event);
}

void Gestures::move(const QMouseEvent& event) {
    if (!press_) {
        canvas_->setCursorAt(event.position());
        const Canvas::ShownPanel* panel = canvas_->panelAt(event.position());
        const Drag drag = panel != nullptr ? dragAt(*panel, event) : Drag::Undecided;
        const bool clickable =
            drag == Drag::Pick || (panel != nullptr && (!panel->bars.empty() || isOnHeading(*panel, event.position()) ||
                                                        namedPointAt(*panel, event.position())));
        canvas_->setCursor(drag == Drag::Wipe ? Qt::SplitHCursor
                           : cropping_        ? Qt::CrossCursor
                           : clickable        ? Qt::PointingHandCursor
                                              : Qt::ArrowCursor);
        return;
    }
    canvas_->setCursorAt({});
    if (press_->drag == Drag::Undecided &&
        (event.position() - press_->position).manhattanLength() >= QApplication::startDragDistance())
        press_->drag = Drag::Pan;
    if (const auto* map = std::get_if<Map>(&press_->panel.slot.panel.content))
        dragMap(*map, event.position());
    if (const auto* plot = std::get_if<Plot>(&press_->panel.slot.panel.content))
        dragPlot(*plot, event.position());
}

void Gestures::dragMap(const Map& map, QPointF position) {
    const QRectF& area = press_->panel.frame.area;
    if (press_->drag == Drag::Pan)
        emit zoomed(settled({map.zoom.factor, map.zoom.window().center() + placeInFrame(map, area, press_->position) -
                                                  placeInFrame(map, area, position)}));
    if (press_->drag == Drag::Wipe)
        emit wiped(std::clamp((position.x() - area.left()) / area.width(), 0.0, 1.0));
    if (press_->drag == Drag::Crop)
        canvas_->setRubberBand(cropUpTo(*press_, position));
}

QRectF Gestures::cropUpTo(const Press& press, QPointF position) const {
    const QRectF& area = press.panel.frame.area;
    QPointF reach = QPointF(std::clamp(position.x(), area.left(), area.right()),
                            std::clamp(position.y(), area.top(), area.bottom())) -
                    press.position;
    if (const double side = std::min(std::abs(reach.x()), std::abs(reach.y())); square_)
        reach = {std::copysign(side, reach.x()), std::copysign(side, reach.y())};
    return QRectF(press.position, press.position + reach).normalized();
}

void Gestures::dragPlot(const Plot& plot, QPointF position) {
    const PlotFrame& frame = press_->panel.frame;
    if (press_->drag == Drag::Pan) {
        const double across = (press_->position.x() - position.x()) / frame.area.width();
        const double up = (position.y() - press_->position.y()) / frame.area.height();
        emit plotZoomed(press_->panel.slot.panel.id, part(frame.x, across, 1 + across), part(frame.y, up, 1 + up));
    }
    if (press_->drag != Drag::Pick || plot.series.empty() || plot.series[0].x.empty())
        return;
    const std::vector<double>& known = plot.series[0].x;
    const auto at = [&](QPointF point) {
        return static_cast<int>(std::lround(std::clamp(frame.toData(point).x(), known.front(), known.back())));
    };
    const bool click = std::abs(position.x() - press_->position.x()) < 3;
    const int start = at(press_->position);
    if (plot.pick == Pick::Marker)
        emit markerMoved(at(position));
    else
        emit bandPicked(click ? start : std::min(start, at(position)), click ? start : std::max(start, at(position)));
}

void Gestures::release(const QMouseEvent& event) {
    if (!press_)
        return;
    const Press ended = *std::exchange(press_, std::nullopt);
    const Panel& panel = ended.panel.slot.panel;
    const QRectF& area = ended.panel.frame.area;
    const QPointF position = event.position();
    canvas_->setRubberBand({});
    if (const auto* map = std::get_if<Map>(&panel.content); map != nullptr && map->photo) {
        const QRectF band = cropUpTo(ended, position);
        if (ended.drag == Drag::Crop && std::min(band.width(), band.height()) > 4)
            emit cropPicked(*map->photo,
                            QRectF(placeOf(*map, area, band.topLeft()), placeOf(*map, area, band.bottomRight())) &
                                QRectF(0, 0, 1, 1));
        if (ended.drag == Drag::Undecided && area.contains(position))
            emit locationPicked(*map->photo, placeOf(*map, area, position));
    }
    if (ended.drag != Drag::Undecided)
        return;
    if (isOnHeading(ended.panel, position))
        emit headingPicked(panel.id);
    if (const std::optional<PlotPoint> point = namedPointAt(ended.panel, position))
        emit pointPicked(point->index);
    if (const auto* plot = std::get_if<Plot>(&panel.content);
        plot != nullptr && position.x() < area.left() && position.y() > area.top())
        emit logarithmicChosen(panel.id, !plot->y.logarithmic);
    for (size_t i = 0; i < ended.panel.bars.size(); ++i) {
        if (ended.panel.bars[i].contains(position))
            emit barPicked(std::get<Bars>(panel.content)[i].index, event.modifiers().testFlag(Qt::ShiftModifier));
    }
}

void Gestures::wheel(const QWheelEvent& event) {
    const Canvas::ShownPanel* shown = canvas_->panelAt(event.position());
    if (shown == nullptr || !shown->frame.area.contains(event.position()))
        return;
    const PlotFrame frame = shown->frame;
    const double closer = std::pow(1.25, event.angleDelta().y() / 120.0);
    if (const auto* map = std::get_if<Map>(&shown->slot.panel.content)) {
        // The place under the cursor stays under it.
        const double factor = std::clamp(map->zoom.factor * closer, 1.0, mostZoom);
        const QPointF place = placeInFrame(*map, frame.area, event.position());
        emit zoomed(settled({factor, place + (map->zoom.window().center() - place) * map->zoom.factor / factor}));
        return;
    }
    const auto around = [&](const AxisScale& scale, double at) {
        return part(scale, at - at / closer, at + (1 - at) / closer);
    };
    const Range x = around(frame.x, (event.position().x() - frame.area.left()) / frame.area.width());
    const Range y = around(frame.y, (frame.area.bottom() - event.position().y()) / frame.area.height());
    if (usable(x) && usable(y))
        emit plotZoomed(QString(shown->slot.panel.id), x, y);
}

} // namespace rootscope
