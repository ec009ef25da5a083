#pragma once

#include "core/base/files.h"
#include "core/base/progress.h"

#include <chrono>
#include <mutex>

namespace marrow::cli {

/// The work on one file, as the user sees it: a bar while it runs, and its warnings and stage times afterwards.
class Job {
public:
    enum class Warnings { Logged, Kept }; ///< Logged ones are kept too.

    struct Stage {
        std::string name;
        double seconds = 0;
    };

    /// `subject` is named before each warning; leave it empty when there is only one file.
    explicit Job(std::string subject = {}, Warnings warnings = Warnings::Logged);
    Job(const Job&) = delete;
    ~Job();

    [[nodiscard]] const Progress& progress() const { return progress_; }
    [[nodiscard]] double seconds() const;
    [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }
    /// Ends the stage that is running, and returns them all.
    const std::vector<Stage>& finishStages();

private:
    void begin(const Message& stage);
    void warn(const Message& warning);
    void draw() const;

    std::string subject_;
    bool logsWarnings_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::mutex mutex_;
    float fraction_ = 0;
    std::string stage_;
    double stageStart_ = 0;
    std::vector<Stage> stages_;
    std::vector<std::string> warnings_;
    Progress progress_;
};

/// The result of `work`, or an error about `subject` if it throws, as it does when memory runs out.
[[nodiscard]] Status guarded(const std::string& subject, const std::function<Status()>& work);

/// The error, with the file's name in front if its words leave that out.
[[nodiscard]] Error naming(const Path& file, Error error);

} // namespace marrow::cli
