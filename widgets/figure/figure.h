#pragma once

#include "widgets/figure/numbers.h"

#include <QImage>
#include <QList>
#include <QRectF>
#include <QTransform>

#include <cmath>
#include <numeric>
#include <optional>
#include <variant>
#include <vector>

// What a figure shows, as a plain value. Its text is in the markup of typesetting.h. Places in a picture are fractions
// of its width and height.
namespace rootscope {

/// A photo at successive halves of its size.
struct Picture {
    QList<QImage> levels;

    [[nodiscard]] qint64 key() const { return levels.isEmpty() ? 0 : levels[0].cacheKey(); }
    bool operator==(const Picture& other) const { return key() == other.key(); }
};

struct Grid {
    int width = 0, height = 0;
    std::vector<float> values;

    bool operator==(const Grid&) const = default;
    [[nodiscard]] double rootMeanSquare() const {
        const double squares =
            std::transform_reduce(values.begin(), values.end(), 0.0, std::plus(), [](double v) { return v * v; });
        return std::sqrt(squares / static_cast<double>(values.size()));
    }
    /// The index of the cell at a place within the grid.
    [[nodiscard]] int cellAt(QPointF place) const {
        return std::clamp(static_cast<int>(place.y() * height), 0, height - 1) * width +
               std::clamp(static_cast<int>(place.x() * width), 0, width - 1);
    }
};

struct ColorScale {
    double low = 0, high = 0; ///< Equal for a map that is flat.
    QString colorMap;
    QString label;
    NumberFormat format = NumberFormat::Plain;
    bool logarithmic = false;
    bool clippedBelow = false, clippedAbove = false;
    QStringList ends; ///< Two words in the place of numbers, where it stands for the scales of several maps.

    bool operator==(const ColorScale&) const = default;
};

/// What a heatmap or a plot was made from, in plain English, so that a caption can be made from what is drawn.
struct Lineage {
    QString subject;                     ///< Features, or the classes of some classifier.
    QString origin;                      ///< The network and its input.
    QString region;                      ///< Empty for the whole photo.
    int64_t channels = 0, locations = 0; ///< Zero where they are not on show.
    QString method;                      ///< Empty before normalisation.
    QStringList remarks;

    bool operator==(const Lineage&) const = default;
};

struct Heatmap {
    Grid grid;
    ColorScale scale;
    QRectF covered{0, 0, 1, 1};
    QString quantity; ///< Only heatmaps of one quantity can share a scale.
    QString units;    ///< What its size depends on, such as the layer. Empty for a share, a cosine or a ratio.
    /// A sentence for the caption, in LaTeX. Any %1 becomes “before”, “after” or “before and after”.
    QString about;
    QList<Lineage> lineages;
    double leastReach = 0; ///< Of a scale about zero, so that small values are not stretched to look large.
    /// If there are any, these are drawn in the place of the grid's values. They are made from the `components`.
    QImage colors;
    std::vector<Grid> components;

    bool operator==(const Heatmap&) const = default;
    [[nodiscard]] QPointF toGrid(QPointF place) const {
        return {(place.x() - covered.x()) / covered.width(), (place.y() - covered.y()) / covered.height()};
    }
    [[nodiscard]] QRectF cellRect(int cell) const {
        const QSizeF size(covered.width() / grid.width, covered.height() / grid.height);
        const int row = cell / grid.width;
        return {covered.topLeft() + QPointF(cell % grid.width * size.width(), row * size.height()), size};
    }
};

struct Zoom {
    double factor = 1;
    QPointF center{0.5, 0.5};

