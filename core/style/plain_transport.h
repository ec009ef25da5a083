#pragma once

#include "core/style/body.h"
#include "core/style/sinkhorn.h"

namespace marrow {

/// A body's samples about its middle and in shares of its height, with equal mass for each bone. Fingers count as part
/// of the hand.
[[nodiscard]] Cloud plainCloud(const Body& body);

/// The settings of `transportedPoints`.
[[nodiscard]] SinkhornOptions plainSinkhorn();

/// Where `points` of the example lie in the target, by section 3 of Lefèvre et al., "ARTIST: Adaptive Humanoid Rigging
/// by Transferring Individual Style with Optimal Transport": one plan between the bodies as they stand, and the
/// barycentric map of each point's nearest samples, blended by Shepard's weights. The two guides have the same joints.
[[nodiscard]] Result<std::vector<Vec3>> transportedPoints(const Body& example, const Body& target,
                                                          std::span<const Vec3> points, neural::Device device,
                                                          const Progress& progress = {});

} // namespace marrow
