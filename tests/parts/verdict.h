#pragma once

#include "tests/parts/trials.h"

namespace marrow {

struct Verdict {
    bool right = true;
    std::string figures; ///< Each measure with its value. Those that are wrong are marked with "!".
};

/// Whether `rig`, made from the trial's scene and free to be placed anew, is right for the trial's kind. Lengths are
/// in % of a whole body's height.
[[nodiscard]] Verdict verdictOn(const Trial& trial, const Rig& rig);

/// Whether a kind has something that hangs, and so is to be judged at every detail level.
[[nodiscard]] bool hangs(const std::string& kind);

} // namespace marrow
