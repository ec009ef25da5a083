#pragma once

#include <system_error>
#include <utility>
#include <windows.h>

namespace marrow::platform {

/// Closes what it holds.
struct Handle {
    HANDLE value = nullptr;

    Handle() = default;
    explicit Handle(HANDLE opened) : value(opened == INVALID_HANDLE_VALUE ? nullptr : opened) {}
    Handle(const Handle&) = delete;
    ~Handle() { close(); }

    void close() {
        if (value) CloseHandle(std::exchange(value, nullptr));
    }
};

/// The reason that the last call gave, unless it succeeded.
[[nodiscard]] inline std::error_code unless(bool succeeded) {
    return {succeeded ? 0 : static_cast<int>(GetLastError()), std::system_category()};
}

} // namespace marrow::platform