    bool operator==(const Zoom&) const = default;
    /// The part of a frame in sight. It never leaves the frame.
    [[nodiscard]] QRectF window() const {
        const double side = 1 / factor;
        return {std::clamp(center.x() - side / 2, 0.0, 1 - side), std::clamp(center.y() - side / 2, 0.0, 1 - side),
                side, side};
    }
};

/// A photo, a heatmap, or one over the other.
struct Map {
    Picture picture;
    QRectF frame{0, 0, 1, 1};      ///< The part of the picture that the panel shows.
    double aspect = 1;             ///< Of that part.
    std::vector<Heatmap> heatmaps; ///< Two make a wipe, the first on the left.
    double wipe = 0.5;
    double opacity = 1;
    bool smooth = true;
    bool colorBar = false;
    /// Which of a figure's photos it lies over, if any. The maps of one photo share the cursor.
    std::optional<int> photo;
    Zoom zoom;
    std::optional<QRectF> outline; ///< What lies outside it is faded.
    std::optional<QPointF> pin;
    QList<QRectF> boxes; ///< Around the photo's subject.
    QList<QPointF> parts;

    bool operator==(const Map&) const = default;
    /// The part of the picture in sight.
    [[nodiscard]] QRectF window() const {
        return QTransform::fromTranslate(frame.x(), frame.y())
            .scale(frame.width(), frame.height())
            .mapRect(zoom.window());
    }
    [[nodiscard]] const Heatmap& heatmapAt(QPointF place) const {
        return place.x() < window().x() + wipe * window().width() ? heatmaps.front() : heatmaps.back();
    }
};

struct Range {
    double low = 0, high = 1;

    bool operator==(const Range&) const = default;
};

struct Axis {
    QString label;
    bool logarithmic = false;
    bool whole = false; ///< Only whole numbers have meaning.
    NumberFormat format = NumberFormat::Plain;
    std::optional<Range> range;  ///< Fitted to the data if empty.
    Range limits{-1e300, 1e300}; ///< What a fitted range may not pass.
    QStringList categories;      ///< If there are any, the values 0, 1 and so on stand for these.
    bool fromZero = true;        ///< If not, a fitted range hugs the data, with a margin.

    bool operator==(const Axis&) const = default;
};

enum class Marks {
    Line,
    LineAndDots,
    Reference, ///< A thin dotted line, for what a curve of its colour is set against.
    Dots,
};

struct Series {
    QString name;
    int style = 0; ///< Picks both a colour and a dash pattern.
    std::vector<double> x, y;
    std::vector<double> low, high; ///< A band around the curve, if any.
    Marks marks = Marks::Line;
    QStringList names; ///< Of the points, where each stands for a photo.

    bool operator==(const Series&) const = default;
};

/// What a press on a plot picks.
enum class Pick { Nothing, Marker, Band };

struct Plot {
    Axis x, y;
    std::vector<Series> series;
    std::optional<QPointF> marker;
    std::optional<Range> band;
    Pick pick = Pick::Nothing;
    std::optional<Heatmap> cells; ///< A matrix in place of curves, with its first row at the bottom.

    bool operator==(const Plot&) const = default;
};

struct Bar {
    QString label;
    double share = 0;
    int index = 0;
    bool chosen = false;

    bool operator==(const Bar&) const = default;
};

using Bars = std::vector<Bar>;

struct Panel {
    QString id; ///< Names it in recipes and file names.
    QString title;
    QString note;
    std::variant<Map, Plot, Bars> content;
    QList<Lineage> lineages; ///< Of a plot or bars. Heatmaps have their own.
    QStringList about;       ///< Sentences for the caption, in LaTeX.

    bool operator==(const Panel&) const = default;
};

struct Row {
    QString id; ///< The same for all the parts of a row that was wrapped.
    QString label;
    std::vector<Panel> panels;
    int columns = 0;        ///< If more than there are panels, the rest stay empty.
    bool continues = false; ///< Its columns are those of the row above.
    std::optional<ColorScale> colorBar;
    QString note; ///< Under it.

    bool operator==(const Row&) const = default;
};

struct Figure {
    std::vector<Row> rows;
    QString footnote;
    QString scales; ///< A sentence on which heatmaps share a colour scale.

    bool operator==(const Figure&) const = default;
};

} // namespace rootscope
