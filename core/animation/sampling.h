#pragma once

#include "core/model/clip.h"

#include <functional>

namespace marrow {

/// The frames from 0 to `seconds`, and that moment itself.
[[nodiscard]] std::vector<float> frameTimes(float seconds, float framesPerSecond);

/// The clip that has `poseAt(time)` at each of `times`. A joint that stays at rest gets no track.
[[nodiscard]] Clip sampledClip(std::string name, const std::vector<float>& times,
                               const std::function<Pose(float)>& poseAt);

} // namespace marrow
