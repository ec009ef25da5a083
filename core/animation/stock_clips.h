#pragma once

#include "core/model/clip.h"

#include <array>
#include <optional>

namespace marrow {

inline constexpr std::array<std::string_view, 3> stockClipNames{"idle", "walk", "wave"};

/// One of our own looping clips, for `standardHumanoid()`. `retarget` fits it to any other humanoid.
[[nodiscard]] std::optional<Clip> stockClip(std::string_view name);

} // namespace marrow
