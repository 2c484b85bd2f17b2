#pragma once

#include "widgets/panels/canvas.h"

namespace rootscope {

/// Turns the mouse's doings on a canvas into wishes. It changes nothing itself but the cursor.
class Gestures : public QObject {
    Q_OBJECT

public:
    explicit Gestures(Canvas* canvas);

    /// While set, dragging over a photo draws a crop instead of panning.
    void setCropping(bool cropping, bool square);

signals:
    void zoomed(const rootscope::Zoom& zoom);
    void wiped(double position);
    void locationPicked(int photo, QPointF place);
    void cropPicked(int photo, const QRectF& region);
    void headingPicked(const QString& id);
    void markerMoved(int x);
    /// The two are equal for a click.
    void bandPicked(int first, int last);
    void barPicked(int index, bool against);
    /// One that has a name.
    void pointPicked(qsizetype index);
    void plotZoomed(const QString& id, rootscope::Range x, rootscope::Range y);
    void logarithmicChosen(const QString& id, bool logarithmic);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Drag { Undecided, Pan, Wipe, Crop, Pick };

    struct Press {
        Canvas::ShownPanel panel; // As it was, so that a drag is measured against one frame.
        QPointF position;
        Drag drag;
    };

    [[nodiscard]] Drag dragAt(const Canvas::ShownPanel& panel, const QMouseEvent& event) const;
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void dragMap(const Map& map, QPointF position);
    [[nodiscard]] QRectF cropUpTo(const Press& press, QPointF position) const;
    void dragPlot(const Plot& plot, QPointF position);
    void release(const QMouseEvent& event);
    void wheel(const QWheelEvent& event);

    Canvas* canvas_;
    bool cropping_ = false, square_ = false;
    std::optional<Press> press_;
};

inline constexpr double mostZoom = 64;

} // namespace rootscope
