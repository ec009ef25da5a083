#include "core/rigging/humanoid/absence.h"

#include "core/rigging/humanoid/views.h"

namespace marrow {
namespace {

const Vec3& usualPlace(std::string_view role) {
    return standardHumanoid().joints[standardHumanoid().findRole(role)].position;
}

std::vector<bool> absentJoints(const Skeleton& skeleton, const PartialBody& partial) {
    std::vector<bool> absent;
    for (const Joint& joint : skeleton.joints) {
        const bool ofChest = joint.role.starts_with("spine") || joint.role.starts_with("clavicle");
        const bool ofLimb = sideOf(joint.role) != Side::Centre;
        absent.push_back(ofChest ? partial.lacks("spine_01")
                                 : partial.lacks(joint.role) || (ofLimb && absent[joint.parent]));
    }
    return absent;
}

} // namespace

float PartialBody::wholeHeight() const {
    float own = 0, usual = 0;
    const auto measure = [&](const char* from, const char* to) {
        own += (body.joints[bodyPlace(from)] - body.joints[bodyPlace(to)]).norm();
        usual += (usualPlace(from) - usualPlace(to)).norm();
    };
    measure("head", "head_end");
    if (!lacks("spine_01")) measure("neck_01", "head");
    if (!lacks("upperarm_l") && !lacks("upperarm_r")) measure("upperarm_l", "upperarm_r");
    if (!lacks("pelvis")) measure("pelvis", "neck_01");
    return usualPlace("head_end").y() * own / usual;
}

void placeAbsentJoints(Draft& draft, const PartialBody& partial, float floor) {
    std::vector<bool> absent = absentJoints(draft.skeleton, partial);
    const float scale = partial.wholeHeight() / usualPlace("head_end").y();
    const Skeleton& standard = standardHumanoid();
    const auto place = [&](int joint, const Vec3& position) {
        if (!draft.skeleton.joints[joint].pinned) draft.at(joint) = position;
    };
    const auto usualOffset = [&](int from, int to) {
        return Vec3(scale * (standard.joints[to].position - standard.joints[from].position));
    };
    const int pelvis = draft.find("pelvis"), neck = draft.find("neck_01");
    // A bust's spine hangs from its neck, and ends where the mesh does.
    for (int joint = neck - 1; absent[pelvis] && joint >= pelvis; --joint) {
        place(joint, draft.at(neck) + usualOffset(neck, joint));
        if (draft.at(joint).y() + draft.at(joint + 1).y() < 2 * floor && joint < neck - 1) absent[joint] = true;
    }
    for (int joint = neck; joint < draft.skeleton.size(); ++joint) {
        if (!absent[joint]) continue;
        const int parent = draft.skeleton.joints[joint].parent, twin = draft.mirrorOf(joint);
        place(joint, draft.at(parent) +
                         (absent[twin] ? usualOffset(parent, joint)
                                       : Vec3(mirrorInX() * (draft.at(twin) - draft.at(draft.mirrorOf(parent))))));
    }
    for (int index = 0; index < draft.skeleton.size(); ++index) {
        Joint& joint = draft.skeleton.joints[index];
        if (!absent[index]) continue;
        draft.errors[index] = draft.size;
        if (joint.kind == JointKind::Deform && !joint.pinned) joint.kind = JointKind::Control;
    }
}

} // namespace marrow
