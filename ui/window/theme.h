#pragma once

namespace marrow {

/// Gives the application its dark look, from resources/theme.qss.
void applyTheme();

} // namespace marrow
