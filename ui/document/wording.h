#pragma once

#include "core/base/files.h"

#include <QString>

namespace marrow {

/// One of the core's messages in the user's language.
[[nodiscard]] QString worded(const Message& message);

[[nodiscard]] Path pathOf(const QString& file);
[[nodiscard]] QString textOf(const Path& path);

} // namespace marrow
