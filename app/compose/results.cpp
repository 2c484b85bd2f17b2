#include "app/compose/results.h"

#include "app/failure.h"
#include "engine/io/file_kinds.h"
#include "engine/io/files.h"
#include "engine/io/folders.h"
#include "engine/pooling/gains.h"

namespace rootscope {

QImage imageOf(const Bitmap& bitmap) {
    return {
        reinterpret_cast<const uchar*>(bitmap.pixels.get()),     bitmap.width,      bitmap.height, QImage::Format_RGB32,
        [](void* owner) { delete static_cast<Bitmap*>(owner); }, new Bitmap(bitmap)};
}

QStringList Need::files() const {
    QStringList paths{qt(request.input), qt(request.head)};
    if (isFeatureFile(request.input))
        paths << qt(photoBeside(request.input));
    else
        paths << qt(request.model.name) << qt(request.model.classes);
    paths.removeAll("");
    return paths;
}

Reading Reading::before() const {
    return {request, analysis, picture, powerGains(spectrum(), 1), false, preparation};
}

Reading Reading::with(const MethodSettings& method) const {
    Reading other{request, analysis, picture, gainsOf(spectrum(), method), true, preparation};
    other.request.method = method;
    return other;
}

void Results::fetch(const Need& need, Analyzer& analyzer, const Progress& progress, bool valuesOnly) {
    if (has(need))
        return;
    Entry entry{need};
    for (const QString& file : need.files())
        entry.stamps[file] = fileStamp(file.toStdString());
    if (need.study != StudyKind::None) {
        entry.study = analyzer.study(need.request, need.study, progress);
    } else {
        entry.analysis = analyzer.analyze(need.request, progress);
        if (valuesOnly) {
            Analysis slim = *entry.analysis;
            slim.photo.clear();
            slim.spectrum.coordinates = std::vector<float>();
            entry.analysis = std::make_shared<const Analysis>(std::move(slim));
        }
        for (const Bitmap& level : entry.analysis->photo)
            entry.picture.levels << imageOf(level);
    }
    entries_.push_back(entry);
}

void Results::add(const Results& other) {
    for (const Entry& entry : other.entries_) {
        std::erase_if(entries_, [&](const Entry& old) { return old.need == entry.need; });
        entries_.push_back(entry);
    }
}

void Results::keepOnly(const std::vector<Need>& needs) {
    std::erase_if(entries_, [&](const Entry& entry) { return std::ranges::count(needs, entry.need) == 0; });
}

QStringList Results::changedFiles() const {
    QStringList changed;
    for (const Entry& entry : entries_) {
        for (auto stamp = entry.stamps.begin(); stamp != entry.stamps.end(); ++stamp) {
            if (*stamp != fileStamp(stamp.key().toStdString()))
                changed << stamp.key();
        }
    }
    changed.removeDuplicates();
    return changed;
}

const Results::Entry* Results::find(const Need& need) const {
    const auto found = std::ranges::find(entries_, need, &Entry::need);
    return found == entries_.end() ? nullptr : &*found;
}

Reading Results::read(const Request& request) const {
    const Entry* entry = find(request);
    if (entry == nullptr)
        throw std::logic_error("A figure was composed before its analysis had arrived.");
    return Reading{request, entry->analysis, entry->picture}.with(request.method);
}

const Study* Results::study(const Request& request, StudyKind kind) const {
    const Entry* entry = find({request, kind});
    return entry == nullptr ? nullptr : entry->study.get();
}

} // namespace rootscope
