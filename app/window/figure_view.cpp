#include "app/window/figure_view.h"

#include "app/compose/compose.h"
#include "app/compose/plots.h"
#include "app/compose/sources.h"
#include "app/compose/wording.h"
#include "app/window/actions.h"
#include "engine/linalg/newton_schulz.h"
#include "engine/pooling/gains.h"
#include "widgets/figure/color_maps.h"
#include "widgets/panels/gestures.h"
#include "widgets/panels/scrubber.h"
#include "widgets/text.h"

#include <QApplication>
#include <QKeyEvent>
#include <QVBoxLayout>

namespace rootscope {
namespace {

constexpr int exponentSteps = 100;

QString hintFor(const Recipe& recipe) {
    if (recipe.view.probe.kind == Probe::Kind::Class)
        return Text::tr("Shift+click another class to set it against this one. Esc clears the selection.");
    if (recipe.view.probe.kind != Probe::Kind::None)
        return Text::tr("Esc clears the selection.");
    if (recipe.cells.size() > 1 && recipe.cells[0] == recipe.cells[1])
        return Text::tr("A is pinned: now change any setting.");
    return Text::tr("Click the photo, the spectrum or a class to explore.");
}

} // namespace

FigureView::FigureView(Workspace& workspace, const Actions& actions)
    : workspace_(workspace), flip_(actions["flip"]), canvas_(new Canvas), gestures_(new Gestures(canvas_)),
      scrubber_(new Scrubber(actions["play"])) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(canvas_, 1);
    column->addWidget(scrubber_);
    setFocusProxy(canvas_);
    canvas_->setContextMenuPolicy(Qt::ActionsContextMenu);
    canvas_->addActions({actions["zoom-reset"], actions["logarithmic"], actions["deselect"], actions["uncrop"],
                         actions["copy"], actions["export"]});
    qApp->installEventFilter(this);

    connect(&workspace.explorer, &Explorer::updated, this, &FigureView::refresh);
    connect(scrubber_, &Scrubber::scrubbed, this, &FigureView::scrub);
    connectGestures(actions);
    connectActions(actions);
    refresh();
}

void FigureView::editView(const QString& gesture, const std::function<void(View&)>& change) {
    workspace_.session.edit(gesture, [&](Recipe& recipe) { change(recipe.view); });
}

void FigureView::connectGestures(const Actions& actions) {
    const auto probe = [this](const Probe& picked) {
        editView("probe", [&](View& view) {
            view.probe = picked;
            if (view.comparison != Comparison::Wipe ||
                picked.kind == Probe::Kind::Class) // The other views would not show it.
                view.comparison = Comparison::SideBySide;
        });
    };
    connect(gestures_, &Gestures::zoomed, this,
            [this](const Zoom& zoom) { editView("zoom", [&](View& view) { view.zoom = zoom; }); });
    connect(gestures_, &Gestures::wiped, this,
            [this](double at) { editView("wipe", [&](View& view) { view.wipe = at; }); });
    connect(gestures_, &Gestures::locationPicked, this,
            [probe](QPointF place) { probe({.kind = Probe::Kind::Location, .place = place}); });
    connect(gestures_, &Gestures::bandPicked, this, [probe](int first, int last) {
        probe({Probe::Kind::Band, first, last});
    });
    connect(gestures_, &Gestures::barPicked, this, [this, probe](int index, bool against) {
        const Probe& old = workspace_.session.recipe().view.probe;
        const Explorer& explorer = workspace_.explorer;
        if (explorer.results().read(explorer.shown().cells.front()).analysis->explainable)
            probe(against && old.kind == Probe::Kind::Class && old.first != index
                      ? Probe{old.kind, old.first, index}
                      : Probe{Probe::Kind::Class, index, -1});
    });
    connect(gestures_, &Gestures::markerMoved, this, &FigureView::scrub);
    connect(gestures_, &Gestures::plotZoomed, this, [this](const QString& id, Range x, Range y) {
        editView("plot", [&](View& view) { view.plots[plotKind(id)] = {view.plots[plotKind(id)].logarithmic, x, y}; });
    });
    connect(gestures_, &Gestures::logarithmicChosen, this,
            [this](const QString& id, bool on) { editView({}, [&](View& view) { view.plots[plotKind(id)] = {on}; }); });
    connect(gestures_, &Gestures::cropPicked, this, [this, crop = actions["crop"]](const QRectF& region) {
        crop->setChecked(false);
        workspace_.session.show(workspace_.session.current().input,
                                {region.x(), region.y(), region.width(), region.height()});
    });
    connect(actions["crop"], &QAction::toggled, gestures_, &Gestures::setCropping);
}

