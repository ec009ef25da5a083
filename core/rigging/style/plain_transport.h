#pragma once

#include "core/rigging/style/body.h"
#include "core/rigging/style/sinkhorn.h"

namespace marrow {

class Networks;

/// A body's samples about its middle and in shares of its height, with equal mass for each bone. Fingers count as part
/// of the hand.
[[nodiscard]] Cloud plainCloud(const StyleBody& body);

/// The settings of `transportedPoints`.
[[nodiscard]] SinkhornOptions plainSinkhorn();

/// Where `points` of the example lie in the target, by section 3 of Lefèvre et al., "ARTIST: Adaptive Humanoid Rigging
/// by Transferring Individual Style with Optimal Transport": one plan between the bodies as they stand, and the
/// barycentric map of each point's nearest samples, blended by Shepard's weights. The two guides have the same joints.
[[nodiscard]] Result<std::vector<Vec3>> transportedPoints(Networks& networks, const StyleBody& example,
                                                          const StyleBody& target, std::span<const Vec3> points,
                                                          const Progress& progress = {});

} // namespace marrow
