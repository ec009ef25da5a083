#include "core/export/axes.h"

#include "core/animation/hinges.h"
#include "core/model/humanoid.h"

namespace marrow {
namespace {

const Mat3 mirrorAcrossBody = Vec3(-1, 1, 1).asDiagonal();

Vec3 nearestAxis(const Vec3& direction) {
    int axis = 0;
    direction.cwiseAbs().maxCoeff(&axis);
    return Vec3::Unit(axis) * (direction[axis] < 0 ? -1.0f : 1.0f);
}

Mat3 basis(const Vec3& first, const Vec3& second) {
    Mat3 columns;
    columns << first, second, first.cross(second);
    return columns;
}

/// Gives the joints that `settled` does not mark our own axes, +Y to the child, with as little roll as may be.
void aimAtChildren(Skeleton& skeleton, const std::vector<bool>& settled, const Skeleton& original) {
    const auto children = childLists(skeleton);
    std::vector<Vec3> alongAxis(skeleton.joints.size(), Vec3::UnitY()); // In the axes that each joint came with.
    for (int index = 0; index < skeleton.size(); ++index) {
        Joint& joint = skeleton.joints[index];
        const Quat own = original.joints[index].orientation;
        if (joint.parent >= 0) alongAxis[index] = alongAxis[joint.parent];
        Vec3 along = own * alongAxis[index];
        float best = 0;
        for (const int child : children[index]) {
            const Vec3 direction = (skeleton.joints[child].position - joint.position).normalized();
            const Vec3 local = own.conjugate() * direction;
            const float fit = local.cwiseAbs().maxCoeff() + (local.y() > 0.99f ? 1.0f : 0.0f);
            if (fit <= best) continue;
            best = fit;
            along = direction;
            alongAxis[index] = nearestAxis(local);
        }
        if (settled[index] || (own * Vec3::UnitY()).dot(along) > 0.9999f) continue;
        joint.orientation = frameAlong(along, own * (alongAxis[index].z() == 0 ? Vec3::UnitZ() : Vec3::UnitY()));
    }
}

/// The nearest joint at or below `joint`, by first children, that has a standard role; or -1.
int standardJointBelow(const Layout& layout, const std::vector<std::vector<int>>& children, int joint) {
    while (standardHumanoid().findRole(layout.skeleton.joints[joint].role) < 0) {
        const auto next = std::ranges::find_if(children[joint], [&](int child) { return layout.bones[child] >= 0; });
        if (next == children[joint].end()) return -1;
        joint = *next;
    }
    return joint;
}

/// The preset's axes, as columns in our own frame of a left or centre bone whose T-pose is that of `role`.
Mat3 presetAxesInOurs(const BoneAxes& axes, const std::string& role) {
    Vec3 aim = Vec3::UnitZ();
    const int standard = standardHumanoid().findRole(sideOf(role) == Side::Right ? mirroredRole(role) : role);
    if (standard >= 0 && !axes.first.direction.isZero()) {
        const Vec3 local = standardHumanoid().joints[standard].orientation.conjugate() * axes.first.direction;
        aim = nearestAxis({local.x(), 0, local.z()});
    }
    return basis(Vec3::UnitY(), turn(Vec3::UnitY(), radians(axes.rollDegrees)) * aim) *
           basis(*axes.along, axes.first.axis).transpose();
}

Quat presetFrame(const Quat& ours, const std::string& role, Side side, const BoneAxes& axes, const Preset& preset,
                 const Mat3& body) {
    Mat3 change = axes.along ? presetAxesInOurs(axes, role)
                             : basis(axes.first.direction, axes.second.direction) *
                                   basis(axes.first.axis, axes.second.axis).transpose();
    // Our own right frames, like the body's, are the left ones mirrored with X negated.
    if (side == Side::Right) change = mirrorAcrossBody * change * preset.mirrorSigns.asDiagonal();
    if (!axes.along) return Quat(Mat3(body * change)).normalized();
    return change.isIdentity() ? ours : (ours * Quat(change)).normalized();
}

} // namespace

Mat3 bodyAxes(const Skeleton& skeleton) {
    const auto span = [&](const char* from, const char* to) {
        const int a = skeleton.findRole(from), b = skeleton.findRole(to);
        return a < 0 || b < 0 ? Vec3(Vec3::Zero()) : Vec3(skeleton.joints[b].position - skeleton.joints[a].position);
    };
    const Vec3 rising = span("thigh_l", "head") + span("thigh_r", "head");
    Vec3 across = span("thigh_r", "thigh_l") + span("upperarm_r", "upperarm_l");
    if (rising.isZero(0) || across.isZero(0)) return Mat3::Identity();
    const Vec3 up = nearestAxis(rising);
    across -= up * across.dot(up);
    return across.isZero(0) ? Mat3(Mat3::Identity()) : basis(nearestAxis(across), up);
}

void orientBody(Skeleton& skeleton) {
    const int head = skeleton.findRole("head");
    if (head < 0 || skeleton.findRole("head_end") >= 0) return orientHumanoid(skeleton);
    // An axis of its own that is nearly upright shows how the head is tilted.
    const Joint joint = skeleton.joints[head];
    const Vec3 up = bodyAxes(skeleton).col(1),
               own = joint.orientation * nearestAxis(joint.orientation.conjugate() * up);
    skeleton.joints.push_back(
        {.parent = head, .position = joint.position + (own.dot(up) > 0.94f ? own : up), .role = "head_end"});
    orientHumanoid(skeleton);
    skeleton.joints.pop_back();
}

void orientToPreset(Layout& layout, const Preset& preset, bool humanoid) {
    Skeleton ours = layout.skeleton;
    if (humanoid) {
        orientBody(ours);
        alignHinges(ours);
    }
    std::vector<bool> settled;
    for (const Joint& joint : ours.joints) settled.push_back(humanoid && standardHumanoid().findRole(joint.role) >= 0);
    aimAtChildren(ours, settled, layout.skeleton);

    const Mat3 body = humanoid ? bodyAxes(ours) : Mat3::Identity();
    const auto children = childLists(ours);
    const auto weighted = [&](int joint) { return ours.joints[joint].carriesWeight(); };
    auto& joints = layout.skeleton.joints;
    for (int index = 0; index < ours.size(); ++index) {
        Joint& joint = joints[index];
        const PresetBone unlisted{.side = sideOf(joint.role), .axes = preset.axes};
        const bool listed = layout.bones[index] >= 0;
        const PresetBone& bone = listed ? preset.bones[layout.bones[index]] : unlisted;
        if (!listed && joint.kind == JointKind::Control && std::ranges::none_of(children[index], weighted)) continue;
        const bool likeParent = bone.place == BonePlace::Toward || bone.place == BonePlace::Tip ||
                                joint.kind == JointKind::Twist || (!listed && joint.kind == JointKind::End);
        if (likeParent && joint.parent >= 0) {
            joint.orientation = joints[joint.parent].orientation;
            continue;
        }
        Quat frame = ours.joints[index].orientation;
        const int model = humanoid && listed ? standardJointBelow(layout, children, index) : -1;
        if (model > index) // An engine's own link of a chain rolls as the next standard bone does.
            frame = frameAlong(ours.joints[model].position - joint.position,
                               ours.joints[model].orientation * Vec3::UnitZ());
        joint.orientation = presetFrame(frame, model < 0 ? "" : ours.joints[model].role, bone.side, bone.axes, preset,
                                        bone.place == BonePlace::Origin ? Mat3::Identity() : body);
    }
    for (int bone = 0; bone < countOf(preset.bones); ++bone) {
        const int joint = layout.jointOf(bone), target = layout.jointOf(preset.bones[bone].target);
        if (preset.bones[bone].place == BonePlace::On && joint >= 0 && target >= 0)
            joints[joint].orientation = joints[target].orientation;
    }
}

} // namespace marrow
