#pragma once

#include "engine/core/progress.h"

#include <QThreadPool>
#include <QTimer>

#include <memory>

namespace rootscope {

struct JobState;

struct Activity {
    QString text;
    double fraction = 0; ///< Negative where it is unknown.
};

/// A claim on some work's result. Dropping or replacing it cancels the work, and nothing of it is delivered after
/// that: so the newest request wins.
class Job {
public:
    Job() = default;
    explicit Job(std::shared_ptr<JobState> state) : state_(std::move(state)) {}
    Job(Job&&) = default;
    Job& operator=(Job&& other) noexcept;
    ~Job();

    [[nodiscard]] bool running() const;
    /// Its failure is then delivered, with no text.
    void cancel() const;
    /// Empty unless it has been going for a while.
    [[nodiscard]] Activity activity() const;

private:
    std::shared_ptr<JobState> state_;
};

/// Runs work off the GUI thread, and delivers its results on it.
class Runner : public QObject {
    Q_OBJECT

public:
    enum class Lane {
        Interactive, ///< What the user is waiting for.
        Background,  ///< Queued, at a low priority, with its progress shown.
        Owned,       ///< The same lane, for work that only its own dialog shows and cancels.
        Quiet,       ///< The same lane, for what the user did not ask for.
    };
    /// Hears why work failed; the text is empty if the user cancelled it.
    using OnFailure = std::function<void(const QString&)>;

    Runner();
    ~Runner() override;

    template <class Work, class Deliver>
    [[nodiscard]] Job run(Lane lane, Work work, Deliver deliver, const OnFailure& onFailure = {}) {
        return start(
            lane,
            [=](const Progress& progress) -> Delivery { return [=, result = work(progress)] { deliver(result); }; },
            onFailure);
    }

    /// The one job whose progress is shown.
    void cancelShown();
    [[nodiscard]] bool idle() const { return active_.empty(); }

signals:
    /// Of the newest long job, ten times a second while any job runs. The text is empty when there is none to show.
    void activity(const QString& text, double fraction);
    /// From any thread.
    void noticed(const QString& text);

private:
    using Delivery = std::function<void()>;

    Job start(Lane lane, const std::function<Delivery(const Progress&)>& work, OnFailure onFailure);
    void giveBackMemory();
    [[nodiscard]] std::shared_ptr<JobState> foremost() const;
    void announce();

    QThreadPool interactive_, background_;
    std::vector<std::shared_ptr<JobState>> active_;
    std::shared_ptr<JobState> announced_;
    QTimer clock_, rest_;
    int started_ = 0, jobsOfTheseThreads_ = 0;
};

} // namespace rootscope
