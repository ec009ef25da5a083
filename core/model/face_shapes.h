#pragma once

#include "core/model/rig.h"

#include <span>
#include <string_view>

namespace marrow {

/// ARKit's 52 shapes, in Apple's order. Left is the character's own.
[[nodiscard]] std::span<const std::string_view> arkitShapes();
/// Oculus's 15 visemes, from "viseme_sil" to "viseme_U".
[[nodiscard]] std::span<const std::string_view> visemeShapes();

/// Which of those 67 a morph target is, going by the names of ARKit, Oculus, VRChat, VRoid, Rocketbox and Character
/// Creator. Empty if it is none.
[[nodiscard]] std::string_view faceShapeOf(std::string_view morphName);

/// For each of the 67 that the scene has, the name of its morph target. Of several, the best named wins.
[[nodiscard]] std::map<std::string, std::string> faceShapesIn(const Scene& scene);

/// `weights`, given by the standard names, under the scene's own. What the scene lacks is left out.
[[nodiscard]] MorphWeights inOwnNames(const MorphWeights& weights, const Scene& scene);

/// What the clip's morph tracks are at `seconds`.
[[nodiscard]] MorphWeights morphWeightsAt(const Clip& clip, const Scene& scene, float seconds);

/// The morph tracks of a clip of `from`, for every target of `to` that has the same name or is the same face shape.
[[nodiscard]] std::vector<MorphTrack> morphTracksFor(const Scene& to, const Clip& clip, const Scene& from);

} // namespace marrow
