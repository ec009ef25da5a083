#include "core/export/layout.h"

#include "core/model/asset.h"
#include "core/model/humanoid.h"
#include "core/rigging/label/label.h"

namespace marrow {
namespace {

/// The joint of the nearest bone above `bone` that the layout has, or -1.
int presentAncestor(const Layout& layout, const Preset& preset, int bone) {
    for (bone = preset.bones[bone].parent; bone >= 0; bone = preset.bones[bone].parent)
        if (const int joint = layout.jointOf(bone); joint >= 0) return joint;
    return -1;
}

void hangPresetBones(Layout& layout, const Preset& preset) {
    for (int joint = 0; joint < layout.skeleton.size(); ++joint)
        if (layout.bones[joint] >= 0)
            layout.skeleton.joints[joint].parent = presentAncestor(layout, preset, layout.bones[joint]);
}

/// Whether each joint has, at or below it, one for which `holds` is true.
template <class Predicate>
std::vector<bool> anyBelow(const Skeleton& skeleton, const Predicate& holds) {
    std::vector<bool> found(skeleton.joints.size());
    for (int joint = skeleton.size() - 1; joint >= 0; --joint) {
        if (holds(joint)) found[joint] = true;
        if (const int parent = skeleton.joints[joint].parent; parent >= 0 && found[joint]) found[parent] = true;
    }
    return found;
}

/// A creature keeps its hierarchy. It only loses a root that the preset has no use for.
std::vector<bool> arrangeCreature(Layout& layout) {
    auto& joints = layout.skeleton.joints;
    std::vector<bool> removed(joints.size());
    const int root = layout.skeleton.findRole("root");
    if (root < 0) return removed;
    if (layout.bones[root] < 0)
        removed[root] = !joints[root].carriesWeight() && std::ranges::count(joints, root, &Joint::parent) == 1;
    else
        joints[root].parent = -1;
    return removed;
}

std::vector<bool> arrangeHumanoid(Layout& layout, const Preset& preset) {
    const Skeleton before = layout.skeleton;
    const auto isBone = [&](int joint) { return layout.bones[joint] >= 0; };
    const auto leadsToBone = anyBelow(before, isBone);
    const auto leadsToWeight =
        anyBelow(before, [&](int joint) { return !isBone(joint) && before.joints[joint].carriesWeight(); });
    const int pelvis = before.findRole("pelvis"), root = layout.jointOf(preset.findRole("root"));

    std::vector<bool> removed(before.joints.size());
    for (int index = 0; index < before.size(); ++index) {
        if (isBone(index) || before.joints[index].origin == stillOrigin) continue;
        Joint& joint = layout.skeleton.joints[index];
        while (joint.parent >= 0 && removed[joint.parent]) joint.parent = before.joints[joint.parent].parent;
        const bool outside = joint.parent < 0 || joint.parent == root;
        if (leadsToBone[index] && !joint.carriesWeight())
            removed[index] = true; // A spacer: the bones that it held now hang from each other.
        else if (outside && leadsToWeight[index] && joint.role != "still" && pelvis >= 0 && isBone(pelvis))
            joint.parent = pelvis; // Left outside, its skin would stay behind when an engine moves the hips.
        else if (outside && !leadsToWeight[index] && preset.findRole("root") < 0)
            removed[index] = true;
    }
    hangPresetBones(layout, preset);
    return removed;
}

/// Where a missing bone of a chain goes: evenly between the bone above and the next one present below.
std::optional<Vec3> placeBetween(const Layout& layout, const Preset& preset, int bone) {
    const int above = presentAncestor(layout, preset, bone);
    if (above < 0) return {};
    for (int steps = 2;; ++steps) {
        const auto child = std::ranges::find(preset.bones, bone, &PresetBone::parent);
        if (child == preset.bones.end()) return {};
        bone = static_cast<int>(child - preset.bones.begin());
        if (const int below = layout.jointOf(bone); below >= 0) {
            const Vec3& from = layout.skeleton.joints[above].position;
            return from + (layout.skeleton.joints[below].position - from) / steps;
        }
        if (child->place != BonePlace::Between) return {};
    }
}

/// A share of the way from the bone above to the middle of those below, as a wrist lies before its fingers.
std::optional<Vec3> placeBeforeChildren(const Layout& layout, const Preset& preset, int bone) {
    const int above = layout.jointOf(preset.bones[bone].parent);
    Box children;
    for (int joint = 0; joint < layout.skeleton.size(); ++joint)
        for (int below = layout.bones[joint]; below >= 0; below = preset.bones[below].parent) {
            if (preset.bones[below].parent == bone) children.extend(layout.skeleton.joints[joint].position);
            if (layout.jointOf(preset.bones[below].parent) >= 0) break;
        }
    if (above < 0 || children.isEmpty()) return {};
    const Vec3& from = layout.skeleton.joints[above].position;
    return from + preset.bones[bone].share * (children.center() - from);
}

/// Where a last bone ends: the head at the top of the mesh, any other a little on from its parent.
Vec3 tipOf(const Skeleton& skeleton, int last, const Scene& scene) {
    const Joint& joint = skeleton.joints[last];
    const Vec3 along = joint.orientation * Vec3::UnitY();
    const float before = joint.parent < 0 ? 0 : (joint.position - skeleton.joints[joint.parent].position).norm();
    float length = joint.role == "head" ? 0 : before * (joint.role.starts_with("ball") ? 0.5f : 0.9f);
    if (joint.role == "head")
        for (const Mesh& mesh : scene.meshes)
            for (const Vec3& point : mesh.positions) length = std::max(length, (point - joint.position).dot(along));
    return joint.position + along * (length > 0 ? length : 2 * before);
}

std::optional<Vec3> placeOf(const Layout& layout, const Preset& preset, int index, const Scene& scene) {
    const PresetBone& bone = preset.bones[index];
    const int parent = layout.jointOf(bone.parent), target = layout.jointOf(bone.target);
    const auto at = [&](int joint) { return layout.skeleton.joints[joint].position; };
    if (bone.place == BonePlace::Origin) return Vec3::Zero();
    if (bone.place == BonePlace::Between)
        return bone.share == 0 ? placeBetween(layout, preset, index) : placeBeforeChildren(layout, preset, index);
    if (bone.place == BonePlace::Tip && parent >= 0) return tipOf(layout.skeleton, parent, scene);
    if (bone.place == BonePlace::On && target >= 0) return at(target);
    if (bone.place == BonePlace::Toward && parent >= 0 && target >= 0)
        return at(parent) + bone.share * (at(target) - at(parent));
    return {};
}

/// A root goes to the origin, and an IK bone that a new rest pose has left behind goes back onto its hand or foot.
void moveIntoPlace(Layout& layout, int index, const PresetBone& bone) {
    Joint& joint = layout.skeleton.joints[index];
    if (bone.place == BonePlace::Origin) joint.position.setZero();
    const int target = layout.jointOf(bone.target);
    if (bone.place != BonePlace::On || target < 0 || joint.carriesWeight() ||
        joint.position.isApprox(layout.skeleton.joints[target].position, 1e-3f))
        return;
    joint.position = layout.skeleton.joints[target].position;
    layout.follows[index] = layout.follows[target];
}

} // namespace

int Layout::jointOf(int bone) const {
    const auto found = std::ranges::find(bones, bone);
    return bone < 0 || found == bones.end() ? -1 : static_cast<int>(found - bones.begin());
}

bool takesHumanoidBones(const Rig& rig) {
    return rig.kind == BodyKind::Humanoid || (rig.kind == BodyKind::Unknown && isHumanoid(rig.skeleton));
}

Layout matchedLayout(const Rig& rig, const Preset& preset) {
    Layout layout{rig.skeleton, {}, std::vector<int>(rig.skeleton.joints.size(), -1)};
    for (int joint = 0; joint < rig.skeleton.size(); ++joint) layout.follows.push_back(joint);
    const bool humanoid = takesHumanoidBones(rig);
    for (int index = 0; index < countOf(preset.bones); ++index) {
        const PresetBone& bone = preset.bones[index];
        if (!humanoid && bone.role != "root") continue;
        const int joint = bone.role.empty() ? rig.skeleton.find(bone.name) : rig.skeleton.findRole(bone.role);
        if (joint >= 0 && rig.skeleton.joints[joint].role == bone.role) layout.bones[joint] = index;
    }
    return layout;
}

Layout inPresetHierarchy(Layout layout, const Preset& preset, bool humanoid, std::vector<std::string>& dropped) {
    const auto removed = humanoid ? arrangeHumanoid(layout, preset) : arrangeCreature(layout);
    for (int joint = 0; joint < layout.skeleton.size(); ++joint)
        if (removed[joint] && layout.skeleton.joints[joint].role != "root")
            dropped.push_back(layout.skeleton.joints[joint].name);
    return sorted(layout, removed);
}

Layout withAddedBones(Layout layout, const Preset& preset, bool humanoid, const Scene& scene) {
    for (int index = 0; index < countOf(preset.bones); ++index) {
        const PresetBone& bone = preset.bones[index];
        if (!humanoid && bone.role != "root") continue;
        if (const int present = layout.jointOf(index); present >= 0) {
            moveIntoPlace(layout, present, bone);
            continue;
        }
        const auto position = placeOf(layout, preset, index, scene);
        if (!position) continue;
        const int leader =
            bone.place == BonePlace::On ? layout.jointOf(bone.target) : presentAncestor(layout, preset, index);
        layout.skeleton.joints.push_back({.name = bone.name,
                                          .position = *position,
                                          .kind = bone.place == BonePlace::Tip ? JointKind::End : JointKind::Control,
                                          .role = bone.role});
        layout.follows.push_back(leader < 0 ? -1 : layout.follows[leader]);
        layout.bones.push_back(index);
    }
    hangPresetBones(layout, preset);
    const int root = layout.jointOf(preset.findRole("root"));
    for (int joint = 0; joint < layout.skeleton.size(); ++joint)
        if (int& parent = layout.skeleton.joints[joint].parent;
            parent < 0 && joint != root && layout.skeleton.joints[joint].origin != stillOrigin)
            parent = root;
    return sorted(layout);
}

Layout sorted(const Layout& layout, const std::vector<bool>& removed) {
    Layout result;
    std::vector<int> newIndex(layout.bones.size(), -1);
    for (const int index : canonicalOrder(layout.skeleton)) {
        Joint joint = layout.skeleton.joints[index];
        if (joint.parent >= 0) joint.parent = newIndex[joint.parent];
        if (!removed.empty() && removed[index]) {
            newIndex[index] = joint.parent;
            continue;
        }
        newIndex[index] = result.skeleton.size();
        result.skeleton.joints.push_back(std::move(joint));
        result.follows.push_back(layout.follows[index]);
        result.bones.push_back(layout.bones[index]);
    }
    return result;
}

} // namespace marrow
