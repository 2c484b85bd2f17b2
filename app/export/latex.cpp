#include "app/export/latex.h"

#include "app/compose/scales.h"
#include "app/recipe/options.h"
#include "app/recipe/pages.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace rootscope {
namespace {

QString subjectOf(const Recipe& recipe) {
    const QStringList subjects{
        R"(The $L_2$ norm of each location's features before and after normalisation, with the singular values and the convergence of the iteration.)",
        R"(The $L_2$ norm of each location's features before ($\mathbf{X}$) and after normalisation.)",
        R"(The $L_2$ norm of each location's features after $k$ Newton iterations, with the relative Frobenius distance from the exact pseudo square root.)",
        R"(Singular values $\sigma_i$ of the feature matrix before and after normalisation, and their exact square roots.)",
        R"(Relative Frobenius distance from the exact pseudo square root after $k$ Newton iterations.)",
        R"(The most probable classes.)",
        R"(The $L_2$ norm of each location's features under each normalisation.)",
        R"(The pooled second-order matrix before and after normalisation.)",
        R"(Relative Frobenius distance of the matrix iteration from the exact pseudo square root, by number format.)",
        R"(Relative Frobenius distance from the exact pseudo square root, by solver.)",
        R"(Relative error of each sketch's estimate of the pooled matrix's squared norm, by dimension.)"};
    return subjects[static_cast<int>(recipe.composition.kind)];
}

QString describeSetting(const Reading& reading) {
    const Request& request = reading.request;
    const Analysis& analysis = *reading.analysis;
    const MethodSettings& method = request.method;
    QString text =
        QString(R"(Features ($D = %1$, $N = %2$))").arg(analysis.spectrum.channels).arg(analysis.spectrum.locations);
    if (!analysis.model.architecture.empty()) {
        const QStringList fits{"stretched to", "cropped to", "resized to cover"};
        text += QString(R"( from %1 of %2 (%3), with the input %4 $%5 \times %6$ pixels)")
                    .arg(latexText(qt(analysis.layer.name)), latexText(qt(analysis.model.architecture)),
                         latexText(QFileInfo(qt(request.model.name)).fileName()),
                         fits[static_cast<int>(request.framing.fit)], QString::number(request.framing.size.width),
                         QString::number(request.framing.size.height));
    }
    text += (method.preparation().center ? ", centred; method: " : "; method: ") + latexText(titleOf(method.method()));
    if (method.method().iterates())
        text += QString(", %1 Newton-Schulz iterations").arg(method.iterations);
    if (method.method().normalizer == Normalizer::Power)
        text += QString(", exponent %1").arg(method.exponent);
    return text + '.';
}

template <class Content, class Test>
bool anyPanel(const Figure& figure, const Test& test) {
    return std::ranges::any_of(figure.rows, [&](const Row& row) {
        return std::ranges::any_of(row.panels, [&](const Panel& panel) {
            const auto* content = std::get_if<Content>(&panel.content);
            return content != nullptr && test(*content);
        });
    });
}

} // namespace

QString latexText(const QString& text) {
    const QMap<QChar, QString> words{{'\\', "textbackslash"}, {'~', "textasciitilde"}, {'^', "textasciicircum"},
                                     {'<', "textless"},       {'>', "textgreater"},    {'|', "textbar"}};
    QString safe;
    for (const QChar c : text.simplified())
        safe += words.contains(c)                     ? '\\' + words[c] + "{}"
                : QStringView(u"&%$#_{}").contains(c) ? QString('\\') + c
                                                      : QString(c);
    return safe;
}

QString latexFigure(const Recipe& recipe, const Results& results, const Figure& figure, const QString& file) {
    QStringList caption{subjectOf(recipe)};
    for (const Request& setting : recipe.settings())
        caption << describeSetting(results.read(combined(recipe.cells[0], setting)));
    if (anyPanel<Map>(figure, [](const Map& map) { return !map.heatmaps.empty(); }))
        caption << latexText(describeScope(recipe));
    if (anyPanel<Plot>(figure, [](const Plot& plot) { return !plot.series.empty() && !plot.series[0].low.empty(); }))
        caption << QString("Lines are medians and bands quartiles over %1 images.").arg(recipe.images().size());
    if (anyPanel<Bars>(figure, [](const Bars&) { return true; }))
        caption
            << (!recipe.cells[0].head.empty()
                    ? "Class probabilities are those of linear classifiers trained without and with the normalisation."
                    : "Class probabilities are those of the model's own classifier, which the normalisation does not "
                      "affect.");
    caption.removeDuplicates();

    const QString environment = pageNamed(recipe.composition.page).spansColumns ? "figure*" : "figure";
    const QString label = QFileInfo(file).completeBaseName().replace(QRegularExpression("[^A-Za-z0-9]+"), "-");
    // TeX takes these two for its own even in a file name.
    const QString name = QString(file).replace('%', R"(\csname @percentchar\endcsname )").replace('#', R"(\string#)");
    // The box keeps the true size where a class's column is a point narrower than its publisher says.
    return QString("\\begin{%1}\n  \\makebox[\\linewidth]{\\includegraphics{%2}}\n  \\caption{%3}\n  "
                   "\\label{fig:%4}\n\\end{%1}\n")
        .arg(environment, name, caption.join("\n    "), label);
}

} // namespace rootscope
