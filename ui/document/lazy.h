#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"

#include <atomic>
#include <mutex>

namespace marrow {

/// A costly value that the first job to need it builds, and that all later ones share.
template <class T>
class Lazy {
public:
    using Builder = std::function<Result<T>(const Progress&)>;

    explicit Lazy(Builder builder, std::shared_ptr<const T> known = nullptr)
        : builder_(std::move(builder)), value_(std::move(known)), ready_(value_ != nullptr) {}

    /// Null until it has been built. Never waits.
    [[nodiscard]] std::shared_ptr<const T> ifReady() const { return ready_ ? value_ : nullptr; }

    /// Builds the value or waits for the job that is building it, so it is for worker threads.
    [[nodiscard]] Result<std::shared_ptr<const T>> get(const Progress& progress) {
        const std::lock_guard lock(building_);
        if (ready_) return value_;
        auto built = builder_(progress);
        if (!built) return built.error();
        value_ = std::make_shared<const T>(std::move(*built));
        ready_ = true;
        return value_;
    }

private:
    Builder builder_;
    std::mutex building_;
    std::shared_ptr<const T> value_;
    std::atomic<bool> ready_;
};

} // namespace marrow
