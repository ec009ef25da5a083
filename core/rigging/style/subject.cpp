#include "core/rigging/style/subject.h"

#include "core/model/humanoid.h"
#include "core/model/scene_shape.h"
#include "core/rigging/creature/stance.h"
#include "core/rigging/humanoid/orient.h"
#include "core/rigging/label/label.h"

namespace marrow {
namespace {

/// A humanoid's own skeleton says more surely than its mesh which way it faces.
Mat3 uprightByJoints(const Skeleton& skeleton) {
    const auto at = [&](const char* role) { return skeleton.joints[skeleton.findRole(role)].position; };
    const Vec3 up = snapped(at("head") - (at("calf_l") + at("calf_r")) / 2, 15);
    const Vec3 left = snapped(at("upperarm_l") - at("upperarm_r") + at("thigh_l") - at("thigh_r"), 15);
    const Vec3 forward = left.cross(up).normalized();
    Mat3 upright;
    upright << up.cross(forward).transpose(), up.transpose(), forward.transpose();
    return upright.isUnitary(1e-3f) ? upright : Mat3::Identity();
}

Result<std::shared_ptr<const Shape>> shapeOf(const Scene& scene, const Progress& progress) {
    auto shape = buildShape(scene, {}, progress);
    if (!shape) return shape.error();
    return std::make_shared<const Shape>(std::move(*shape));
}

} // namespace

Result<Subject> prepareSubject(Networks& networks, const Rig& rig, std::shared_ptr<const Shape> shape,
                               const Progress& progress) {
    Subject subject{.rig = rig.skeleton.size() > 0 ? withRoles(networks, rig, {}, progress.part(0, 0.1f)) : rig};
    BodyKind kind = subject.rig.kind;
    if (kind != BodyKind::Creature && isHumanoid(subject.rig.skeleton)) {
        kind = BodyKind::Humanoid;
        subject.upright = uprightByJoints(subject.rig.skeleton);
    } else {
        const auto built = shape ? shape : shapeOf(*rig.scene, progress.part(0.1f, 0.3f));
        if (!built) return built.error();
        shape = *built;
        const auto stance = standHumanoid(networks, *shape, {}, {});
        if (!stance) return stance.error();
        // The joints, where there are any, have a say in what it is.
        const float needed = kind == BodyKind::Humanoid ? 0.1f : kind == BodyKind::Creature ? 0.9f : 0.5f;
        kind = stance->likeness > needed ? BodyKind::Humanoid : BodyKind::Creature;
        subject.upright = kind == BodyKind::Humanoid ? stance->upright : standCreature(networks, *shape);
    }
    if (!subject.upright.isIdentity(1e-6f)) {
        subject.rig = transformed(subject.rig, Affine(subject.upright));
        shape = nullptr;
    }
    const auto built = shape ? shape : shapeOf(*subject.rig.scene, progress.part(0.5f, 0.7f));
    if (!built) return built.error();
    subject.shape = *built;
    // The guide's warnings, such as of missing fingers, are about joints that the user never gets.
    const Progress quiet({.advanced = [rest = progress.part(0.7f, 1)](float done) { return rest.advance(done); }});
    auto guide = findGuide(networks, *subject.shape, kind, quiet);
    if (!guide) return guide.error();
    subject.guide = std::move(*guide);
    return subject;
}

std::vector<Pin> pinsOf(const Skeleton& skeleton, const Subject& subject) {
    std::vector<Pin> pins;
    for (const Joint& joint : skeleton.joints)
        if (joint.pinned)
            pins.push_back({joint.role.empty() ? joint.name : joint.role, subject.upright * joint.position});
    return pins;
}

} // namespace marrow
