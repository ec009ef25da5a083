#pragma once

#include "core/model/parts.h"
#include "core/model/skeleton.h"
#include "core/model/weights.h"

namespace marrow {

/// How a soft part follows the body, in any placement.
class SoftWeights {
public:
    /// It hangs from `anchor`. Without the roles of a humanoid, or a role of its own, it follows that joint alone.
    SoftWeights(const Skeleton& skeleton, const Part& part, int anchor);

    /// Adds the weights at a point, which sum to `share`.
    void add(std::vector<Influence>& row, const Vec3& point, float share) const;

private:
    /// A joint that takes over from the one before it between two depths.
    struct Handover {
        int joint = 0;
        float from = 0, to = 0;
    };

    struct Leg {
        Vec3 hip, knee, ankle;
        std::vector<Handover> handovers;
    };

    [[nodiscard]] float depthOf(const Vec3& point) const { return point.dot(down_); }
    [[nodiscard]] Vec3 onLeg(const Leg& leg, float depth) const;
    void addAlong(std::vector<Influence>& row, std::span<const Handover> handovers, float depth, float share) const;

    int anchor_;
    Vec3 down_{0, -1, 0};
    std::vector<Handover> handovers_;
    std::vector<Leg> legs_; ///< For a skirt, left and right.
};

} // namespace marrow
