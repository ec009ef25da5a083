#pragma once

#include "core/base/message.h"

#include <functional>
#include <memory>

namespace marrow {

/// A job's line to whoever started it: how far it is, what it survived, and whether to stop. The default one is deaf.
class Progress {
public:
    /// Any of these may be empty. They are called on the job's threads.
    struct Listener {
        std::function<bool(float fraction)> advanced; ///< Returns false to cancel.
        std::function<void(const Message& stage)> began;
        std::function<void(const Message& warning)> warned;
    };

    Progress() = default;
    explicit Progress(Listener listener) : listener_(std::make_shared<Listener>(std::move(listener))) {}

    /// Reports `fraction` of this part as done. False means: stop, and return `cancelled()`.
    [[nodiscard]] bool advance(float fraction) const {
        return !listener_ || !listener_->advanced || listener_->advanced(from_ + fraction * span_);
    }

    void warn(const Message& warning) const {
        if (listener_ && listener_->warned) listener_->warned(warning);
    }

    /// The progress of a step that fills the range `from` to `to` of this one.
    [[nodiscard]] Progress part(float from, float to) const {
        Progress step = *this;
        step.from_ = from_ + from * span_;
        step.span_ = (to - from) * span_;
        return step;
    }

    /// A part with a name that the user sees.
    [[nodiscard]] Progress stage(const Message& name, float from, float to) const {
        if (listener_ && listener_->began) listener_->began(name);
        return part(from, to);
    }

private:
    std::shared_ptr<const Listener> listener_;
    float from_ = 0;
    float span_ = 1;
};

} // namespace marrow
