#pragma once

#include "widgets/figure/drawing.h"

#include <QPaintDevice>

#include <memory>

namespace rootscope {

/// A paint device that turns the lines and fills painted on it into a Drawing's shapes. It does the clipping itself,
/// as Qt's SVG writer does none.
class ShapeRecorder : public QPaintDevice {
public:
    ShapeRecorder(Drawing& drawing, const QTransform& toPage);
    ~ShapeRecorder() override;

    [[nodiscard]] QPaintEngine* paintEngine() const override { return engine_.get(); }

protected:
    [[nodiscard]] int metric(PaintDeviceMetric metric) const override;

private:
    std::unique_ptr<QPaintEngine> engine_;
};

} // namespace rootscope
