#pragma once

#include <QIcon>

namespace marrow {

/// Gives the application its dark look.
void applyTheme();

/// resources/icons/NAME.svg.
[[nodiscard]] QIcon themeIcon(const QString& name);

} // namespace marrow
