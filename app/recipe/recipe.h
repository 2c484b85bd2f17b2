#pragma once

#include "engine/analysis/request.h"
#include "engine/io/annotation.h"
#include "widgets/figure/figure.h"

#include <QMap>

#include <unordered_map>

namespace rootscope {

/// Which heatmaps share a colour scale.
enum class Scope { Automatic, Panel, Row, Figure };
/// What a panel shows of its photo: the part that was analysed, the central square of that, or all.
enum class Frame { Analyzed, Square, Photo };

/// Singular directions, counted from 1.
struct BandProbe {
    int first = 1, last = 1;

    bool operator==(const BandProbe&) const = default;
};

struct LocationProbe {
    QPointF place;
    /// The source that it lies in, and that all others are compared with. If empty, each has its own at that place.
    std::optional<int> photo;

    bool operator==(const LocationProbe&) const = default;
};

struct ClassProbe {
    std::optional<int> index; ///< If empty, each photo's likeliest.
    std::optional<int> against;

    bool operator==(const ClassProbe&) const = default;
};

/// What the user has picked out, to see it from the other side.
using Probe = std::variant<std::monostate, BandProbe, LocationProbe, ClassProbe>;

struct PlotView {
    std::optional<bool> logarithmic;
    std::optional<Range> x, y;

    bool operator==(const PlotView&) const = default;
};

/// How results are shown. Nothing here changes a number.
struct Display {
    QString colorMap = "inferno";
    double opacity = 0.85;
    bool smooth = true;
    double clip = 0; ///< Percent of cells left out of the scale at each end.
    Scope scope = Scope::Automatic;
    Frame frame = Frame::Analyzed;
    bool relativeSpectrum = true;
    bool foreground = false;                             ///< Principal components are of the foreground alone.
    bool annotate = true;                                ///< Any boxes and parts are drawn.
    QString comparison = "side", thirdPanel = "classes"; ///< The ids of the overview's two parts.
    double wipe = 0.5;
    Zoom zoom;
    Probe probe;
    QMap<QString, PlotView> plots; ///< By the kind of plot: the start of its panel's id.

    bool operator==(const Display&) const = default;
};

/// How results are put on a page.
struct Composition {
    QString view = "overview";
    QString page = "ieee-page";
    std::optional<int> dpi; ///< The page's own if empty, as is the font size.
    QString font = "sans";
    std::optional<double> fontSize;
    QStringList rows;          ///< The ids of the rows to show, in order; the usual ones if empty.
    QString only;              ///< The id of a panel that is shown alone, if any.
    bool pairsSources = false; ///< Two sources are compared with each other, the second as the pinned one.
    QList<int> counts{1, 5, 10, 20};
    bool letters = false;
    bool colorBars = true;
    int perPage = 0;               ///< Images; zero for all on one.
    QMap<QString, QString> titles; ///< By the id of a panel or row.

    bool operator==(const Composition&) const = default;

    /// Also forgets the rows and the panel that were picked, which were another view's.
    void show(const QString& id) {
        view = id;
        rows.clear();
        only.clear();
    }
};

/// Everything that makes a picture: the session, a step of undo, and the record inside an exported figure.
struct Recipe {
    std::vector<Source> sources;
    std::vector<Setting> settings; ///< Figures show each source under each of these.
    Display display;
    Composition composition;
    QStringList browsed;             ///< The files, folders and data sets in the window's list. See browsedCatalog.
    QMap<QString, Region> crops;     ///< Of the photos that have been on show with one.
    QMap<QString, std::string> maps; ///< The files of the user's own maps, by their photos.
    QMap<QString, Annotation> annotations;
    QStringList gathered; ///< Photos from anywhere, set aside for a figure.

    bool operator==(const Recipe&) const = default;

    [[nodiscard]] Request first() const { return {sources.front(), settings.front()}; }
    /// The photo, with the crop that it last had.
    [[nodiscard]] Source sourceAt(const QString& path) const { return {path.toStdString(), crops.value(path)}; }
    /// The same figure of other sources.
    [[nodiscard]] Recipe of(std::vector<Source> others) const {
        return {std::move(others), settings, display, composition, {}, {}, maps, annotations};
    }
};

/// Each once, in order of first mention.
template <class Value>
std::vector<Value> distinct(const std::vector<Value>& values) {
    std::vector<Value> kept;
    std::ranges::copy_if(values, std::back_inserter(kept),
                         [&](const Value& value) { return std::ranges::find(kept, value) == kept.end(); });
    return kept;
}

/// The same in linear time, as there may be thousands.
inline std::vector<Source> distinct(const std::vector<Source>& sources) {
    std::vector<Source> kept;
    std::unordered_map<std::string, std::vector<Source>> seen;
    for (const Source& source : sources) {
        if (std::vector<Source>& namesakes = seen[source.path]; std::ranges::count(namesakes, source) == 0)
            kept.push_back(namesakes.emplace_back(source));
    }
    return kept;
}

} // namespace rootscope
