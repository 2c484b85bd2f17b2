#include "widgets/figure/shape_recorder.h"

#include <QPaintEngine>

#include <opencv2/imgproc.hpp>

namespace rootscope {
namespace {

/// Liang and Barsky's clipping.
std::optional<QLineF> clipped(const QLineF& line, const QRectF& box) {
    double enter = 0;
    double leave = 1;
    const std::array<std::pair<double, double>, 4> sides{{{-line.dx(), line.x1() - box.left()},
                                                          {line.dx(), box.right() - line.x1()},
                                                          {-line.dy(), line.y1() - box.top()},
                                                          {line.dy(), box.bottom() - line.y1()}}};
    for (const auto& [outwards, room] : sides) {
        if (outwards == 0 && room < 0)
            return {};
        if (outwards < 0)
            enter = std::max(enter, room / outwards);
        if (outwards > 0)
            leave = std::min(leave, room / outwards);
    }
    return enter <= leave ? std::optional(QLineF(line.pointAt(enter), line.pointAt(leave))) : std::nullopt;
}

class RecordingEngine : public QPaintEngine {
public:
    RecordingEngine(Drawing& drawing, const QTransform& toPage)
        : QPaintEngine(AllFeatures), drawing_(drawing), toPage_(toPage) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    [[nodiscard]] Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}

    void drawPath(const QPainterPath& path) override {
        const QPainterPath placed = transform().map(path);
        QPainterPath box;
        box.addRect(clipBox());
        // A marker on the edge stays whole.
        const bool whole = clipBox().contains(placed.boundingRect()) ||
                           (pen().style() != Qt::NoPen && clipBox().contains(placed.boundingRect().center()));
        drawing_.marks.emplace_back(Shape{whole ? placed : placed.intersected(box), pen(), painter()->brush()});
    }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        if (mode != PolylineMode) {
            QPainterPath path;
            path.addPolygon(QList<QPointF>(points, points + count));
            path.closeSubpath();
            drawPath(path);
            return;
        }
        std::vector<cv::Point2f> exact;
        for (const QPointF& point : transform().map(QPolygonF(QList<QPointF>(points, points + count))))
            exact.emplace_back(point.x(), point.y());
        // Points that no eye could miss cost milliseconds to stroke.
        std::vector<cv::Point2f> kept;
        cv::approxPolyDP(exact, kept, 0.05 * pen().widthF(), false);
        QPainterPath path;
        for (size_t i = 1; i < kept.size(); ++i) {
            if (const auto line = clipped({kept[i - 1].x, kept[i - 1].y, kept[i].x, kept[i].y}, clipBox())) {
                if (path.isEmpty() || QLineF(path.currentPosition(), line->p1()).length() > 1e-3)
                    path.moveTo(line->p1());
                path.lineTo(line->p2());
            }
        }
        if (!path.isEmpty())
            drawing_.marks.emplace_back(Shape{path, pen()});
    }

private:
    [[nodiscard]] QTransform transform() const { return painter()->transform() * toPage_; }

    [[nodiscard]] QRectF clipBox() const {
        return painter()->hasClipping() ? transform().mapRect(painter()->clipBoundingRect().adjusted(-1, -1, 2, 2))
                                        : QRectF(-1e6, -1e6, 2e6, 2e6);
    }

    [[nodiscard]] QPen pen() const {
        QPen scaled = painter()->pen();
        scaled.setWidthF(scaled.widthF() * toPage_.m11());
        return scaled;
    }

    Drawing& drawing_;
    QTransform toPage_;
};

} // namespace

ShapeRecorder::ShapeRecorder(Drawing& drawing, const QTransform& toPage)
    : engine_(std::make_unique<RecordingEngine>(drawing, toPage)) {}

ShapeRecorder::~ShapeRecorder() = default;

int ShapeRecorder::metric(PaintDeviceMetric metric) const {
    switch (metric) {
    case PdmDevicePixelRatio:
        return 1;
    case PdmDevicePixelRatioScaled:
        return static_cast<int>(devicePixelRatioFScale());
    case PdmWidth:
    case PdmHeight:
        return 1 << 20;
    default:
        return 72;
    }
}

} // namespace rootscope
