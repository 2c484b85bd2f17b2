#pragma once

#include "engine/core/progress.h"

#include <algorithm>
#include <condition_variable>
#include <list>
#include <memory>
#include <mutex>

namespace rootscope {

template <class Value>
concept Weighable = requires(const Value& value) {
    value.bytes();
};

/// Keeps the latest used values up to a count and, if they have `bytes()`, a total of that; and always the very latest.
/// Where two threads want the same missing value, one makes it and the other waits.
template <class Key, class Value>
class Cache {
public:
    using Pointer = std::shared_ptr<const Value>;

    explicit Cache(size_t mostValues) requires(!Weighable<Value>) : mostValues_(mostValues) {}
    Cache(size_t mostValues, size_t mostBytes) requires Weighable<Value> : mostValues_(mostValues),
                                                                           mostBytes_(mostBytes) {}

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

    static size_t bytesOf(const Entry& entry) {
        if constexpr (Weighable<Value>)
            return entry.value ? entry.value->bytes() : 0;
        return 0;
    }

    void evict() {
        size_t total = bytesOf(entries_.front());
        size_t count = 1;
        for (auto it = std::next(entries_.begin()); it != entries_.end();) {
            total += bytesOf(*it);
            it = it->value && (++count > mostValues_ || total > mostBytes_) ? entries_.erase(it) : std::next(it);
        }
    }

    size_t mostValues_, mostBytes_ = 0;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::list<Entry> entries_;
};

} // namespace rootscope
