#include "core/animation/hinges.h"

#include "core/model/humanoid.h"

namespace marrow {
namespace {

/// The three joints of each whole arm and leg, from the top down.
std::vector<std::array<int, 3>> hingedLimbs(const Skeleton& skeleton) {
    std::vector<std::array<int, 3>> limbs;
    for (const Side side : {Side::Left, Side::Right})
        for (const auto& parts : {std::array{"upperarm", "lowerarm", "hand"}, std::array{"thigh", "calf", "foot"}}) {
            std::array<int, 3> limb{};
            std::ranges::transform(parts, limb.begin(),
                                   [&](const char* part) { return skeleton.findRole(onSide(part, side)); });
            if (std::ranges::min(limb) >= 0) limbs.push_back(limb);
        }
    return limbs;
}

/// Along the axis that the limb is bent about, and as long as the sine of the bend.
Vec3 bendOf(const Skeleton& skeleton, const std::array<int, 3>& limb) {
    const auto at = [&](int link) { return skeleton.joints[limb[link]].position; };
    return (at(1) - at(0)).normalized().cross((at(2) - at(1)).normalized());
}

} // namespace

Skeleton withPreBend(Skeleton skeleton, float degrees, float mostShift) {
    Skeleton framed = skeleton;
    orientHumanoid(framed);
    for (const auto& limb : hingedLimbs(skeleton)) {
        Joint &top = skeleton.joints[limb[0]], &middle = skeleton.joints[limb[1]], &end = skeleton.joints[limb[2]];
        const Vec3 upper = middle.position - top.position, lower = end.position - middle.position;
        const bool showsItsPlane = upper.dot(lower) <= 0 || bendOf(skeleton, limb).norm() > 0.25f;
        if (top.pinned || middle.pinned || end.pinned || showsItsPlane) continue;
        const Vec3 line = (upper + lower).normalized();
        const Vec3 outward = line.cross(framed.joints[limb[1]].orientation * Vec3::UnitX()).normalized();
        const Vec3 offset = upper - upper.dot(line) * line;
        const float least = radians(degrees) * upper.norm() * lower.norm() / (upper.norm() + lower.norm());
        Vec3 shift = (std::max(offset.dot(outward), least) * outward - offset) / 2;
        if (shift.norm() < 1e-4f * upper.norm()) continue;
        shift *= std::min(1.0f, mostShift / shift.norm());
        middle.position += shift;
        top.position -= shift;
        end.position -= shift;
    }
    return skeleton;
}

void alignHinges(Skeleton& skeleton) {
    for (const auto& limb : hingedLimbs(skeleton)) {
        const Vec3 bend = bendOf(skeleton, limb), axis = bend.normalized();
        if (bend.norm() < radians(1) || axis.dot(skeleton.joints[limb[1]].orientation * Vec3::UnitX()) < 0.9f) continue;
        for (const int joint : {limb[0], limb[1]}) {
            Quat& orientation = skeleton.joints[joint].orientation;
            const Vec3 own = orientation.conjugate() * axis;
            orientation = (orientation * rotationBetween(snapped(own, 45), own)).normalized();
        }
    }
}

} // namespace marrow
