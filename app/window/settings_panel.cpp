#include "app/window/settings_panel.h"

#include "app/views/view.h"
#include "app/window/actions.h"
#include "app/window/method_controls.h"
#include "app/window/method_editor.h"
#include "widgets/text.h"

#include <QAction>
#include <QFileInfo>
#include <QPushButton>
#include <QSlider>

namespace rootscope {

SettingsPanel::SettingsPanel(Workspace& workspace, const Actions& actions)
    : workspace_(workspace), diagram_(new StageDiagram), model_(new QPushButton), depth_(new QSlider(Qt::Horizontal)) {
    const auto add = [&](const QString& heading, const QStringList& names) {
        if (!heading.isEmpty())
            addHeading(heading);
        for (const QString& name : names)
            addField(workspace.session.options().find(name)->field);
    };
    addHeading(Text::tr("Model"));
    addWide(model_);
    add({}, {"layer"});
    addWide(depth_);
    add({}, {"layout", "grid", "item", "size", "fit", "resize"});
    add(Text::tr("Normalisation"), {"method"});
    addWide(new MethodEditor(workspace));
    add({}, {"tolerance", "center"});
    addWide(diagram_);
    add(Text::tr("Display"),
        {"template", "panel", "spectrum", "counts", "foreground", "colormap", "opacity", "annotate"});
    addFold(Text::tr("More settings"));
    add({}, {"scope", "clip", "cells", "frame"});
    add(Text::tr("Descriptor"), {"pooling", "dimension", "seed"});
    add(Text::tr("Computation"), {"interpolation", "precision", "device"});
    model_->setAccessibleName(Text::tr("Model"));
    model_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    depth_->setObjectName("depth");
    depth_->setAccessibleName(Text::tr("Layer"));
    depth_->setToolTip(plainToolTip(Text::tr("Step through the layers, from the first to the last.")));
    depth_->setPageStep(1);

    connect(model_, &QPushButton::clicked, actions["model"], &QAction::trigger);
    connect(depth_, &QSlider::valueChanged, this, [this](int index) {
        workspace_.session.edit(
            "layer", [&](Recipe& recipe) { recipe.settings.front().layer = layers_.value(index).value.toStdString(); });
    });
    actions.on("next-layer", [this] { depth_->triggerAction(QSlider::SliderSingleStepAdd); });
    actions.on("previous-layer", [this] { depth_->triggerAction(QSlider::SliderSingleStepSub); });
    connect(&workspace.session, &Session::changed, this, &SettingsPanel::refresh);
    connect(&workspace.explorer, &Explorer::updated, this, &SettingsPanel::refresh);
    connect(this, &Form::edited, this, [this](const QString& name, const QString& value) {
        try {
            workspace_.session.set(name, value);
        } catch (const UsageError& error) {
            emit refused(describe(error));
            QTimer::singleShot(0, this, &SettingsPanel::refresh); // Once the control has finished its editing.
        }
    });
    refresh();
}

void SettingsPanel::refresh() {
    const Session& session = workspace_.session;
    const Setting& setting = session.setting();
    QString layer = qt(setting.layer);
    if (const auto reading = workspace_.explorer.reading()) {
        const auto analysis = reading->analysis;
        QList<Choice>& layers = layers_ = {};
        for (const std::string& name : analysis->layers)
            layers.append({qt(name), qt(name)});
        if (!layers.isEmpty())
            layers.back().value.clear(); // The default, under its name.
        if (!layers.isEmpty() && layer == layers.back().label)
            layer.clear();
        setChoices("layer", layers);
        const QSignalBlocker quiet(depth_);
        depth_->setRange(0, std::max(0, static_cast<int>(layers.size()) - 1));
        depth_->setValue(static_cast<int>(std::ranges::find(layers, layer, &Choice::value) - layers.begin()));
        depth_->setVisible(layers.size() > 1);
        diagram_->setStages(stagesOf(setting.method, analysis->layer));
    }
    for (const Option<Recipe>& option : session.options())
        setValue(option.field.name, option.field.name == "layer" ? layer : option.get(session.recipe()));
    setFieldVisible("resize", setting.framing.fit == Fit::Crop);
    setFieldVisible("tolerance", setting.method.heeds(Parameter::Tolerance));
    const QStringList own = viewNamed(session.recipe().composition.view).options;
    for (const char* name : {"panel", "spectrum", "counts", "foreground"})
        setFieldVisible(name, own.contains(name));
    setFieldVisible("annotate", !session.recipe().annotations.isEmpty());
    const bool network = session.source().needsNetwork();
    setFieldVisible("layer", network || layers_.size() > 1 || !setting.layer.empty());
    for (const char* name : {"layout", "grid", "item"})
        setFieldVisible(name, !network);
    for (const char* name : {"size", "fit"})
        setFieldVisible(name, network || !photoUnder(session.source()).empty());
    const auto shortened = [this](const std::string& path) {
        return fontMetrics().elidedText(QFileInfo(qt(path)).fileName(), Qt::ElideMiddle, 170).replace('&', "&&");
    };
    QStringList lines{network ? shortened(setting.model.name) : Text::tr("None: features from a file")};
    if (!setting.head.empty())
        lines << Text::tr("Head: %1").arg(shortened(setting.head));
    model_->setText(lines.join('\n'));
    model_->setToolTip(plainToolTip(qt(setting.model.name + '\n' + setting.head).trimmed()));
}

} // namespace rootscope
