#include "app/cli/job.h"

#include "app/cli/console.h"

#include <algorithm>

namespace marrow::cli {

Job::Job(std::string subject, Warnings warnings)
    : subject_(std::move(subject)), logsWarnings_(warnings == Warnings::Logged),
      progress_({.advanced =
                     [this](float fraction) {
                         const std::lock_guard lock(mutex_);
                         fraction_ = std::max(fraction_, fraction);
                         draw();
                         return true;
                     },
                 .began = [this](const Message& stage) { begin(stage); },
                 .warned = [this](const Message& warning) { warn(warning); }}) {}

Job::~Job() {
    hideBar();
}

double Job::seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

const std::vector<Job::Stage>& Job::finishStages() {
    const double now = seconds();
    if (!stage_.empty()) {
        stages_.push_back({std::exchange(stage_, ""), now - stageStart_});
        logDetail(stages_.back().name + ": " + withDecimals(stages_.back().seconds, 3) + " s");
    }
    stageStart_ = now;
    return stages_;
}

void Job::begin(const Message& stage) {
    const std::lock_guard lock(mutex_);
    finishStages();
    stage_ = stage.text();
    draw();
}

void Job::warn(const Message& warning) {
    const std::lock_guard lock(mutex_);
    const std::string text = warning.text();
    if (std::ranges::count(warnings_, text) > 0) return;
    warnings_.push_back(text);
    if (logsWarnings_) logWarning(subject_.empty() || text.starts_with(subject_) ? text : subject_ + ": " + text);
}

void Job::draw() const {
    showBar(fraction_, subject_.empty() ? stage_ : stage_ + ": " + subject_);
}

Status guarded(const std::string& subject, const std::function<Status()>& work) {
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return Error{
            Problem::TooLarge,
            Message{"There is not enough memory for %1. Free some, raise the limit or use a lighter mesh."}.arg(
                subject)};
    } catch (const std::exception& failure) {
        return Error{Problem::Unsuitable,
                     Message{"%1 could not be finished (%2). If memory is not short, please report this fault."}
                         .arg(subject)
                         .arg(failure.what())};
    }
}

Error naming(const Path& file, Error error) {
    const std::string text = error.message.text();
    if (text.find(file.string()) == std::string::npos) error.message = Message{"%1: %2", {file.string(), text}};
    return error;
}

} // namespace marrow::cli
