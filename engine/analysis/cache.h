#pragma once

#include "engine/core/progress.h"

#include <algorithm>
#include <condition_variable>
#include <list>
#include <memory>
#include <mutex>

namespace rootscope {

/// Keeps the latest used values up to a count and a total of `Value::bytes()`, and always the very latest. Where two
/// threads want the same missing value, one makes it and the other waits.
template <class Key, class Value>
class Cache {
public:
    using Pointer = std::shared_ptr<const Value>;

    Cache(size_t mostValues, size_t mostBytes) : mostValues_(mostValues), mostBytes_(mostBytes) {}

    template <class Make>
    Pointer get(const Key& key, const Progress& progress, const Make& make) {
        std::unique_lock lock(mutex_);
        for (auto found = find(key); found != entries_.end(); found = find(key)) {
            if (found->value) {
                entries_.splice(entries_.begin(), entries_, found);
                return found->value;
            }
            changed_.wait_for(lock, std::chrono::milliseconds(10));
            progress.checkpoint();
        }
        const auto entry = entries_.insert(entries_.begin(), {key, nullptr});
        lock.unlock();
        Pointer value;
        try {
            value = std::make_shared<const Value>(make());
        } catch (...) {
            lock.lock();
            entries_.erase(entry);
            changed_.notify_all();
            throw;
        }
        lock.lock();
        entry->value = value;
        entries_.splice(entries_.begin(), entries_, entry);
        evict();
        changed_.notify_all();
        return value;
    }

private:
    struct Entry {
        Key key;
        Pointer value; // Null while it is being made.
    };

    auto find(const Key& key) { return std::ranges::find(entries_, key, &Entry::key); }

    void evict() {
        size_t total = entries_.front().value->bytes();
        size_t count = 1;
        for (auto it = std::next(entries_.begin()); it != entries_.end();) {
            total += it->value ? it->value->bytes() : 0;
            it = it->value && (++count > mostValues_ || total > mostBytes_) ? entries_.erase(it) : std::next(it);
        }
    }

    size_t mostValues_, mostBytes_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::list<Entry> entries_;
};

} // namespace rootscope
