#pragma once

#include "core/model/clip.h"

#include <array>
#include <optional>

namespace marrow {

inline constexpr std::array<std::string_view, 10> stockClipNames{"walk", "idle", "run",  "jump", "crouch",
                                                                 "sit",  "turn", "wave", "swim", "fly"};

/// One of our own clips, for `standardHumanoid()`. `retarget` fits it to any other humanoid. All but `turn` loop. Those
/// that go somewhere stay on the spot, unless the clip `travels`.
[[nodiscard]] std::optional<Clip> stockClip(std::string_view name, bool travels = false);

} // namespace marrow
