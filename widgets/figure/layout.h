#pragma once

#include "widgets/figure/plot_marks.h"

namespace rootscope {

/// A panel and its place.
struct Slot {
    Panel panel;
    QRectF box; ///< All of it: heading, body, colour bar.
    QRectF body;

    bool operator==(const Slot&) const = default;
};

struct Layout {
    double height = 0;
    std::vector<Slot> places;
    Drawing surroundings; ///< Row labels, shared colour bars and the footnote.
    bool crowded = false; ///< The panels had to be made too small to read.
};

/// As wide as `room`, and as high as the content wants, up to the height of `room`.
Layout layOut(const Figure& figure, const QRectF& room, const Style& style);

struct DrawnPanel {
    Drawing drawing;
    PlotFrame frame; ///< For a map, only the area has meaning.
    std::vector<QRectF> bars;
};

DrawnPanel drawPanel(const Slot& slot, const Style& style);

Drawing drawLayout(const Layout& layout, const Style& style);

} // namespace rootscope
