#include "app/compose/plots.h"

#include "app/compose/sources.h"
#include "app/compose/wording.h"
#include "app/recipe/options.h"
#include "engine/pooling/gains.h"
#include "widgets/figure/typesetting.h"
#include "widgets/text.h"

namespace rootscope {
namespace {

using Values = std::vector<double>;

Values listed(const PerDirection& values) {
    return {std::begin(values), std::end(values)};
}

Values counting(size_t count) {
    Values numbers(count);
    std::iota(numbers.begin(), numbers.end(), 1.0);
    return numbers;
}

double quantile(const Values& sorted, double fraction) {
    const double position = fraction * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<size_t>(position);
    return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)], position - std::floor(position));
}

/// As long as the shortest curve: past its end the median would be of other images, and jump. Without `x`, they are
/// counted from 1.
template <class CurveOf>
Series summary(const QString& name, int style, const std::vector<Reading>& readings, const CurveOf& curveOf,
               const Values& x = {}) {
    std::vector<Values> curves;
    std::ranges::transform(readings, std::back_inserter(curves), curveOf);
    const size_t length = std::ranges::min_element(curves, {}, &Values::size)->size();
    Series series{name, style, x.empty() ? counting(length) : x};
    series.x.resize(length);
    for (size_t i = 0; i < length; ++i) {
        Values column;
        for (const Values& curve : curves)
            column.push_back(curve[i]);
        std::ranges::sort(column);
        series.y.push_back(quantile(column, 0.5));
        if (curves.size() > 1) {
            series.low.push_back(quantile(column, 0.25));
            series.high.push_back(quantile(column, 0.75));
        }
    }
    return series;
}

QString summaryNote(const std::vector<Reading>& readings) {
    return Text::tr("Median and quartiles of %1 images").arg(readings.size());
}

QList<Source> sourcesOf(const std::vector<Reading>& readings) {
    QList<Source> sources;
    std::ranges::transform(readings, std::back_inserter(sources), sourceOf);
    return sources;
}

QString change(double before, double after) {
    return formatNumber(before) + "\u00a0→\u00a0" + formatNumber(after);
}

Axis errorAxis(const QString& label) {
    return {.label = label, .logarithmic = true, .limits = {1e-8, 10}};
}

Axis iterationAxis() {
    return {.label = Text::tr("Iterations ~{k}"), .whole = true};
}

Axis directionAxis() {
    return {.label = Text::tr("Direction ~{i}"), .whole = true};
}

template <class Member>
Values column(const std::vector<ConvergencePoint>& points, Member member) {
    Values values;
    std::ranges::transform(points, std::back_inserter(values), member);
    return values;
}

std::vector<ConvergencePoint> convergenceOf(const Reading& reading) {
    return convergenceOf(reading.spectrum(), reading.request.method);
}

Series errorSeries(const QString& name, int style, const std::vector<Reading>& readings) {
    return summary(
        name, style, readings, [](const Reading& r) { return column(convergenceOf(r), &ConvergencePoint::error); },
        column(convergenceOf(readings[0]), &ConvergencePoint::iterations));
}

Panel confidencePanel(const Reading& reading, const Study* study) {
    Plot plot{.x = iterationAxis(), .y = {.label = Text::tr("Probability"), .format = NumberFormat::Percent}};
    for (const Curve& curve : study != nullptr ? study->curves : std::vector<Curve>())
        plot.series.push_back({literal(qt(curve.name)), static_cast<int>(plot.series.size()), curve.x, curve.y});
    const std::optional<MethodSettings>& trained = reading.analysis->trainedWith;
    if (trained && trained->method().iterates())
        plot.band = Range{trained->iterations - 0.5, trained->iterations + 0.5};
    return {"confidence",
            Text::tr("Classes by iterations"),
            trained ? Text::tr("As trained: %1").arg(describeMethod(*trained)) : Text::tr("This needs a trained head"),
            plot,
            {classSourceOf(reading)}};
}

Panel solverPanel(ThirdPanel kind, const Reading& reading, const Study* study) {
    Plot plot{.x = iterationAxis(), .y = errorAxis(Text::tr("Error to exact"))};
    Panel panel{"solvers", Text::tr("Solvers")};
    const bool timed = kind == ThirdPanel::SolverTime;
    if (kind == ThirdPanel::SolverProducts)
        plot.x.label = Text::tr("Matrix products");
    if (timed)
        plot.x = {.label = Text::tr("Time on %1 (ms)").arg(qt(reading.analysis->device).toUpper()),
                  .logarithmic = true};
    const Spectrum& spectrum = reading.spectrum();
    const std::array styles{AfterStyle, BeforeStyle, PinnedStyle, FirstFreeStyle};
    for (size_t i = 0; i < comparedSolvers.size(); ++i) {
        const MethodSettings solver{.name = comparedSolvers[i], .tolerance = reading.request.method.tolerance};
        const Normalizer normalizer = solver.method().normalizer;
        const int64_t size = normalizer == Normalizer::NewtonRoot ? spectrum.channels
                             : normalizer == Normalizer::NewtonPartner
                                 ? spectrum.locations
                                 : std::min(spectrum.channels, spectrum.locations);
        const auto points = convergenceOf(spectrum, solver);
        Series series{titleOf(solver.method()) + " (" + QString::number(size) + "²)", styles.at(i),
                      column(points, kind == ThirdPanel::SolverProducts ? &ConvergencePoint::products
                                                                        : &ConvergencePoint::iterations),
                      column(points, &ConvergencePoint::error)};
        if (timed) {
            series.x = study != nullptr ? study->curves[i].x : Values();
            series.y = study != nullptr ? study->curves[i].y : Values();
        }
        plot.series.push_back(series);
    }
    panel.note = Text::tr("In brackets, the size of the matrices iterated on");
    panel.content = plot;
    return panel;
}

} // namespace

