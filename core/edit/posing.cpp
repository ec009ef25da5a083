#include "core/edit/posing.h"

namespace marrow {
namespace {

Quat rotationOf(const Affine& frame) {
    return Quat(nearestRotation(frame.linear())).normalized();
}

/// The unit direction, across the line from `top` to `end`, in which the middle joint stands out.
Vec3 bendDirection(const Vec3& top, const Affine& middle, const Vec3& end) {
    const Vec3 line = (end - top).normalized(), upper = middle.translation() - top;
    const Vec3 across = upper - upper.dot(line) * line;
    if (across.norm() > 0.12f * upper.norm()) return across.normalized();
    const Vec3 flexed = line.cross(middle.linear().col(0));
    if (flexed.norm() > 0.5f) return flexed.normalized();
    return across.norm() > 1e-4f * upper.norm() ? across.normalized() : line.unitOrthogonal();
}

} // namespace

Pose turned(const Skeleton& skeleton, Pose pose, int joint, const Quat& rotation) {
    pose.resize(skeleton.joints.size());
    const Quat axes = rotationOf(posedFrames(skeleton, pose)[joint]);
    pose[joint].rotation = (pose[joint].rotation * axes.conjugate() * rotation * axes).normalized();
    return pose;
}

Pose shifted(const Skeleton& skeleton, Pose pose, int joint, const Vec3& offset) {
    pose.resize(skeleton.joints.size());
    const Quat axes = rotationOf(posedFrames(skeleton, pose)[joint]) * pose[joint].rotation.conjugate();
    pose[joint].translation += axes.conjugate() * offset;
    return pose;
}

std::optional<Limb> limbEndingAt(const Skeleton& skeleton, int end) {
    const std::string& role = skeleton.joints[end].role;
    if (const bool arm = role.starts_with("hand_"); arm || role.starts_with("foot_")) {
        const std::string side = role.substr(4);
        const Limb limb{skeleton.findRole((arm ? "upperarm" : "thigh") + side),
                        skeleton.findRole((arm ? "lowerarm" : "calf") + side), end};
        if (limb.upper >= 0 && limb.lower >= 0 && descendsFrom(skeleton, end, limb.lower) &&
            descendsFrom(skeleton, limb.lower, limb.upper))
            return limb;
    }
    const int lower = skeleton.joints[end].parent;
    const int upper = lower < 0 ? -1 : skeleton.joints[lower].parent;
    if (upper < 0 || !skeleton.joints[upper].carriesWeight()) return std::nullopt;
    return Limb{upper, lower, end};
}

Pose reaching(const Skeleton& skeleton, Pose pose, const Limb& limb, const Vec3& target) {
    const auto frames = posedFrames(skeleton, pose);
    const Vec3 top = frames[limb.upper].translation(), middle = frames[limb.lower].translation(),
               end = frames[limb.end].translation();
    const float upper = (middle - top).norm(), lower = (end - middle).norm();
    if (!(upper > 0 && lower > 0) || target == top || end == top) return pose;

    const Vec3 line = (target - top).normalized();
    const float reach =
        std::clamp((target - top).norm(), std::abs(upper - lower) + 1e-3f * std::min(upper, lower), upper + lower);
    const Vec3 bend = bendDirection(top, frames[limb.lower], end);
    const Vec3 newBend = rotationBetween(end - top, line) * bend;
    const float along = (upper * upper - lower * lower + reach * reach) / (2 * reach);
    const Vec3 newMiddle = top + along * line + std::sqrt(std::max(0.0f, upper * upper - along * along)) * newBend;

    const Quat swing = frameAlong(newMiddle - top, line.cross(newBend)) *
                       frameAlong(middle - top, (end - top).cross(bend)).conjugate();
    const Quat flex = rotationBetween(swing * (end - middle), top + reach * line - newMiddle);
    pose = turned(skeleton, std::move(pose), limb.upper, swing);
    pose = turned(skeleton, std::move(pose), limb.lower, flex);
    return turned(skeleton, std::move(pose), limb.end, (flex * swing).conjugate());
}

} // namespace marrow
