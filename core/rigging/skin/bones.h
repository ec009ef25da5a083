#pragma once

#include "core/geometry/volume.h"
#include "core/rigging/skin/calling.h"

namespace marrow {

/// The stretch of the body that one Deform joint moves. Files store pivots alone, so this has to be inferred.
struct Bone {
    int joint = 0;
    int parent = -1; ///< The nearest ancestor among the bones.
    Vec3 head{0, 0, 0}, tail{0, 0, 0};
    std::vector<Vec3> branches; ///< The pivots of the children that do not lie at the tail.
    bool openEnded = false;     ///< No joint marks the tail, which was found by following the body.
    Calling calling = Calling::Unknown;

    [[nodiscard]] float length() const { return (tail - head).norm(); }
    [[nodiscard]] Vec3 nearestOnShaft(const Vec3& point) const {
        return head + alongSegment(point, head, tail) * (tail - head);
    }
    /// On the shaft or on the way to a branch.
    [[nodiscard]] Vec3 nearest(const Vec3& point) const;
};

/// One bone for each Deform joint, in the skeleton's order. `size` is the body's longest side.
[[nodiscard]] std::vector<Bone> inferBones(const Skeleton& skeleton, const Volume& volume, float size);

} // namespace marrow