void FigureView::connectActions(const Actions& actions) {
    Session& session = workspace_.session;
    const auto zoomBy = [this](double factor) {
        return [this, factor] {
            editView("zoom",
                     [&](View& view) { view.zoom.factor = std::clamp(view.zoom.factor * factor, 1.0, mostZoom); });
        };
    };
    actions.on("zoom-in", zoomBy(1.5));
    actions.on("zoom-out", zoomBy(1 / 1.5));
    actions.on("zoom-reset", [this] {
        editView({}, [](View& view) {
            view.zoom = {};
            for (PlotView& plot : view.plots)
                plot = {plot.logarithmic};
        });
    });
    actions.on("logarithmic", [this] {
        editView({}, [this](View& view) {
            const bool on = !view.plots.value("spectrum").logarithmic.value_or(true);
            for (const Panel& panel :
                 canvas_->figure().rows.empty() ? std::vector<Panel>() : canvas_->figure().rows.back().panels)
                view.plots[plotKind(panel.id)] = {on};
        });
    });
    actions.on("smooth", [this] { editView({}, [](View& view) { view.smooth = !view.smooth; }); });
    actions.on("next-colormap", [&session] {
        const QStringList names = colorMapNames();
        session.set("colormap", names[(names.indexOf(session.recipe().view.colorMap) + 1) % names.size()]);
    });
    actions.on("deselect", [this, crop = actions["crop"]] {
        crop->setChecked(false);
        editView({}, [](View& view) { view.probe = {}; });
    });
    actions.on("uncrop", [&session] { session.show(session.current().input); });
    actions.on("pin", [&session](bool pinned) {
        session.edit({}, [&](Recipe& recipe) { recipe.cells.resize(pinned ? 2 : 1, Request(recipe.cells.front())); });
    });
    actions.on("forward", [this] { scrubber_->step(1); });
    actions.on("back", [this] { scrubber_->step(-1); });
    connect(flip_, &QAction::toggled, this, &FigureView::refresh);
}

bool FigureView::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::KeyRelease) {
        const auto& key = static_cast<QKeyEvent&>(*event);
        if (!key.isAutoRepeat() && key.key() == flip_->shortcut()[0].key())
            flip_->setChecked(false);
    } else if (event->type() == QEvent::ApplicationDeactivate) {
        flip_->setChecked(false);
    }
    return false;
}

void FigureView::scrub(int position) {
    if (workspace_.session.current().method.method().iterates())
        workspace_.session.set("iterations", QString::number(position));
    else
        workspace_.session.set("exponent", QString::number(1 - static_cast<double>(position) / exponentSteps));
}

void FigureView::refresh() {
    const Explorer& explorer = workspace_.explorer;
    canvas_->setOutOfDate(explorer.waiting());
    canvas_->setPlaceholder(explorer.waiting() ? Text::tr("Preparing the first result…")
                                               : Text::tr("Drop a photo, a folder, a feature file or a model here."));
    if (Recipe shown = explorer.shown(); !shown.cells.empty()) {
        shown.composition = {}; // Titles, rows and the page are for print.
        Figure figure = compose(shown, explorer.results(), 1000, flip_->isChecked());
        figure.footnote =
            literal((remarksOn(explorer.results().read(shown.cells.front())) << figure.scales << hintFor(shown))
                        .join(' ')
                        .simplified());
        canvas_->setFigure(std::move(figure));
    }
    refreshScrubber();
}

void FigureView::refreshScrubber() {
    const Session& session = workspace_.session;
    const MethodSettings& method = session.current().method;
    Scrubber::State state{.name = titleOf(method.method())};
    if (method.method().iterates() || method.method().normalizer == Normalizer::Power) {
        const Option<Recipe>& option = *session.options().find(method.method().iterates() ? "iterations" : "exponent");
        state = {option.field.label, option.field.help, option.get(session.recipe())};
        state.position = method.method().iterates() ? method.iterations : qRound((1 - method.exponent) * exponentSteps);
        state.last = method.method().iterates() ? mostIterations : exponentSteps;
    }
    if (const Recipe& shown = workspace_.explorer.shown(); !shown.cells.empty()) {
        const Reading reading = workspace_.explorer.results().read(shown.cells.front());
        state.distance = Text::tr("%1 from exact").arg(formatError(errorToExact(reading.spectrum(), reading.gains)));
    }
    scrubber_->setState(state);
}

} // namespace rootscope