Panel spectrumPanel(const std::vector<Reading>& readings, const Reading* pinned) {
    Plot plot{.x = directionAxis(),
              .y = {.label = Text::tr("Singular value ~{σ}_{~{i}}"), .logarithmic = true},
              .pick = Pick::Band};
    const auto after = [](const Reading& reading) { return listed(reading.values()); };
    plot.series = {summary(Text::tr("before"), BeforeStyle, readings,
                           [](const Reading& r) { return listed(r.spectrum().values); }),
                   summary(pinned != nullptr ? "B" : Text::tr("after"), AfterStyle, readings, after),
                   summary(Text::tr("exact"), ExactStyle, readings,
                           [](const Reading& r) { return listed(std::sqrt(r.spectrum().values)); })};
    if (pinned != nullptr)
        plot.series.insert(plot.series.begin() + 1, summary("A", PinnedStyle, {*pinned}, after));
    const Spectrum& spectrum = readings[0].spectrum();
    const PerDirection values = readings[0].values();
    // Two lines whatever the numbers, so that the plot holds still during a scrub.
    const QString note = readings.size() > 1
                             ? summaryNote(readings)
                             : Text::tr("Rank %1, effective %2")
                                       .arg(spectrum.rank())
                                       .arg(change(effectiveRank(spectrum.values), effectiveRank(values))) +
                                   '\n' +
                                   Text::tr("Condition number %1")
                                       .arg(change(conditionNumber(spectrum.values), conditionNumber(values)));
    Panel panel{"spectrum", Text::tr("Spectrum"), note, plot, sourcesOf(readings)};
    const size_t shown = plot.series[0].y.size();
    if (std::ranges::any_of(readings, [&](const Reading& r) { return r.spectrum().values.size() > shown; }))
        panel.note += '\n' + Text::tr("Only the first %1 directions, which all of them have").arg(shown);
    if (pinned != nullptr)
        panel.sources << sourceOf(*pinned);
    return panel;
}

Panel convergencePanel(const std::vector<Reading>& readings, const Reading* pinned) {
    const Reading& reading = readings[0];
    const MethodSettings& settings = reading.request.method;
    const bool iterates = settings.method().iterates();
    const bool stepped = iterates || settings.method().normalizer == Normalizer::FastRoot;
    Plot plot{.x = iterationAxis(),
              .y = errorAxis(Text::tr("Relative error")),
              .pick = iterates ? Pick::Marker : Pick::Nothing};
    plot.series = {errorSeries(Text::tr("to exact"), AfterStyle, readings)};
    QString note = stepped ? titleOf(settings.method()) : Text::tr("Of the pseudo root, for comparison");
    const double error =
        iterates ? plot.series[0].y.at(settings.iterations) : errorToExact(reading.spectrum(), reading.gains);
    if (iterates)
        plot.marker = QPointF(settings.iterations, error);
    // A method that does not iterate is not what is drawn.
    QList<Source> sources;
    QString floor;
    for (const Reading& each : readings) {
        Source& source = sources.emplace_back(sourceOf(stepped ? each : each.with({})));
        if (!stepped)
            source.method = titleOf(MethodSettings().method());
        if (floor.isEmpty())
            floor = describeFloor(each.spectrum(), stepped ? settings : MethodSettings());
    }
    const QString warning = floor.isEmpty() ? "" : '\n' + Text::tr("The features are too small for its ~{ε}");
    if (readings.size() > 1)
        return {"convergence", Text::tr("Convergence"), summaryNote(readings) + warning, plot, sources};

    const std::vector<ConvergencePoint> points = convergenceOf(reading);
    for (size_t run = 0; run < points[0].residuals.size(); ++run)
        plot.series.push_back({Text::tr("residual %1").arg(run + 1), run == 0 ? BeforeStyle : ExactStyle,
                               plot.series[0].x,
                               column(points, [run](const ConvergencePoint& point) { return point.residuals[run]; })});
    if (pinned != nullptr && pinned->analysis != reading.analysis) {
        plot.series.push_back(errorSeries("A", PinnedStyle, {*pinned}));
        sources << sourceOf(*pinned);
    }
    if (stepped)
        note += '\n' + Text::tr("%1 from exact").arg(formatError(error)) +
                (iterates ? QString(", ~{k} = %1").arg(settings.iterations) : "");
    return {"convergence", Text::tr("Convergence"), note + warning, plot, sources};
}

