#pragma once

#include "engine/analysis/request.h"
#include "widgets/figure/figure.h"

#include <QMap>

namespace rootscope {

/// Which heatmaps share a colour scale.
enum class Scope { Automatic, Panel, Row, Figure };
enum class Comparison { SideBySide, Wipe, Gain, Methods, Pooled };
/// What stands beside the spectrum and the convergence curve.
enum class ThirdPanel { Classes, Precision, SolverIterations, SolverProducts, SolverTime, Sketch, Confidence };

/// What the user has picked out, to see it from the other side.
struct Probe {
    enum class Kind { None, Band, Location, Class };

    Kind kind = Kind::None;
    int first = 0,
        last = 0; ///< Singular directions, counted from 1; or a class and any class to set it against, else -1.
    QPointF place;

    bool operator==(const Probe&) const = default;
};

struct PlotView {
    std::optional<bool> logarithmic;
    std::optional<Range> x, y;

    bool operator==(const PlotView&) const = default;
};

/// How results are shown. Nothing here changes a number.
struct View {
    QString colorMap = "viridis";
    double opacity = 0.7;
    bool smooth = true;
    double clip = 0; ///< Percent of cells left out of the scale at each end.
    Scope scope = Scope::Automatic;
    Comparison comparison = Comparison::SideBySide;
    ThirdPanel thirdPanel = ThirdPanel::Classes;
    double wipe = 0.5;
    Zoom zoom;
    Probe probe;
    QMap<QString, PlotView> plots; ///< By the kind of plot: the start of its panel's id.

    bool operator==(const View&) const = default;
};

enum class Template {
    Overview,
    BeforeAfter,
    Iterations,
    Spectrum,
    Convergence,
    Predictions,
    Methods,
    Pooled,
    Precision,
    Solvers,
    Sketch
};

/// How results are put on a page.
struct Composition {
    Template kind = Template::Overview;
    QString page = "ieee-page";
    int dpi = 300;
    QString font = "sans";
    std::optional<double> fontSize; ///< The page's own if empty.
    QStringList rows;               ///< The ids of the rows to show, in order; the usual ones if empty.
    QList<int> counts{1, 5, 10, 20};
    bool letters = false;
    bool colorBars = true;
    int perPage = 0;               ///< Images; zero for all on one.
    QMap<QString, QString> titles; ///< By the id of a panel or row.

    bool operator==(const Composition&) const = default;
};

/// Everything that makes a picture: the session, a step of undo, and the record inside an exported figure.
struct Recipe {
    std::vector<Request> cells; ///< Figures show each of their images under each of their settings.
    View view;
    Composition composition;
    QStringList browsed;         ///< The files and folders in the window's list.
    QMap<QString, Region> crops; ///< Of the photos that have been on show with one.

    bool operator==(const Recipe&) const = default;

    /// One request for each distinct photo and crop, and one for each distinct setting, in order of first mention.
    [[nodiscard]] std::vector<Request> images() const;
    [[nodiscard]] std::vector<Request> settings() const;
    /// The photo, with the crop that it last had.
    [[nodiscard]] Request imageAt(const QString& path) const { return {path.toStdString(), crops.value(path)}; }
    void setCells(const std::vector<Request>& images, const std::vector<Request>& settings);
};

/// The setting, applied to the image.
Request combined(const Request& image, Request setting);

} // namespace rootscope
