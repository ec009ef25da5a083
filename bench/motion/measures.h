#pragma once

#include "core/model/rig.h"

namespace marrow::bench {

/// A clip as it was given, and as it is on the body at hand.
struct Fitted {
    const Clip& source;
    const Skeleton& from;
    const Clip& clip;
};

/// While the source's ball is on the floor, how far the target's gets from doing the same: from staying put, or in a
/// clip that walks on the spot, from moving with the ground. A rig without a ball is judged where the source's would
/// be.
[[nodiscard]] float ballSlide(const Rig& rig, const Fitted& fitted);

/// Of 10 frames a second, those in which a wrist, a palm or a middle finger's second joint is inside the posed skin of
/// the trunk, head and legs, by its winding number; and how many there are in all.
[[nodiscard]] std::pair<int, int> framesWithAHandInside(const Rig& rig, const Clip& clip);

/// Wherever the source's knuckles are within two palms of each other: how much farther apart ours are, in palms.
[[nodiscard]] float handGap(const Rig& rig, const Fitted& fitted);

struct Footwork {
    float tipSlide = 0;  ///< The farthest that a leg's last joint strays while it is down.
    float soleSlide = 0; ///< The same for the vertices that are on the floor, as the mean of each foot's.
    float depth = 0;     ///< Of the lowest vertex of all, under the floor.
};

/// For a clip that travels, on a creature that stands on y = 0. Down is within 0.5% of its height of the lowest that
/// the joint gets, or of the floor.
[[nodiscard]] Footwork footworkOf(const Rig& rig, const Clip& clip);

[[nodiscard]] std::vector<Vec3> skinAt(const Rig& rig, const Clip& clip, float seconds);

} // namespace marrow::bench
