#pragma once

#include "core/pipeline/rigging.h"

namespace marrow {

/// Makes a character that has a style's skeleton a stand-in for the example: it gets the example's sockets, unit and
/// clips. Unless its size was asked for, it also gets the example's height where the two are far apart, as they are
/// when a studio works at a scale of its own.
[[nodiscard]] Status dropIn(Networks& networks, Rigged& rigged, const RigOptions& options,
                            const Progress& progress = {});

} // namespace marrow
