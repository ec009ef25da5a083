#pragma once

#include "core/base/result.h"

#include <stdexcept>

namespace marrow {

/// The value, or an exception with the error's words. For training and benchmarks, where any failure ends the run.
template <class T>
T must(Result<T> result) {
    if (!result) throw std::runtime_error(result.error().message.text());
    return std::move(*result);
}

} // namespace marrow
