#include "app/reports/survey_tables.h"

#include "app/compose/lineage.h"
#include "app/compose/wording.h"
#include "app/export/caption.h"
#include "app/export/latex.h"
#include "app/export/panel_data.h"
#include "app/recipe/options.h"
#include "widgets/figure/typesetting.h"
#include "widgets/text.h"

namespace rootscope {
namespace {

/// With the same decimals for all values of a measure, so that a column lines up.
QString inTable(double value, const MeasureKind& kind, bool signedAlways = false) {
    if (std::isnan(value))
        return "-";
    const bool share = kind.format == NumberFormat::Percent;
    const int decimals = share || kind.measure == Measure::EffectiveRank ? 1 : kind.paired() ? 2 : 3;
    return (signedAlways && value >= 0 ? "+" : "") + QString::number((share ? 100 : 1) * value, 'f', decimals);
}

Table rowsOf(const Survey& survey, const MeasureKind& kind, const QStringList& names) {
    using enum Quantity::Part;
    Table rows;
    for (const SurveyedSetting& setting : survey.settings) {
        const Estimate last = Quantity{kind, kind.paired() ? Change : After}.mean(setting);
        QStringList row{!rows.isEmpty() ? "" : kind.title + (kind.format == NumberFormat::Percent ? ", %" : "")};
        if (names.size() > 1)
            row << names[rows.size()];
        row << (kind.paired() ? inTable(Quantity{kind, Before}.mean(setting).mean, kind) : "")
            << inTable(Quantity{kind, After}.mean(setting).mean, kind)
            << (kind.paired() ? inTable(last.mean, kind, true) : "")
            << (last.count < 2
                    ? "-"
                    : Text::tr("%1 to %2")
                          .arg(inTable(last.low, kind, kind.paired()), inTable(last.high, kind, kind.paired())));
        rows << row;
    }
    return rows;
}

Table tableOfMeasures(const Survey& survey, const std::vector<MeasureKind>& kinds) {
    const QStringList names = namesOfSettings(survey);
    Table table{
        {Text::tr("Measure"), Text::tr("Before"), Text::tr("After"), Text::tr("Change"), Text::tr("95% interval")}};
    if (names.size() > 1)
        table[0].insert(1, Text::tr("Setting"));
    for (const MeasureKind& kind : kinds)
        table += rowsOf(survey, kind, names);
    return table;
}

QString csvNumber(double value) {
    return std::isnan(value) ? QString() : QString::number(value, 'g', 9);
}

const QString settingHeadings = "model,layer,method,setting,";

QString settingCells(const SurveyedSetting& surveyed, const QString& name) {
    const Setting& setting = surveyed.setting;
    const QString model =
        surveyed.model.architecture.empty() ? "" : qt(surveyed.fineTuned ? setting.head : setting.model.name);
    return csvText(model) + ',' + csvText(qt(setting.layer)) + ',' + csvText(methodInFull(setting.method)) + ',' +
           csvText(name) + ',';
}

} // namespace

QStringList namesOfSettings(const Survey& survey) {
    const std::vector<Setting> settings = settingsOf(survey);
    QStringList names;
    for (const Setting& setting : settings)
        names << plainText(describeDifference(setting, settings));
    return names;
}

QList<Lineage> lineagesOf(const Survey& survey) {
    QList<Lineage> lineages;
    for (const SurveyedSetting& surveyed : survey.settings) {
        const Setting& setting = surveyed.setting;
        const bool oneLayer = std::ranges::all_of(survey.settings, [&](const SurveyedSetting& other) {
            return other.setting.model != setting.model || other.setting.layer == setting.layer;
        });
        const Lineage lineage{.subject = "Features",
                              .origin =
                                  (surveyed.model.architecture.empty()
                                       ? "files"
                                       : describeNetwork(setting, surveyed.model,
                                                         oneLayer ? setting.layer : "the layers", surveyed.fineTuned)) +
                                  describePreparation(setting.method.preparation()),
                              .method = methodInFull(setting.method)};
        if (!lineages.contains(lineage))
            lineages << lineage;
    }
    return lineages;
}

Table surveyTable(const Survey& survey) {
    return tableOfMeasures(survey, measuresIn(survey));
}

int textColumnsOf(const Survey& survey) {
    return survey.settings.size() > 1 ? 2 : 1;
}

QString describeSurvey(const Survey& survey) {
    QString text = Text::tr("Means over %1 photos. An interval is Student's, of the paired change where there is one.")
                       .arg(survey.photos.size());
    const auto annotated =
        std::ranges::count_if(survey.photos, [](const CatalogEntry& photo) { return !photo.annotation.empty(); });
    if (annotated > 0 && annotated < std::ssize(survey.photos))
        text += ' ' + Text::tr("Only %1 of them have a box or parts.").arg(annotated);
    return text;
}

QStringList assumptionsIn(const Survey& survey) {
    QStringList sentences;
    for (const SurveyedSetting& setting : survey.settings)
        std::ranges::transform(setting.model.assumptions, std::back_inserter(sentences), translated);
    sentences.removeDuplicates();
    return sentences;
}

QByteArray surveyCsv(const Survey& survey) {
    const std::vector<Quantity> quantities = quantitiesOf(measuresIn(survey));
    QByteArray csv = (settingHeadings + "input,label,split").toUtf8();
    for (const Quantity& quantity : quantities)
        csv += ',' + quantity.key().toUtf8();
    const QStringList names = namesOfSettings(survey);
    for (auto name = names.begin(); const SurveyedSetting& setting : survey.settings) {
        const QString start = '\n' + settingCells(setting, *name++);
        for (size_t index = 0; index < survey.photos.size(); ++index) {
            const CatalogEntry& photo = survey.photos[index];
            QString row = start + csvText(qt(photo.path)) + ',' + csvText(qt(photo.label)) + ',' + splitOf(photo);
            for (const Quantity& quantity : quantities)
                row += ',' + csvNumber(quantity.of(setting.photos[index]));
            csv += row.toUtf8();
        }
    }
    return csv + '\n';
}

QByteArray surveyMeansCsv(const Survey& survey) {
    const std::vector<Quantity> quantities = quantitiesOf(measuresIn(survey));
    const QStringList names = namesOfSettings(survey);
    QString csv = settingHeadings + "images";
    for (const Quantity& quantity : quantities)
        csv += QString(",%1,%1_low,%1_high").arg(quantity.key());
    for (size_t other = 0; other < survey.alignment.size(); ++other)
        csv += ',' + csvText("cka " + names[static_cast<qsizetype>(survey.aligned[other])]);
    for (auto name = names.begin(); const SurveyedSetting& setting : survey.settings) {
        csv += '\n' + settingCells(setting, *name++) + QString::number(survey.photos.size());
        for (const Quantity& quantity : quantities) {
            const Estimate estimate = quantity.mean(setting);
            csv += ',' + csvNumber(estimate.mean) + ',' + csvNumber(estimate.low) + ',' + csvNumber(estimate.high);
        }
        for (size_t other = 0; other < survey.alignment.size(); ++other)
            csv += ',' + csvNumber(survey.alignment[setting.map][other]);
    }
    return (csv + '\n').toUtf8();
}

QByteArray surveyLatex(const Survey& survey, const QString& path) {
    constexpr size_t mostRows = 35;
    const std::vector<MeasureKind> all = measuresIn(survey);
    const size_t inEach = all.size() * survey.settings.size() <= mostRows ? all.size() : 1;
    QString text;
    for (auto first = all.begin(); first != all.end(); first += static_cast<ptrdiff_t>(inEach)) {
        const std::vector<MeasureKind> kinds(first, first + static_cast<ptrdiff_t>(inEach));
        Panel described{
            .content = Plot(), .lineages = lineagesOf(survey), .about = {latexText(describeSurvey(survey))}};
        std::ranges::transform(kinds, std::back_inserter(described.about), &MeasureKind::about);
        Table table = tableOfMeasures(survey, kinds);
        for (QStringList& row : table) {
            for (qsizetype column = 0; column < row.size(); ++column)
                row[column] = column < textColumnsOf(survey) ? latexText(row[column])
                                                             : latexText(row[column]).replace('-', "$-$");
        }
        text += latexTable(table, textColumnsOf(survey), captionOf({{{.panels = {described}}}}).join("\n    "),
                           latexLabel(path) + (inEach == all.size() ? "" : '-' + latexLabel(first->key)));
    }
    return text.toUtf8();
}

} // namespace rootscope
