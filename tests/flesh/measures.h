#pragma once

#include "core/rigging/flesh/body.h"
#include "core/rigging/flesh/lessons.h"

/// What the tests and the benchmark measure. None of it knows of a driver: it plays a rig as glTF does.
namespace marrow {

using Frames = std::vector<std::vector<Vec3>>;

/// The scene's vertices at a moment of a clip: morph targets by their tracks, and then linear blending.
[[nodiscard]] std::vector<Vec3> played(const Rig& rig, const Clip& clip, float seconds);

/// A clip that has each pose in turn, thirty to the second. Twist joints and helpers get no tracks.
[[nodiscard]] Clip clipThrough(const Skeleton& skeleton, std::span<const Pose> poses);

/// The scene's vertices in each pose, once the rig has been made ready for export with a clip through them.
[[nodiscard]] Frames exportedFrames(Rig rig, std::span<const Pose> poses);

/// The scene's vertices in each of the lessons.
[[nodiscard]] Frames taughtFrames(const flesh::Body& body, const flesh::Lessons& lessons);

/// The volume that the body's faces enclose, hair and cloth apart, as a share of what it is at rest.
[[nodiscard]] float volumeShare(const flesh::Body& body, std::span<const Vec3> vertices);

/// The root mean square distance over the skin, as a share of the body's size.
[[nodiscard]] float skinDistance(const flesh::Body& body, std::span<const Vec3> a, std::span<const Vec3> b);

/// The share of the legs' edges that pass through a skirt in the worst frame of a clip, sixty to the second, and did
/// not at rest. Only edges that the skirt covers at rest count.
[[nodiscard]] float legThroughSkirt(const Rig& rig, const Clip& clip);

/// How far the rig misses `wanted` when only its joints' turns and the whole body's place are fitted to it: the root
/// mean square over the vertices, with linear blending alone.
[[nodiscard]] float missOfBestPose(const Rig& rig, const std::vector<Vec3>& wanted);

} // namespace marrow
