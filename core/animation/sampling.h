#pragma once

#include "core/model/clip.h"

#include <functional>
#include <span>

namespace marrow {

/// The frames from 0 to `seconds`, and that moment itself.
[[nodiscard]] std::vector<float> frameTimes(float seconds, float framesPerSecond);

/// `times`, with more spread evenly through each gap that is longer than a frame.
[[nodiscard]] std::vector<float> filledIn(const std::vector<float>& times, float framesPerSecond);

/// The clip that has `poseAt(time)` at each of `times`, which it asks for in order. A joint that stays at rest gets no
/// track.
[[nodiscard]] Clip sampledClip(std::string name, const std::vector<float>& times,
                               const std::function<Pose(float)>& poseAt);

[[nodiscard]] bool staysAtRest(const Track& track);

/// `skinningTransforms` at a moment of the clip, with any scale left out.
[[nodiscard]] std::vector<Affine> rigidMovesAt(const Clip& clip, const Skeleton& skeleton, float seconds);

/// The pose whose `skinningTransforms` are `moves`, which must not scale.
[[nodiscard]] Pose poseOf(const Skeleton& skeleton, std::span<const Affine> moves);

/// A turn about `pivot`.
[[nodiscard]] Affine turnAbout(const Vec3& pivot, const Quat& rotation);

/// Applies `change` after the moves of `joint` and of all below it.
void moveBranch(const Skeleton& skeleton, int joint, const Affine& change, std::vector<Affine>& moves);

/// A smooth curve that is nowhere below `values`, and looks `reach` samples ahead and back. In one that `loops`, the
/// last sample is the first again.
[[nodiscard]] std::vector<float> envelope(const std::vector<float>& values, int reach, bool loops);

/// Whether every joint ends as it began.
[[nodiscard]] bool endsAsItBegan(const Clip& clip);

/// Waves, of a phase in cycles.
[[nodiscard]] inline float sine(float cycles) {
    return std::sin(2 * pi * cycles);
}
[[nodiscard]] inline float cosine(float cycles) {
    return std::cos(2 * pi * cycles);
}

/// Turns in degrees of a body that stands +Y up and faces +Z. This one leans forward, or lowers the toes.
[[nodiscard]] inline Quat pitch(float degrees) {
    return turn(Vec3::UnitX(), radians(degrees));
}
/// Turns to the left.
[[nodiscard]] inline Quat yaw(float degrees) {
    return turn(Vec3::UnitY(), radians(degrees));
}
/// Leans to the right.
[[nodiscard]] inline Quat roll(float degrees) {
    return turn(Vec3::UnitZ(), radians(degrees));
}

} // namespace marrow
