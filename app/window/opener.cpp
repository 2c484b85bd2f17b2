#include "app/window/opener.h"

#include "app/recipe/consent.h"
#include "app/recipe/inputs.h"
#include "app/recipe/own_maps.h"
#include "app/sample.h"
#include "app/session/recent.h"
#include "app/views/view.h"
#include "engine/io/file_kinds.h"
#include "engine/io/files.h"
#include "engine/io/model_files.h"
#include "widgets/text.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QFileDialog>
#include <QMenu>
#include <QMimeData>
#include <QStandardPaths>

namespace rootscope {
namespace {

/// A pasted image becomes a file, so that recipes can name it.
QString store(const QImage& image) {
    QBuffer png;
    image.save(&png, "png", 70);
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/pasted";
    QString path = folder + "/pasted-" +
                   QCryptographicHash::hash(png.data(), QCryptographicHash::Sha256).toHex().left(10) + ".png";
    makeFolder(folder.toStdString());
    writeAtomically(path.toStdString(), png.data().toStdString());
    return path;
}

QStringList localFiles(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

} // namespace

struct Opener::Sorted {
    QStringList browsed;
    QString input;
    std::optional<Setting> setting; // If a model, a head or class names were among the files.
    bool unsettled = false;
    std::optional<StoredRecipe> recipe;
    QString model; // If one was among the files.
    QStringList problems;
};

Opener::Opener(Workspace& workspace, MessageBar* messages, QMenu* recent)
    : workspace_(workspace), messages_(messages), recent_(recent) {
    connect(recent, &QMenu::aboutToShow, this, &Opener::fillRecentMenu);
}

void Opener::fillRecentMenu() {
    recent_->clear();
    for (const QString& path : recentFiles())
        recent_->addAction(QString(path).replace('&', "&&"), this, [this, path] { open({path}); });
    recent_->addAction(Text::tr("Sample photos"), this, [this] { open({samplePhoto()}); });
}

Runner::OnFailure Opener::complaining() const {
    return [this](const QString& why) {
        if (!why.isEmpty())
            messages_->report(why);
    };
}

Opener::Sorted Opener::sort(const QStringList& paths, Setting setting, Analyzer& analyzer, const Progress& progress) {
    Sorted sorted;
    const Setting old = setting;
    QString& model = sorted.model;
    QString head;
    for (const QString& given : paths) {
        const QString path = QDir::cleanPath(QFileInfo(given).absoluteFilePath());
        if (isHeadFile(path.toStdString()))
            head = path;
        else if (looksLikeModel(path.toStdString()))
            model = path;
        else if (QStringList{"txt", "csv", "tsv", "json"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive) &&
                 !isPhotoTable(path.toStdString()))
            setting.classes = path.toStdString();
        else if (auto recipe = QFileInfo(path).isFile() ? readRecipe(path) : std::nullopt)
            sorted.recipe = recipe;
        else
            sorted.browsed << path;
    }
    if (!model.isEmpty() || !head.isEmpty()) {
        const std::string classes = setting.classes != old.classes ? setting.classes : "";
        setting.chooseModel(model.isEmpty() ? setting.model.name : model.toStdString());
        setting.classes = classes;
        setting.head = head.toStdString();
        try {
            setting = analyzer.withFileDefaults(setting, progress);
            setting.model.name = model.isEmpty() ? setting.model.name : model.toStdString();
        } catch (const Error& error) {
            if (!error.asksForSetting)
                throw;
            sorted.unsettled = true;
        }
    }
    if (setting != old)
        sorted.setting = setting;
    const LineHandler report = [&](const QString& line) { sorted.problems << line; };
    sorted.input = firstInputIn(sorted.browsed, report);
    if (sorted.browsed == QStringList{sorted.input} && !QFileInfo::exists(sorted.input))
        sorted.browsed.clear();
    return sorted;
}

void Opener::open(const QStringList& paths) {
    std::erase_if(jobs_, [](const Job& job) { return !job.running(); });
    // This lane keeps them in order.
    jobs_.push_back(workspace_.runner.run(
        Runner::Lane::Interactive,
        [paths, setting = workspace_.session.setting(), &analyzer = workspace_.analyzer](const Progress& progress) {
            return sort(paths, setting, analyzer, progress);
        },
        [this, paths](const Sorted& sorted) {
            if (paths.size() == 1 && paths[0] != samplePhoto() && QFileInfo::exists(paths[0]))
                rememberFile(QFileInfo(paths[0]).absoluteFilePath());
            // A head names its own model, unless one is opened with it.
            if (sorted.setting && !sorted.setting->head.empty() && sorted.model.isEmpty())
                withConsent({*sorted.setting}, [this, sorted] { apply(sorted); });
            else
                apply(sorted);
        },
        complaining()));
}

void Opener::apply(const Sorted& sorted) {
    messages_->hide();
    if (sorted.recipe) {
        restore(*sorted.recipe);
        return;
    }
    workspace_.session.edit({}, [&](Recipe& recipe) {
        if (sorted.setting && !sorted.unsettled)
            recipe.settings.front() = *sorted.setting;
        if (Source& first = recipe.sources.front(); first.path.empty()) // It may have been given a crop already.
            first.path = (sorted.input.isEmpty() ? samplePhoto() : sorted.input).toStdString();
        else if (!sorted.input.isEmpty())
            recipe = showing(recipe, {recipe.sourceAt(sorted.input)});
        if (!sorted.input.isEmpty() && !sorted.browsed.isEmpty())
            recipe.browsed = sorted.browsed;
        if (!sorted.input.isEmpty())
            recipe.display.probe = workspace_.explorer.shown().sources.empty() ? recipe.display.probe : Probe();
    });
    if (workspace_.explorer.shown().sources.empty())
        workspace_.session.history().clear(); // There is nothing to go back to.
    workspace_.explorer.reload();
    if (sorted.unsettled)
        emit modelUnsettled(*sorted.setting);
    if (!sorted.problems.isEmpty())
        messages_->report(firstFew(sorted.problems));
}

void Opener::withConsent(const std::vector<Setting>& settings, const std::function<void()>& then) {
    // The user has had a say in the session's model; unless a fine-tuned head has stood in for it so far.
    const Setting& current = workspace_.session.setting();
    const QStringList agreed = agreed_ + QStringList{current.head.empty() ? qt(current.model.name) : QString()};
    jobs_.push_back(workspace_.runner.run(
        Runner::Lane::Interactive,
        [settings, agreed, &analyzer = workspace_.analyzer](const Progress&) {
            return demandsOf(settings, agreed, analyzer);
        },
        [this, then](const QList<Demand>& demands) {
            if (demands.isEmpty())
                return then();
            QStringList lines;
            std::ranges::transform(demands, std::back_inserter(lines), &Demand::describe);
            const bool runs = std::ranges::count(demands, Demand::Kind::Program, &Demand::kind) > 0;
            messages_->report(lines.join('\n'),
                              {{runs ? Text::tr("Run It") : Text::tr("Download It"), [this, demands, then] {
                                    std::ranges::transform(demands, std::back_inserter(agreed_), &Demand::model);
                                    then();
                                }}});
        },
        complaining()));
}

void Opener::restore(const StoredRecipe& stored, bool own) {
    if (!stored.astray.isEmpty()) {
        QList<MessageBar::Remedy> remedies{{Text::tr("Locate…"), [this, stored] { relocate(stored); }}};
        if (!stored.anyMissing())
            remedies.append({Text::tr("Use Anyway"), [this, stored] { restore({stored.recipe}); }});
        messages_->report(firstFew(stored.complaints()), remedies);
    } else if (own) {
        adopt(stored.recipe);
    } else {
        withConsent(stored.recipe.settings, [this, stored] { adopt(stored.recipe); });
    }
}

void Opener::adopt(const Recipe& restored) {
    const bool justView = !isForPaper(restored);
    workspace_.session.edit({}, [&](Recipe& recipe) {
        recipe = restored;
        if (justView)
            return;
        recipe.sources.resize(1);
        recipe.settings.resize(1);
        recipe.composition = {};
        for (const Source& image : restored.sources) {
            recipe.browsed << qt(image.path);
            if (image.crop != Region())
                recipe.crops[qt(image.path)] = image.crop;
        }
        recipe.browsed.removeDuplicates();
    });
    workspace_.explorer.reload();
    if (!justView)
        emit composed(restored);
}

void Opener::relocate(const StoredRecipe& stored) {
    const QString folder =
        QFileDialog::getExistingDirectory(messages_->window(), Text::tr("The Folder to Search"), lastFolder());
    jobs_.push_back(workspace_.runner.run(
        Runner::Lane::Background,
        [stored, folder](const Progress& progress) {
            StoredRecipe found = stored;
            if (!folder.isEmpty())
                found.relocate(folder, progress);
            return found;
        },
        [this](const StoredRecipe& found) { restore(found); }, complaining()));
}

void Opener::chooseFiles() {
    if (const QStringList paths = QFileDialog::getOpenFileNames(messages_->window(), Text::tr("Open"), lastFolder());
        !paths.isEmpty())
        open(paths);
}

void Opener::chooseFolder() {
    if (const QString folder = QFileDialog::getExistingDirectory(messages_->window(), Text::tr("Open"), lastFolder());
        !folder.isEmpty())
        open({folder});
}

void Opener::chooseOwnMap() try {
    const QString path = QFileDialog::getOpenFileName(messages_->window(), Text::tr("Add Your Own Map"), lastFolder(),
                                                      Text::tr("Maps") + " (*.npy *.png)");
    if (path.isEmpty())
        return;
    workspace_.session.edit({}, [&](Recipe& recipe) {
        findOwnMaps(recipe, recipe.sources.size() == 1 ? path : QFileInfo(path).path());
        recipe.composition.show(paperView);
    });
} catch (const std::exception& failure) {
    messages_->report(describe(failure));
}

bool Opener::accepts(const QMimeData& data) {
    return !localFiles(data).isEmpty() || data.hasImage();
}

void Opener::take(const QMimeData& data) {
    if (!localFiles(data).isEmpty()) {
        open(localFiles(data));
    } else if (const auto image = data.imageData().value<QImage>(); !image.isNull()) {
        jobs_.push_back(workspace_.runner.run(
            Runner::Lane::Interactive, [image](const Progress&) { return store(image); },
            [this](const QString& path) { apply({.input = path}); }, complaining()));
    } else {
        messages_->report(Text::tr("The clipboard holds no image and no file."));
    }
}

} // namespace rootscope
