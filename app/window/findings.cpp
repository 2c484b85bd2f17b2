#include "app/window/findings.h"

#include "app/class_name.h"
#include "app/compose/wording.h"
#include "widgets/figure/typesetting.h"
#include "widgets/text.h"

#include <QDir>

namespace rootscope {
namespace {

/// As the list spells it.
QString listedPath(const std::string& path) {
    return QDir::cleanPath(QFileInfo(qt(path)).absoluteFilePath());
}

/// Only if it has any photos.
void addGroup(PhotoIndex& index, const QString& id, const QString& title, const std::function<bool(int row)>& belongs) {
    PhotoGroup group{id, title};
    std::ranges::copy_if(index.groups.front().rows, std::back_inserter(group.rows), belongs);
    if (!group.rows.empty())
        index.groups.push_back(std::move(group));
}

/// Those that are not in the list are added to it, in this group alone.
void addGathered(PhotoIndex& index, const QStringList& gathered) {
    PhotoGroup group{"gathered", Text::tr("Gathered for a figure")};
    for (const QString& path : gathered) {
        auto listed = std::ranges::find(index.photos, path, &ListedPhoto::path);
        if (listed == index.photos.end())
            listed = index.photos.insert(listed, {path});
        group.rows.push_back(static_cast<int>(listed - index.photos.begin()));
    }
    if (!group.rows.empty())
        index.groups.push_back(std::move(group));
}

/// Each folder holds those within it. One that holds all the photos is no group.
void addFolders(PhotoIndex& index) {
    std::map<QStringList, std::vector<int>> rowsIn;
    QHash<QString, std::vector<int>> rowsDirectlyIn;
    for (const int row : index.groups.front().rows)
        rowsDirectlyIn[index.photos[row].path.left(index.photos[row].path.lastIndexOf('/'))].push_back(row);
    for (auto folder = rowsDirectlyIn.begin(); folder != rowsDirectlyIn.end(); ++folder) {
        for (QStringList parts = folder.key().split('/'); !parts.isEmpty(); parts.removeLast())
            std::ranges::copy(*folder, std::back_inserter(rowsIn[parts]));
    }
    const size_t all = index.groups.front().rows.size();
    const auto common = std::erase_if(rowsIn, [&](const auto& folder) { return folder.second.size() == all; });
    for (auto& [parts, rows] : rowsIn) {
        std::ranges::sort(rows);
        index.groups.push_back(
            {parts.join('/') + '/', parts.back() + '/', std::move(rows), static_cast<int>(parts.size() - 1 - common)});
    }
}

} // namespace

void Findings::take(const Survey& survey, size_t setting) {
    const SurveyedSetting& surveyed = survey.settings.at(setting);
    measures_.clear();
    for (size_t photo = 0; photo < survey.photos.size(); ++photo)
        measures_[listedPath(survey.photos[photo].path)] = surveyed.photos[photo];
    quantities_ = quantitiesOf(measuresIn(survey));
    QStringList parts{surveyed.model.architecture.empty() ? "" : QDir(qt(surveyed.setting.model.name)).dirName(),
                      qt(surveyed.setting.layer), plainText(describeMethod(surveyed.setting.method))};
    parts.removeAll("");
    surveyed_ = parts.join(", ");
}

void Findings::take(const Evaluation& evaluation) {
    verdicts_.clear();
    for (const Verdict& verdict : evaluation.verdicts)
        verdicts_[listedPath(verdict.path)] = verdict;
}

PhotoIndex Findings::indexOf(const Catalog& catalog, const QStringList& gathered) const {
    PhotoIndex index{.groups = {{"all", Text::tr("All photos")}}};
    const QStringList splits{Text::tr("Training"), Text::tr("Test")};
    for (const CatalogEntry& photo : catalog.photos) {
        index.groups[0].rows.push_back(static_cast<int>(index.photos.size()));
        index.photos.push_back(
            {qt(photo.path), readableClass(photo.label), photo.test ? splits[*photo.test ? 1 : 0] : QString()});
    }
    addGathered(index, gathered);
    for (const QString& split : splits)
        addGroup(index, split, split, [&](int row) { return index.photos[row].split == split; });
    addMeasures(index);
    addVerdicts(index);
    addFolders(index);
    return index;
}

void Findings::addMeasures(PhotoIndex& index) const {
    if (std::ranges::none_of(index.photos, [this](const ListedPhoto& photo) { return measures_.contains(photo.path); }))
        return;
    index.source = surveyed_;
    for (const Quantity& quantity : quantities_)
        index.columns.push_back({quantity.title(), quantity.kind.format});
    for (const ListedPhoto& photo : index.photos) {
        const PhotoMeasures measures = measures_.value(photo.path);
        for (size_t column = 0; column < quantities_.size(); ++column)
            index.columns[column].values.push_back(quantities_[column].of(measures));
    }
}

void Findings::addVerdicts(PhotoIndex& index) const {
    PhotoColumn confidence{Text::tr("Confidence of the head"), NumberFormat::Percent};
    std::vector<const Verdict*> ofRow;
    for (const ListedPhoto& photo : index.photos) {
        const auto found = verdicts_.find(photo.path);
        ofRow.push_back(found == verdicts_.end() ? nullptr : &*found);
        confidence.values.push_back(found == verdicts_.end() ? std::nan("") : found->probability);
    }
    if (std::ranges::count(ofRow, nullptr) == std::ssize(ofRow))
        return;
    index.columns.push_back(std::move(confidence));
    const auto rightWhen = [&](bool before, bool after) {
        return [&ofRow, before, after](int row) {
            const Verdict* verdict = ofRow[row];
            return verdict != nullptr && verdict->rightBefore == before &&
                   (verdict->predicted == verdict->truth) == after;
        };
    };
    addGroup(index, "fixed", Text::tr("Fixed by normalisation"), rightWhen(false, true));
    addGroup(index, "broken", Text::tr("Broken by normalisation"), rightWhen(true, false));
    addGroup(index, "wrong", Text::tr("Wrong either way"), rightWhen(false, false));
}

} // namespace rootscope
