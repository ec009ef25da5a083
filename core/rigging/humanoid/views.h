#pragma once

#include "core/geometry/sampling.h"
#include "core/model/skeleton.h"

/// How each of the locator's networks is shown a character. Training and inference share all of it.
namespace marrow {

/// The joints of the standard humanoid that the body network gives, in its order: all but the root and the fingers,
/// and on each hand four that frame it. `middle_end` stands for the hand's tip, whatever fingers it has.
[[nodiscard]] const std::vector<int>& bodyJoints();
/// Where the joint with one of their roles is in the list.
[[nodiscard]] int bodyPlace(std::string_view role);
/// For each of those, the place of its mirror image in the list.
[[nodiscard]] const std::vector<int>& bodyMirrors();

/// The hand network gives the wrist and the twenty joints that follow it in the standard humanoid.
[[nodiscard]] int wristJoint(Side side);

[[nodiscard]] Affine mirrorInX();

/// Centres the points' box and scales its longest side to 2.
[[nodiscard]] Affine bodyView(std::span<const Vec3> points);

/// Centres the points and turns their principal axes onto X, Y and Z, so that the input's placement does not matter.
[[nodiscard]] Affine stanceView(std::span<const Vec3> points);

/// The 24 rotations that take axes to axes. The first is the identity.
[[nodiscard]] const std::vector<Mat3>& axisPlacements();

/// Shows a hand of a standard humanoid as a left hand in the unit ball, its fingers along +Y and its thumb towards +Z.
[[nodiscard]] Affine handView(const Skeleton& standard, Side side);

/// Samples of the outer surface that `view` brings within `radius` of the origin, in the view's space.
[[nodiscard]] SurfaceSamples sampleCrop(const TriangleMesh& mesh, const Affine& view, float radius, int count);

} // namespace marrow
