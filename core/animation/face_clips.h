#pragma once

#include "core/model/rig.h"

#include <optional>

namespace marrow {

/// "blink" or "talk", which loop, for a scene with face shapes under any known names. Nothing if it lacks those that
/// the clip needs, or for another name.
[[nodiscard]] std::optional<Clip> faceClip(std::string_view name, const Scene& scene);

/// `pose` with the eye joints turned toward `target`, as far as eyes go. `forward` is where they look at rest.
[[nodiscard]] Pose lookingAt(const Skeleton& skeleton, Pose pose, const Vec3& forward, const Vec3& target);

} // namespace marrow
