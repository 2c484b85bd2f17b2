#include "app/compose/lineage.h"

#include "app/compose/wording.h"
#include "app/recipe/options.h"
#include "widgets/text.h"

#include <QDir>

namespace rootscope {
namespace {

QString pixels(PixelSize size) {
    return QString("%1 × %2").arg(size.width).arg(size.height);
}

QString describeFraming(const Framing& framing) {
    const QStringList fits{"stretched to ", "cropped to ", "resized to cover "};
    QString text = fits[static_cast<int>(framing.fit)] + pixels(framing.size) + " pixels";
    if (framing.fit == Fit::Crop && framing.resize.width > 0)
        text.prepend("resized to " +
                     (framing.resize.height > 0 ? pixels(framing.resize)
                                                : "a short side of " + QString::number(framing.resize.width)) +
                     " and ");
    return text + (framing.interpolation == Interpolation::Bilinear ? " (bilinear)" : " (bicubic)");
}

QString listedNumbers(const std::vector<double>& numbers) {
    QStringList parts;
    for (const double number : numbers)
        parts << QString::number(number, 'g', 3);
    return parts.join(", ");
}

QString describeArray(const Setting& setting, const std::string& layer) {
    return (setting.model.item ? QString("item %1 of ").arg(*setting.model.item) : "") +
           (layer.empty() ? "" : qt(layer) + " in ") + "a file of features";
}

/// With no subject or method yet.
Lineage lineageFor(const Reading& reading, const Setting& setting, const std::string& layer) {
    const Analysis& analysis = *reading.analysis;
    const Region& crop = reading.request.source.crop;
    const bool fromFile = analysis.model.architecture.empty();
    Lineage lineage{.origin = fromFile ? describeArray(setting, analysis.layer.name) + ", in " +
                                             nameOf(setting.model.precision)
                                       : describeNetwork(setting, analysis.model, layer, analysis.fineTuned)};
    if (crop != Region())
        lineage.region = listedNumbers({crop.x, crop.y, crop.width, crop.height});
    std::ranges::transform(analysis.photoNotes, std::back_inserter(lineage.remarks), translated);
    return lineage;
}

} // namespace

QString describeNetwork(const Setting& setting, const ModelSummary& model, const std::string& layer, bool fineTuned) {
    QString name = QDir(qt(setting.model.name)).dirName();
    if (fineTuned)
        name += ", fine-tuned";
    if (setting.model.stride)
        name += QString(", stride %1").arg(*setting.model.stride);
    if (setting.model.heads)
        name += QString(", %1 attention heads").arg(*setting.model.heads);
    if (setting.model.geometry)
        name += ", " + qt(*setting.model.geometry) + " geometry";
    if (setting.model.network)
        name += ", " + qt(*setting.model.network);
    QString text = (layer.empty() ? "" : qt(layer) + " of ") + qt(model.architecture) + " (" + name +
                   "), with the input " + describeFraming(setting.framing);
    const auto mean = setting.model.mean.value_or(model.mean);
    const auto deviation = setting.model.deviation.value_or(model.deviation);
    if (mean != imageNetMean || deviation != imageNetDeviation)
        text +=
            QString(" and scaled by mean (%1) and deviation (%2)")
                .arg(listedNumbers({mean.begin(), mean.end()}), listedNumbers({deviation.begin(), deviation.end()}));
    return text + ", in " + nameOf(setting.model.precision);
}

QString describePreparation(Preparation preparation) {
    return QString(preparation.center ? ", centred" : "") +
           (preparation.homogeneous ? ", after a signed root and with a constant channel" : "");
}

Lineage lineageOf(const Reading& reading) {
    Lineage lineage = lineageFor(reading, reading.request.setting, reading.analysis->layer.name);
    lineage.subject = "Features";
    lineage.channels = reading.spectrum().channels;
    lineage.locations = reading.spectrum().locations;
    lineage.origin += describePreparation(reading.preparedFor.preparation());
    if (reading.normalized) {
        lineage.method = methodInFull(reading.method());
        lineage.remarks << describeFloor(reading.spectrum(), reading.method());
        lineage.remarks.removeAll("");
    }
    return lineage;
}

QList<Lineage> lineagesOf(const std::vector<Reading>& readings) {
    QList<Lineage> lineages;
    std::ranges::transform(readings, std::back_inserter(lineages), lineageOf);
    return lineages;
}

Lineage classLineageOf(const Reading& reading) {
    const Analysis& analysis = *reading.analysis;
    if (!analysis.headSetting) {
        Lineage lineage = lineageFor(reading, reading.request.setting, {});
        const ModelSettings& model = reading.request.setting.model;
        QString classifier = "the model's own classifier";
        if (model.classifier)
            classifier += " (" + qt(*model.classifier) + ')';
        if (model.updates)
            classifier += QString(" with %1 updates").arg(*model.updates);
        lineage.subject = "Classes by " + classifier + ", which the normalisation does not affect,";
        return lineage;
    }
    const Setting& trained = *analysis.headSetting;
    const MethodSettings& method = trained.method;
    Lineage lineage = lineageFor(reading, trained, trained.layer.empty() ? "the last feature map" : trained.layer);
    lineage.subject = "Classes by linear classifiers trained without and with the normalisation, on features";
    lineage.method =
        methodInFull(method) + (method.preparation().center ? ", centred, " : ", ") + describePooling(method);
    return lineage;
}

QStringList remarksOn(const Reading& reading) {
    QStringList remarks;
    std::ranges::transform(reading.analysis->photoNotes, std::back_inserter(remarks), translated);
    std::ranges::transform(reading.analysis->assumptions, std::back_inserter(remarks), translated);
    remarks << describeFloor(reading.spectrum(), reading.method());
    remarks.removeAll("");
    return remarks;
}

QList<Lineage> lineagesIn(const Figure& figure) {
    QList<Lineage> lineages;
    for (const Row& row : figure.rows) {
        for (const Panel& panel : row.panels) {
            lineages += panel.lineages;
            if (const auto* map = std::get_if<Map>(&panel.content)) {
                for (const Heatmap& heatmap : map->heatmaps)
                    lineages += heatmap.lineages;
            }
        }
    }
    return lineages;
}

} // namespace rootscope
