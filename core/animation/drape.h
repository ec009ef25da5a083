#pragma once

#include "core/animation/skin_points.h"
#include "core/model/springs.h"

namespace marrow {

/// Keeps the cloth of skirts and capes off the legs. A spring only minds its own joints, and a knee easily passes
/// between two chains; this turns the chains until points all over the cloth are clear.
class Drape {
public:
    Drape(const Rig& rig, const SkinPoints& skin, std::span<const SpringChain> chains);

    /// Changes the rotations of the chains' joints. Each point stays on the side of each leg that it had last time.
    void lift(const Skeleton& skeleton, Pose& pose);
    void forget() { lastOffsets_.clear(); }

private:
    struct Link {
        int joint;
        int end; ///< One past the last link of its chain.
        Vec3 bone;
        float ease; ///< How readily it turns.
    };
    struct Touch;

    [[nodiscard]] std::vector<Vec3> offsetsUnder(std::span<const Affine> moves) const;
    [[nodiscard]] std::vector<Touch> touchesUnder(const Skeleton& skeleton, std::span<const Affine> moves,
                                                  std::span<const Vec3> offsets) const;

    SkinPoints cloth_;
    std::vector<SpringCollider> legs_;
    std::vector<Link> links_;
    std::vector<int> linkOf_; ///< For each joint, or -1.
    /// For each point and each leg: the distance to keep, and the way from the leg's axis to the point.
    std::vector<float> clearances_;
    std::vector<Vec3> lastOffsets_;
    float margin_ = 0;
};

} // namespace marrow
