#include "app/export/latex.h"

#include "app/export/caption.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace rootscope {

QString latexText(const QString& text) {
    const QMap<QChar, QString> words{{'\\', "textbackslash"}, {'~', "textasciitilde"}, {'^', "textasciicircum"},
                                     {'<', "textless"},       {'>', "textgreater"},    {'|', "textbar"}};
    QString safe;
    for (const QChar c : text.simplified())
        safe += words.contains(c)                     ? '\\' + words[c] + "{}"
                : QStringView(u"&%$#_{}").contains(c) ? QString('\\') + c
                                                      : QString(c);
    return safe.replace(QRegularExpression(R"((\d+) × (\d+))"), R"($\1 \times \2$)");
}

QString latexLabel(const QString& file) {
    return QFileInfo(file).completeBaseName().replace(QRegularExpression("[^A-Za-z0-9]+"), "-");
}

QString latexTable(const QList<QStringList>& rows, int textColumns, const QString& caption, const QString& label) {
    QString text = "\\begin{table}\n  \\centering\n  \\caption{" + caption + "}\n  \\label{tab:" + label +
                   "}\n  \\setlength{\\tabcolsep}{3.5pt}\n  \\renewcommand{\\arraystretch}{1.2}\n  \\begin{tabular}{" +
                   QString(textColumns, 'l') + QString(rows[0].size() - textColumns, 'c') + "}\n    \\hline\n";
    for (const QStringList& row : rows)
        text += "    " + row.join(" & ") + " \\\\\n" + (&row == &rows[0] ? "    \\hline\n" : "");
    return text + "    \\hline\n  \\end{tabular}\n\\end{table}\n";
}

QString latexFigure(const Figure& figure, bool spansColumns, const QString& file, int page) {
    const QString label = latexLabel(file) + (page > 1 ? QString("-%1").arg(page) : "");
    const QString option = page > 1 ? QString("[page=%1]").arg(page) : "";
    // TeX takes these two for its own even in a file name.
    const QString name = QString(file).replace('%', R"(\csname @percentchar\endcsname )").replace('#', R"(\string#)");
    // The box keeps the true size where a class's column is a point narrower than its publisher says.
    return QString("\\begin{%1}\n  \\makebox[\\linewidth]{\\includegraphics%5{%2}}\n  \\caption{%3}\n  "
                   "\\label{fig:%4}\n\\end{%1}\n")
        .arg(spansColumns ? "figure*" : "figure", name, captionOf(figure).join("\n    "), label, option);
}

} // namespace rootscope
