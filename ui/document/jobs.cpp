#include "ui/document/jobs.h"

#include "core/base/system.h"
#include "ui/document/document.h"
#include "ui/document/wording.h"

#include <future>
#include <thread>

namespace marrow {

struct Jobs::Job {
    QString title;
    JobKind kind = JobKind::Edit;
    int revision = 0;
    std::atomic<bool> stopped = false;
    std::atomic<float> fraction = 0;
    mutable std::mutex mutex; ///< Guards the next two.
    Message stage;
    std::vector<Message> warnings;
    Outcome outcome = cancelled();
    std::promise<void> ending;
    std::shared_future<void> ended = ending.get_future();
    std::jthread thread; ///< Last, so that it is joined before the rest goes.

    Progress progress() {
        return Progress({.advanced =
                             [this](float done) {
                                 fraction = done;
                                 return !stopped;
                             },
                         .began =
                             [this](const Message& name) {
                                 const std::lock_guard lock(mutex);
                                 stage = name;
                             },
                         .warned =
                             [this](const Message& warning) {
                                 const std::lock_guard lock(mutex);
                                 warnings.push_back(warning);
                             }});
    }
};

Jobs::Jobs(Document& document) : document_(document) {
    connect(&document, &Document::replaced, this,
            [this] { cancelIf([](const Job& job) { return job.kind != JobKind::Write; }); });
}

Jobs::~Jobs() {
    for (const auto& job : jobs_)
        if (job->kind != JobKind::Write) job->stopped = true;
    jobs_.clear();
}

void Jobs::cancel() {
    cancelIf([](const Job& job) { return job.kind != JobKind::Quiet; });
}

void Jobs::cancel(const QString& title) {
    cancelIf([&](const Job& job) { return job.title == title; });
}

std::optional<Jobs::Report> Jobs::report() const {
    for (const auto& job : jobs_) {
        if (job->stopped || job->kind == JobKind::Quiet) continue;
        const std::lock_guard lock(job->mutex);
        return Report{job->stage.pattern.empty() ? job->title : worded(job->stage), job->fraction};
    }
    return std::nullopt;
}

bool Jobs::running(const QString& title) const {
    return std::ranges::any_of(jobs_, [&](const auto& job) { return job->title == title && !job->stopped; });
}

void Jobs::start(const QString& title, JobKind kind, std::function<Outcome(const Progress&)> work) {
    if (kind != JobKind::Write) cancelIf([&](const Job& job) { return job.title == title && job.kind == kind; });
    // Writes take turns, a cancelled one too, so that a file ends up with what was asked for last.
    const auto lastWrite = std::ranges::find(jobs_, JobKind::Write, &Job::kind);
    const auto turn =
        kind == JobKind::Write && lastWrite != jobs_.end() ? (*lastWrite)->ended : std::shared_future<void>();
    Job* job = jobs_.emplace_front(std::make_unique<Job>()).get();
    job->title = title;
    job->kind = kind;
    job->revision = document_.revision();
    job->thread = std::jthread([this, job, turn, work = std::move(work)]() mutable {
        lowerThreadPriority();
        if (turn.valid()) turn.wait();
        try {
            job->outcome = work(job->progress());
        } catch (const std::bad_alloc&) {
            job->outcome =
                Error{Problem::TooLarge,
                      Message::tr("There is not enough memory. Close other programs or use a lighter mesh.")};
        } catch (const std::exception& fault) {
            job->outcome =
                Error{Problem::Unsuitable,
                      Message::tr("This step failed unexpectedly (%1). Nothing was changed.").arg(fault.what())};
        }
        work = nullptr; // Large inputs are freed here, not on the window's thread.
        QMetaObject::invokeMethod(
            this, [this, job] { finish(job); }, Qt::QueuedConnection);
        job->ending.set_value();
    });
    Q_EMIT changed();
}

void Jobs::finish(Job* ended) {
    const auto place = std::ranges::find(jobs_, ended, &std::unique_ptr<Job>::get);
    const auto job = std::move(*place);
    jobs_.erase(place);
    // A file that was written before Cancel arrived is there all the same, so the caller has to know.
    const bool wanted = !job->stopped || (job->kind == JobKind::Write && job->outcome);
    if (wanted && job->outcome) {
        if (job->kind == JobKind::Edit && job->revision != document_.revision())
            document_.warn(tr("The result of “%1” was dropped because you edited the rig meanwhile.").arg(job->title));
        else
            (*job->outcome)();
    }
    if (wanted)
        for (const Message& warning : job->warnings) document_.warn(worded(warning));
    if (wanted && !job->outcome && job->outcome.error().problem != Problem::Cancelled) {
        const QString reason = worded(job->outcome.error().message);
        job->kind == JobKind::Quiet ? document_.warn(reason) : document_.fail(reason);
    }
    Q_EMIT changed();
}

void Jobs::cancelIf(const std::function<bool(const Job&)>& chosen) {
    for (const auto& job : jobs_)
        if (chosen(*job)) job->stopped = true;
    Q_EMIT changed();
}

} // namespace marrow
