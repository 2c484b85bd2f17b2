#include "app/reports/omissions.h"

#include "app/failure.h"
#include "widgets/text.h"

namespace rootscope {
namespace {

QString describeCount(LeftOut::Reason reason, int count) {
    switch (reason) {
    case LeftOut::Reason::Unreadable:
        return Text::tr("%1 unreadable").arg(count);
    case LeftOut::Reason::OtherFormat:
        return Text::tr("%1 in other formats").arg(count);
    case LeftOut::Reason::NoClass:
        return Text::tr("%1 without a class").arg(count);
    case LeftOut::Reason::Copy:
        return Text::tr("%1 repeated").arg(count);
    case LeftOut::Reason::TwoClasses:
        return Text::tr("%1 in two classes").arg(count);
    case LeftOut::Reason::Seen:
        return Text::tr("%1 seen in training").arg(count);
    }
    return {};
}

} // namespace

const char* nameOf(LeftOut::Reason reason) {
    constexpr std::array names{"unreadable", "other_format", "no_class", "copy", "two_classes", "seen"};
    return names.at(static_cast<size_t>(reason));
}

Omissions::Omissions(const Dataset& dataset, std::function<void(const QString&)> report)
    : ownSplit_(dataset.ownSplit), report_(std::move(report)) {
    for (const LeftOut& photo : dataset.leftOut)
        add(photo);
}

ExperimentWatcher Omissions::watcher(const Progress& progress) {
    return {.progress = progress,
            .passedOver =
                [this](const Error& error) {
                    add({LeftOut::Reason::Unreadable, error.subject, error.message()});
                },
            .leftOut = [this](const LeftOut& photo) { add(photo); },
            .noted =
                [this](const std::string& path, const Message& note) {
                    Noted& noted = notes_[note.pattern];
                    if (noted.paths.isEmpty())
                        noted.first = qt(path) + ": " + translated(note);
                    noted.paths << qt(path);
                }};
}

void Omissions::add(const LeftOut& photo) {
    const bool unreadable = photo.reason == LeftOut::Reason::Unreadable;
    if (unreadable && unreadable_.contains(qt(photo.path))) // A second pass meets it again.
        return;
    if (unreadable)
        unreadable_ << qt(photo.path);
    all_.push_back(photo);
    if (ownSplit_ || photo.reason != LeftOut::Reason::Seen)
        report_(qt(photo.path) + ": " + (unreadable ? "" : Text::tr("Left out.") + ' ') + translated(photo.why));
}

QStringList Omissions::summary() const {
    std::map<LeftOut::Reason, int> counts;
    for (const LeftOut& photo : all_)
        ++counts[photo.reason];
    QStringList parts;
    for (const auto& [reason, count] : counts)
        parts << describeCount(reason, count);
    QStringList sentences;
    if (!parts.isEmpty())
        sentences << Text::tr("Photos left out: %1.").arg(parts.join(", "));
    for (const auto& [pattern, noted] : notes_)
        sentences << noted.first + (noted.paths.size() > 1
                                        ? ' ' + Text::tr("Further photos of this kind: %1.").arg(noted.paths.size() - 1)
                                        : "");
    return sentences;
}

} // namespace rootscope
