#include "app/window/saver.h"

#include "app/compose/wording.h"
#include "app/recipe/recipe_file.h"
#include "app/window/opener.h"
#include "widgets/text.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>

namespace rootscope {

QString askForPath(QWidget* parent, const QString& title, const QString& name, const QStringList& filters) {
    QFileDialog dialog(parent, title, lastFolder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto follow = [&](const QString& filter) { dialog.setDefaultSuffix(filter.section("*.", 1).chopped(1)); };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, follow);
    follow(filters.front());
    dialog.selectFile(name + '.' + dialog.defaultSuffix());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

template <class Work, class Deliver>
void Saver::start(Work work, Deliver deliver) {
    jobs_.remove_if([](const Job& job) { return !job.running(); });
    jobs_.push_back(workspace_.runner.run(Runner::Lane::Background, work, deliver, [this](const QString& why) {
        if (why.isEmpty())
            emit succeeded(Text::tr("Cancelled."));
        else
            emit failed(why);
    }));
}

QString Saver::askForFigurePath(const Recipe& recipe, QWidget* parent) {
    const QString kind = compositionOptions().find("template")->get(recipe.composition);
    return askForPath(parent, Text::tr("Export"),
                      recipe.images().size() == 1 ? stemOf(recipe.cells.front().input) + '-' + kind : kind,
                      {"PDF (*.pdf)", "SVG (*.svg)", "PNG (*.png)", "TIFF (*.tiff)"});
}

void Saver::exportFigure(const Recipe& recipe, const ExportTarget& target) {
    start(
        [recipe, target, &analyzer = workspace_.analyzer](const Progress& progress) {
            FailureLog log;
            const QStringList files = exportFigures(recipe, target, analyzer, log, progress);
            return std::pair(files, log.lines());
        },
        [this](const std::pair<QStringList, QStringList>& outcome) {
            const auto& [files, failures] = outcome;
            if (!files.isEmpty()) {
                rememberFile(files.front());
                emit succeeded(files.size() == 1 ? Text::tr("Saved %1").arg(files.front())
                                                 : Text::tr("Saved %1 files").arg(files.size()));
            }
            if (!failures.isEmpty())
                emit failed(failures.mid(0, 4).join('\n') + (failures.size() > 4 ? "\n…" : ""));
        });
}

void Saver::copyFigure(const Recipe& recipe) {
    start(
        [recipe, &analyzer = workspace_.analyzer](const Progress& progress) {
            FailureLog log;
            Recipe whole = recipe;
            const Results results = gather(whole, analyzer, log, progress);
            if (!log.lines().isEmpty())
                fail({}, log.lines().front());
            return renderImage(sheetOf(composeForPrint(whole, results), whole.composition, false),
                               whole.composition.dpi);
        },
        [this](const QImage& image) {
            QGuiApplication::clipboard()->setImage(image);
            emit succeeded(Text::tr("Copied to the clipboard."));
        });
}

void Saver::saveSession() {
    const Recipe recipe = workspace_.session.recipe();
    const QString path = askForPath(window_, Text::tr("Save Session"), stemOf(recipe.cells.front().input),
                                    {Text::tr("Recipe") + " (*.rootscope)"});
    if (path.isEmpty())
        return;
    start(
        [recipe, path](const Progress&) {
            Outputs(filesReadBy(recipe)).write(path, encodeRecipe(recipe, QFileInfo(path).absoluteDir()));
            return QString(path);
        },
        [this](const QString& saved) {
            rememberFile(saved);
            emit succeeded(Text::tr("Saved %1").arg(saved));
        });
}

} // namespace rootscope
