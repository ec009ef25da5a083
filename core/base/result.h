#pragma once

#include "core/base/message.h"

#include <utility>
#include <variant>

namespace marrow {

enum class Problem {
    Cancelled,
    Unreadable, ///< An input is missing, damaged or of another type.
    Unwritable,
    Unsuitable, ///< An input is sound, but cannot be used for this job.
    TooLarge,   ///< Past a stated limit, or past the memory that there is.
    NoDevice,
    Usage, ///< The request itself is wrong.
};

/// A failure. The message names the subject, the cause and the remedy.
struct Error {
    Problem problem;
    Message message;
};

[[nodiscard]] inline Error cancelled() {
    return {Problem::Cancelled, Message::tr("Cancelled.")};
}

/// A value, or the reason that there is none: a small stand-in for C++23's std::expected.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : state_(std::in_place_index<0>, std::move(value)) {}
    Result(Error error) : state_(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return state_.index() == 0; }
    T& operator*() { return std::get<0>(state_); }
    const T& operator*() const { return std::get<0>(state_); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    [[nodiscard]] const Error& error() const { return std::get<1>(state_); }

private:
    std::variant<T, Error> state_;
};

struct Done {};
using Status = Result<Done>;

} // namespace marrow
