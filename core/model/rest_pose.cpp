#include "core/model/humanoid.h"

#include <optional>

namespace marrow {
namespace {

bool isArm(const std::string& role) {
    const Skeleton& standard = standardHumanoid();
    const int joint = standard.findRole(role);
    return descendsFrom(standard, joint, standard.findRole(sideOf(role) == Side::Left ? "upperarm_l" : "upperarm_r"));
}

/// The model-space turn that takes a joint from its present frame to the rest pose; none if it follows its parent.
std::optional<Quat> straightening(const Joint& joint, float armDropDegrees) {
    const int standard = standardHumanoid().findRole(joint.role);
    if (standard < 0) return std::nullopt;
    const Quat wanted = standardHumanoid().joints[standard].orientation;
    if (isArm(joint.role)) {
        const float drop = radians(sideOf(joint.role) == Side::Left ? -armDropDegrees : armDropDegrees);
        const Quat dropped = turn(Vec3::UnitZ(), drop) * wanted;
        if (!joint.role.starts_with("thumb")) return dropped * joint.orientation.conjugate();
        return rotationBetween(joint.orientation * Vec3::UnitY(), dropped * Vec3::UnitY());
    }
    if (joint.role.starts_with("thigh") || joint.role.starts_with("calf"))
        return wanted * joint.orientation.conjugate();
    if (!joint.role.starts_with("foot")) return std::nullopt;
    // The slope from ankle to ball is the foot's own shape. A foot that is flat stays so, and only turns to the front.
    const Vec3 toes = joint.orientation * Vec3::UnitY();
    if (toes.y() > 0.1f || toes.y() < -0.85f) return wanted * joint.orientation.conjugate();
    return turn(Vec3::UnitY(), -std::atan2(toes.x(), toes.z()));
}

} // namespace

Pose humanoidRestPose(const Skeleton& skeleton, float armDropDegrees) {
    Skeleton framed = skeleton;
    orientHumanoid(framed);
    Pose pose(skeleton.joints.size());
    std::vector<Quat> turns(skeleton.joints.size());
    for (int index = 0; index < skeleton.size(); ++index) {
        Joint joint = framed.joints[index];
        const Quat inherited = joint.parent < 0 ? Quat::Identity() : turns[joint.parent];
        // A thumb is aimed from where the hand has carried it, so that it keeps its roll against the palm.
        const Quat carried = joint.role.starts_with("thumb") ? inherited : Quat::Identity();
        joint.orientation = carried * joint.orientation;
        const auto own = straightening(joint, armDropDegrees);
        turns[index] = own ? *own * carried : inherited;
        const Quat& axes = skeleton.joints[index].orientation;
        pose[index].rotation = (axes.conjugate() * inherited.conjugate() * turns[index] * axes).normalized();
    }
    return pose;
}

} // namespace marrow
