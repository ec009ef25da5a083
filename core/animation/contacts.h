#pragma once

#include "core/model/clip.h"

namespace marrow {

/// A place at one moment, and whether it ought to keep still then.
struct Contact {
    float seconds;
    Vec3 place;
    bool holds;
};

/// The translations that keep the place at its mean through each run of moments that hold, and fade outside them. If
/// the place ends where it began, the last run and the first are one, so that a loop stays a loop.
[[nodiscard]] Track steadying(const std::vector<Contact>& contacts);

} // namespace marrow
