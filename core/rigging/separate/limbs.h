#pragma once

#include "core/model/skeleton.h"
#include "core/rigging/separate/patchwork.h"

namespace marrow::separation {

/// A part of the body that swings about one joint: an arm or a leg, or the lower half of one that is folded.
struct Limb {
    std::string role;       ///< Of the first joint of the whole arm or leg.
    std::vector<char> has;  ///< For each section of the body.
    Vec3 hub{0, 0, 0};      ///< A point in the flesh that it hangs from.
    std::vector<Vec3> axis; ///< Its joints, from the first; two or more.
    float radius = 0;       ///< Of its first bone's flesh.
    float pit = 0;          ///< How far along it the true armpit or crotch lies.

    [[nodiscard]] bool isArm() const { return role.starts_with("upperarm"); }
    [[nodiscard]] bool whole() const { return std::ranges::count(has, 1) > 1; }
    [[nodiscard]] float firstLength() const { return (axis[1] - axis[0]).norm(); }
    /// How far along the axis `point` is. Negative before the first joint.
    [[nodiscard]] float along(const Vec3& point) const;
};

/// A ball within the flesh.
struct Ball {
    Vec3 centre;
    float radius;
};

/// The body as its skeleton and volume tell it. A section is the trunk (0), or the upper or lower half of a limb.
struct Anatomy {
    std::vector<Limb> limbs;
    std::vector<int> sectionOfJoint;
    std::vector<std::string> roles;       ///< For each section, its limb's. Empty for the trunk.
    std::vector<std::vector<Ball>> balls; ///< For each section.
};

/// It goes by roles. It has no limbs unless the skeleton is a humanoid's.
[[nodiscard]] Anatomy anatomyOf(const Skeleton& skeleton, const Volume& volume, float size);

/// A row for each section and a column for each patch: how far the patch is from being that section's skin.
[[nodiscard]] Eigen::ArrayXXf misfitsOf(const Anatomy& anatomy, const Patchwork& surface);

/// What the misfits say of each patch being the limb's, as `territoryOf` takes it.
[[nodiscard]] std::vector<float> evidenceFor(const Limb& limb, const Eigen::ArrayXXf& misfits, float size);

struct NearestFlesh {
    int section;
    float distance;
};

/// The flesh that is nearest to `point`, of all that is not the limb's.
[[nodiscard]] NearestFlesh nearestOther(const Anatomy& anatomy, const Limb& limb, const Vec3& point);

} // namespace marrow::separation
