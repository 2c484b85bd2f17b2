#include "app/compose/results.h"

#include "app/failure.h"
#include "engine/io/files.h"
#include "engine/pooling/gains.h"

#include <set>

namespace rootscope {
namespace {

std::span<const AnalysisKey> inputsOf(const Need& need) {
    if (const auto* study = std::get_if<StudyKey>(&need.key))
        return study->inputs;
    return {&std::get<AnalysisKey>(need.key), 1};
}

const std::string& pathOf(const Need& need) {
    return inputsOf(need).front().features.source.path;
}

} // namespace

QImage imageOf(const Bitmap& bitmap) {
    return {
        reinterpret_cast<const uchar*>(bitmap.pixels.get()),     bitmap.width,      bitmap.height, QImage::Format_RGB32,
        [](void* owner) { delete static_cast<Bitmap*>(owner); }, new Bitmap(bitmap)};
}

QStringList Need::files() const {
    QStringList paths;
    for (const AnalysisKey& input : inputsOf(*this)) {
        const FeatureKey& features = input.features;
        paths << qt(features.source.path) << qt(photoUnder(features.source)) << qt(features.head);
        if (features.source.needsNetwork())
            paths << qt(features.model.name) << qt(input.classes);
    }
    paths.removeAll("");
    return paths;
}

bool Need::essential() const {
    const auto* study = std::get_if<StudyKey>(&key);
    return study == nullptr || !study->slow;
}

Reading Reading::before() const {
    return {request, analysis, picture, powerGains(spectrum(), 1), false, preparedFor, photo, annotation};
}

Reading Reading::with(const MethodSettings& method) const {
    Reading other{request, analysis,    picture, PerDirection(spectrum().values.size()),
                  true,    preparedFor, photo,   annotation};
    try {
        other.gains = gainsOf(spectrum(), method);
    } catch (const Error& error) {
        other.refusal.emplace(error).subject = request.source.path;
    }
    other.request.setting.method = method;
    return other;
}

void Results::fetch(const Need& need, Analyzer& analyzer, const Progress& progress) {
    if (has(need))
        return;
    Entry entry{need};
    for (const QString& file : need.files())
        entry.stamps[file] = fileStamp(file.toStdString());
    if (const auto* study = std::get_if<StudyKey>(&need.key)) {
        entry.study = analyzer.study(*study, progress);
    } else {
        entry.analysis = analyzer.analyze(std::get<AnalysisKey>(need.key), progress);
        if (need.valuesOnly) {
            Analysis slim = *entry.analysis;
            slim.photo.clear();
            slim.spectrum.coordinates = std::vector<float>();
            entry.analysis = std::make_shared<const Analysis>(std::move(slim));
        }
        for (const Bitmap& level : entry.analysis->photo)
            entry.picture.levels << imageOf(level);
    }
    entries_.emplace(pathOf(need), entry);
}

void Results::add(const Results& other) {
    for (const auto& [path, entry] : other.entries_)
        entries_.emplace_hint(entries_.lower_bound(path), path, entry); // The newer is found first.
}

void Results::keepOnly(const std::vector<Need>& needs) {
    std::set<const Entry*> used;
    for (const Need& need : needs)
        used.insert(find(need));
    std::erase_if(entries_, [&](const auto& entry) { return !used.contains(&entry.second); });
}

QStringList Results::changedFiles() const {
    QStringList changed;
    for (const auto& [path, entry] : entries_) {
        for (auto stamp = entry.stamps.begin(); stamp != entry.stamps.end(); ++stamp) {
            if (*stamp != fileStamp(stamp.key().toStdString()))
                changed << stamp.key();
        }
    }
    changed.removeDuplicates();
    return changed;
}

const Results::Entry* Results::find(const Need& need) const {
    const auto [first, last] = entries_.equal_range(pathOf(need));
    const auto found = std::find_if(first, last, [&](const auto& entry) {
        return entry.second.need.key == need.key && (need.valuesOnly || !entry.second.need.valuesOnly);
    });
    return found == last ? nullptr : &found->second;
}

std::optional<Reading> Results::read(const Request& request, bool valuesOnly) const {
    const Entry* entry = find({AnalysisKey::of(request.source, request.setting), valuesOnly});
    if (entry == nullptr)
        return {};
    Reading reading = Reading{request, entry->analysis, entry->picture}.with(request.setting.method);
    if (reading.refusal)
        throw Error(*reading.refusal);
    return reading;
}

const Study* Results::study(const StudyKey& key) const {
    const Entry* entry = find({key});
    return entry == nullptr ? nullptr : entry->study.get();
}

} // namespace rootscope
