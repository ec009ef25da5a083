#include "core/rigging/label/label.h"

#include "core/model/humanoid.h"
#include "core/rigging/label/names.h"
#include "core/rigging/label/recognise.h"

namespace marrow {
namespace {

label::Recognised recognise(Networks& networks, const Rig& rig, const LabelOptions& options, const Progress& progress) {
    const label::Tree tree(rig);
    const auto names = options.useNames ? label::evidenceOfNames(tree) : label::Evidence(tree.joints.size());
    if (const auto found = label::humanoidRoles(tree, names); found && label::namesSettle(tree, names, *found))
        return {BodyKind::Humanoid, found->roles};
    const auto recognised = label::recogniseByNetwork(networks, tree, names);
    if (recognised) return *recognised;
    progress.warn(recognised.error().message);
    progress.warn(Message::tr("The joints were recognised by their names alone."));
    return label::recogniseByNames(tree, names);
}

/// A VRM states the roles of its body only. Its root and what hangs from it are found by their names.
void completeHumanoid(Rig& rig) {
    const label::Tree tree(rig);
    const auto at = [&](const char* role) { return tree.at(rig.skeleton.findRole(role)); };
    const Vec3 middle = (at("thigh_l") + at("thigh_r")) / 2, rising = at("head") - middle;
    const label::Facing facing{(at("thigh_l") - middle).normalized(), rising.normalized(), middle,
                               std::max(2.5f * rising.norm(), 1e-12f)};
    label::Roles roles;
    for (const Joint& joint : tree.joints) roles.push_back(joint.role);
    label::addRootRole(tree, rig.skeleton.findRole("pelvis"), roles);
    label::addAppendageRoles(tree, label::evidenceOfNames(tree), facing, roles);
    for (int joint = 0; joint < tree.size(); ++joint)
        if (rig.skeleton.findRole(roles[joint]) < 0) rig.skeleton.joints[joint].role = roles[joint];
    rig.kind = BodyKind::Humanoid;
}

} // namespace

Rig withRoles(Networks& networks, Rig rig, const LabelOptions& options, const Progress& progress) {
    auto& joints = rig.skeleton.joints;
    if (joints.empty()) return rig;
    if (options.keepRoles) {
        if (rig.kind == BodyKind::Unknown && isHumanoid(rig.skeleton)) completeHumanoid(rig);
        const bool anyRole = std::ranges::any_of(joints, [](const Joint& joint) { return !joint.role.empty(); });
        if (rig.kind != BodyKind::Unknown && anyRole) return rig;
    }
    const label::Recognised recognised = recognise(networks, rig, options, progress);
    for (size_t joint = 0; joint < joints.size(); ++joint) joints[joint].role = recognised.roles[joint];
    rig.kind = recognised.kind;
    return rig;
}

Rig withRole(Rig rig, int joint, const std::string& role) {
    for (Joint& other : rig.skeleton.joints)
        if (other.role == role) other.role.clear();
    rig.skeleton.joints[joint].role = role;
    if (isHumanoid(rig.skeleton)) rig.kind = BodyKind::Humanoid;
    if (rig.kind == BodyKind::Unknown) rig.kind = BodyKind::Creature;
    return rig;
}

} // namespace marrow
