#pragma once

#include "app/compose/results.h"
#include "app/export/gather.h"
#include "app/export/outputs.h"
#include "widgets/figure/formats.h"

namespace rootscope {

struct ExportTarget {
    /// With {name} in it, each page is a file named after its first image.
    QString path;
    QString dataFolder, panelFolder, latexPath; ///< Left out if empty.
    bool withRecipe = true;
    Overwrite overwrite;
    QStringList otherInputs; ///< That the recipe does not name.
    /// Sees each page before it is written, and may throw.
    std::function<void(const Figure&, const Recipe& page)> inspect = [](const Figure&, const Recipe&) {};
};

/// The figure as it is printed: in English, on white, whatever the window's language and theme.
Figure composeForPrint(const Recipe& recipe, const Results& results);

/// Throws if the page cannot hold the figure legibly.
Sheet sheetOf(const Figure& figure, const Composition& composition, bool vector);

/// Throws a UsageError unless the name ends as a figure's does.
Format requiredFormat(const QString& path);

/// A figure of results from a data set, which no recipe could restore.
void writePlots(Outputs& outputs, const QString& path, const Figure& figure, const Composition& composition);

/// What a file at that path holds to show that it is a figure, and to be restored from.
QByteArray markOf(Recipe recipe, const QString& path, bool withRecipe, const QStringList& changed);

/// Writes a recipe's pages as they are handed to it. Wrong usage is refused on construction, before any work is done.
class Exporter {
public:
    /// `changed` files are no longer what the results will have come from.
    Exporter(const Recipe& recipe, ExportTarget target, QStringList changed = {});

    [[nodiscard]] size_t imagesPerPage() const { return imagesPerPage_; }
    void addPage(const Recipe& page, const Results& results);
    QStringList finish();

private:
    [[nodiscard]] bool namesPages() const;
    [[nodiscard]] bool isOneDocument() const;
    void checkPaths();
    void write(const QString& path, const Sheet& sheet, const Recipe& page);
    void writeParts(const Figure& figure, const Recipe& page, const QString& name);

    Recipe recipe_;
    ExportTarget target_;
    QStringList changed_;
    Format format_;
    Outputs outputs_;
    size_t imagesPerPage_;
    bool several_;
    std::unique_ptr<AtomicFile> documentFile_;
    std::unique_ptr<PdfDocument> document_;
    QStringList written_;
    int pages_ = 0;
    QString latex_;
};

/// The same for the window and the command line. Gives the figure files written; throws if one cannot be.
QStringList exportFigures(const Recipe& recipe, const ExportTarget& target, const ResultSource& source, FailureLog& log,
                          const Progress& progress);

} // namespace rootscope
