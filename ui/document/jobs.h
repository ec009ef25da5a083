#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"

#include <QObject>
#include <list>
#include <optional>

namespace marrow {

class Document;

enum class JobKind {
    Edit,  ///< Its result changes the document, so it is dropped, with a warning, if the user has edited meanwhile.
    Read,  ///< Its result holds whatever is edited meanwhile: it reads a file, or analyses a copy.
    Write, ///< Like Read, but only Cancel stops it: opening another file does not, and closing waits for it.
    Quiet, ///< Upkeep: no progress bar and no Cancel, and a failure is only a warning.
};

/// The one way to do long work: on a thread of its own, with progress and Cancel in the status bar.
class Jobs final : public QObject {
    Q_OBJECT

public:
    explicit Jobs(Document& document);
    ~Jobs() override; ///< Cancels all but the Write jobs, and waits for every thread.

    /// Calls `work(const Progress&) -> Result<T>` on a worker, and then `done(T)` on this thread. `work` must capture
    /// copies, never the document or a widget. Its warnings and its error reach the user by themselves. `done` is not
    /// called after an error or Cancel, nor once another file is open. A job replaces one of the same title and kind,
    /// unless they write.
    template <class Work, class Finish>
    void run(const QString& title, JobKind kind, Work work, Finish done) {
        start(title, kind,
              [work = std::move(work), done = std::move(done)](const Progress& progress) mutable -> Outcome {
                  auto result = work(progress);
                  if (!result) return result.error();
                  return Delivery([done, value = std::move(*result)]() mutable { done(std::move(value)); });
              });
    }

    void cancel();                     ///< Every job that has a progress bar.
    void cancel(const QString& title); ///< That job, of any kind.

    struct Report {
        QString text; ///< The stage, or else the title.
        float fraction = 0;
    };
    /// Of the newest job that has a progress bar, if any.
    [[nodiscard]] std::optional<Report> report() const;
    [[nodiscard]] bool running(const QString& title) const;
    [[nodiscard]] bool idle() const { return jobs_.empty(); } ///< No thread is left, not even a cancelled one.

Q_SIGNALS:
    void changed(); ///< A job has started, ended or been cancelled.

private:
    using Delivery = std::function<void()>;
    using Outcome = Result<Delivery>;
    struct Job;

    void start(const QString& title, JobKind kind, std::function<Outcome(const Progress&)> work);
    void finish(Job* job);
    void cancelIf(const std::function<bool(const Job&)>& chosen);

    Document& document_;
    std::list<std::unique_ptr<Job>> jobs_;
};

} // namespace marrow