Panel energyPanel(const Reading& first, const Reading& second, int location) {
    Plot plot{.x = directionAxis(),
              .y = {.label = Text::tr("Share up to ~{i}"), .format = NumberFormat::Percent},
              .pick = Pick::Band};
    // Summed, since single directions' shares jump about too much to be read.
    const auto add = [&](const QString& name, int style, const Reading& reading) {
        Values shares = listed(reading.spectrum().energy(reading.gains, location));
        std::partial_sum(shares.begin(), shares.end(), shares.begin());
        plot.series.push_back({name, style, counting(shares.size()), shares});
    };
    const bool pinned = first.normalized;
    if (first.analysis == second.analysis) // Another layer or model has other directions.
        add(pinned ? "A" : Text::tr("before"), pinned ? PinnedStyle : BeforeStyle, first);
    add(pinned ? "B" : Text::tr("after"), AfterStyle, second);
    const int64_t width = second.analysis->layer.width;
    return {"energy",
            Text::tr("Energy of the marked location"),
            Text::tr("row %1, column %2").arg(location / width).arg(location % width),
            plot,
            {sourceOf(second)}};
}

std::vector<Panel> classPanels(const Reading& reading, const Probe& probe) {
    const Analysis& analysis = *reading.analysis;
    const auto barsOf = [&](const std::vector<Prediction>& predictions) {
        Bars bars;
        for (const Prediction& prediction : predictions) {
            const bool chosen =
                probe.kind == Probe::Kind::Class && (prediction.index == probe.first || prediction.index == probe.last);
            bars.push_back({literal(qt(prediction.label)), prediction.probability, prediction.index, chosen});
        }
        return bars;
    };
    const QList<Source> sources{classSourceOf(reading)};
    const QString mark = analysis.seenInTraining ? '\n' + trainingMark() : "";
    if (analysis.trainedWith)
        return {{"classes-before", Text::tr("Classes before"), Text::tr("The head's unnormalised twin") + mark,
                 barsOf(analysis.predictionsBefore), sources},
                {"classes", Text::tr("Classes after"),
                 Text::tr("As trained: %1").arg(describeMethod(*analysis.trainedWith)) + mark,
                 barsOf(analysis.predictions), sources}};
    if (analysis.predictions.empty())
        return {{"classes", Text::tr("Classes"), Text::tr("There is no classifier"), Bars()}};
    return {{"classes", Text::tr("Classes"),
             Text::tr("By the model's own classifier, which normalisation does not affect"),
             barsOf(analysis.predictions), sources}};
}

QString trainingMark() {
    return "*{" + Text::tr("Training photo") + '}';
}

StudyKind studyFor(ThirdPanel panel) {
    using enum StudyKind;
    return std::array{None, Precision, None, None, Solvers, Sketch, Confidence}.at(static_cast<size_t>(panel));
}

Panel studyPanel(ThirdPanel kind, const Reading& reading, const Study* study) {
    const bool sketch = kind == ThirdPanel::Sketch;
    Panel panel;
    if (kind == ThirdPanel::Precision || sketch) {
        Plot plot{.x = sketch ? Axis{.label = Text::tr("Dimension"), .logarithmic = true, .whole = true}
                              : iterationAxis(),
                  .y = errorAxis(sketch ? Text::tr("Relative RMS error") : Text::tr("Error to exact"))};
        for (const Curve& curve : study != nullptr ? study->curves : std::vector<Curve>())
            plot.series.push_back({sketch ? qt(curve.name).toUpper() : qt(curve.name),
                                   static_cast<int>(plot.series.size()), curve.x, curve.y});
        panel = sketch ? Panel{"sketch", Text::tr("Sketch error"),
                               Text::tr("Of the pooled matrix's squared norm, over 16 seeds"), plot}
                       : Panel{"precision", Text::tr("Precision study"),
                               Text::tr("The unguarded matrix iteration; a curve ends where it diverges"), plot};
    } else if (kind == ThirdPanel::Confidence) {
        panel = confidencePanel(reading, study);
    } else {
        panel = solverPanel(kind, reading, study);
    }
    // The precision study and the solvers run their own iterations on the features as they are.
    if (kind != ThirdPanel::Confidence)
        panel.sources = {sourceOf(sketch ? reading : reading.before())};
    if (study == nullptr && studyFor(kind) != StudyKind::None)
        panel.note = Text::tr("Working…");
    return panel;
}

QString plotKind(const QString& panelId) {
    return panelId.section('.', 0, 0);
}

} // namespace rootscope
