#include "engine/io/dataset_copies.h"

#include "engine/core/memory_limit.h"
#include "engine/io/photo_identity.h"

#include <QThread>

#include <algorithm>
#include <atomic>
#include <future>
#include <map>

namespace rootscope {

namespace {

/// Gives the positions of the photos for which the hash could be had.
std::vector<int64_t> fillIdentities(std::vector<Sample>& samples,
                                    const std::function<std::string(const std::string&)>& hashOf,
                                    const Progress& progress, const LeftOutHandler& leaveOut) {
    std::vector<Message> failures(samples.size());
    std::atomic<size_t> taken = 0;
    const auto work = [&](const Progress& own) {
        for (size_t index = taken++; index < samples.size() && !own.isCancelled(); index = taken++) {
            own.report({Engine::tr("Reading %1 photos"), {std::to_string(samples.size())}},
                       static_cast<double>(index) / static_cast<double>(samples.size()));
            samples[index].identity.clear();
            try {
                samples[index].identity = hashOf(samples[index].path);
            } catch (const Error& error) {
                failures[index] = error.message();
            } catch (const std::bad_alloc&) {
                failures[index] = {Engine::tr("There is not enough memory.")};
            }
        }
    };
    constexpr double bytesForThread = 1e9;
    const int threads = std::min(QThread::idealThreadCount(), static_cast<int>(usableMemory() / bytesForThread));
    std::vector<std::future<void>> others;
    for (int thread = 1; thread < threads; ++thread)
        others.push_back(std::async(std::launch::async, work, progress.unreported()));
    work(progress);
    std::ranges::for_each(others, &std::future<void>::get);
    progress.checkpoint();

    std::vector<int64_t> rows;
    for (int64_t row = 0; row < std::ssize(samples); ++row) {
        if (samples[row].identity.empty())
            leaveOut({LeftOut::Reason::Unreadable, samples[row].path, failures[row]});
        else
            rows.push_back(row);
    }
    return rows;
}

} // namespace

std::vector<int64_t> identifyPhotos(std::vector<Sample>& samples, const Progress& progress,
                                    const LeftOutHandler& leaveOut) {
    PhotoIdentities identities;
    return fillIdentities(
        samples, [&](const std::string& path) { return identities.identify(path).identity; }, progress, leaveOut);
}

std::vector<int64_t> distinctPhotos(const std::vector<Sample>& samples, const std::vector<int64_t>& rows,
                                    const LeftOutHandler& leaveOut) {
    struct Copies {
        int64_t original;                  ///< The one with the shortest name, as copying makes a name longer.
        std::map<int, int64_t> rowOfClass; ///< One for each class that has it.
    };
    std::unordered_map<std::string, Copies> byIdentity;
    for (const int64_t row : rows) {
        Copies& copies = byIdentity.try_emplace(samples[row].identity, Copies{row}).first->second;
        copies.rowOfClass.emplace(samples[row].label, row);
        if (samples[row].path.size() < samples[copies.original].path.size())
            copies.original = row;
    }
    std::vector<int64_t> distinct;
    for (const int64_t row : rows) {
        const Sample& sample = samples[row];
        const Copies& copies = byIdentity.at(sample.identity);
        const auto rival =
            std::ranges::find_if(copies.rowOfClass, [&](const auto& entry) { return entry.first != sample.label; });
        if (rival != copies.rowOfClass.end())
            leaveOut({LeftOut::Reason::TwoClasses,
                      sample.path,
                      {Engine::tr("The same photo is in another class, as %1."), {samples[rival->second].path}}});
        else if (row != copies.original)
            leaveOut({LeftOut::Reason::Copy,
                      sample.path,
                      {Engine::tr("It is the same photo as %1."), {samples[copies.original].path}}});
        else
            distinct.push_back(row);
    }
    return distinct;
}

std::map<std::string, Sample> distinctByKey(std::vector<Sample> samples, const Progress& progress,
                                            const LeftOutHandler& leaveOut) {
    PhotoIdentities identities;
    const auto glimpse = [&](const std::string& path) { return identities.glimpse(path); };
    std::map<std::string, std::vector<Sample>> byGlimpse;
    for (const int64_t row : fillIdentities(samples, glimpse, progress, leaveOut))
        byGlimpse[std::exchange(samples[row].identity, {})].push_back(samples[row]);

    std::map<std::string, Sample> distinct;
    std::vector<Sample> alike;
    std::vector<std::string> glimpses;
    for (const auto& [key, group] : byGlimpse) {
        if (group.size() == 1) {
            distinct[key] = group[0];
        } else {
            alike.insert(alike.end(), group.begin(), group.end());
            glimpses.resize(alike.size(), key);
        }
    }
    const std::vector<int64_t> kept = distinctPhotos(alike, identifyPhotos(alike, progress, leaveOut), leaveOut);
    std::map<std::string, int> sharing;
    for (const int64_t row : kept)
        ++sharing[glimpses[row]];
    // A photo that only its own copies begin like keeps the key that it would have without them.
    for (const int64_t row : kept)
        distinct[sharing[glimpses[row]] == 1 ? glimpses[row] : alike[row].identity] = alike[row];
    return distinct;
}

} // namespace rootscope
