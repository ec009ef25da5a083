#include "core/style/subject.h"

#include "core/freeform/stance.h"
#include "core/label/label.h"
#include "core/locate/orient.h"
#include "core/motion/retarget.h"
#include "core/skeleton/humanoid.h"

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

Result<Subject> prepareSubject(const Rig& rig, std::shared_ptr<const Shape> shape, neural::Device device,
                               const Progress& progress) {
    Subject subject{.rig = rig.skeleton.size() > 0 ? withRoles(rig, {.device = device}, progress.part(0, 0.1f)) : rig};
    BodyKind kind = subject.rig.kind;
    if (kind != BodyKind::Creature && isHumanoid(subject.rig.skeleton)) {
        kind = BodyKind::Humanoid;
        subject.upright = uprightByJoints(subject.rig.skeleton);
    } else {
        const auto built = shape ? shape : shapeOf(*rig.scene, progress.part(0.1f, 0.3f));
        if (!built) return built.error();
        shape = *built;
        const auto stance = standHumanoid(*shape, {}, {}, device);
        if (!stance) return stance.error();
        // The joints, where there are any, have a say in what it is.
        const float needed = kind == BodyKind::Humanoid ? 0.1f : kind == BodyKind::Creature ? 0.9f : 0.5f;
        kind = stance->likeness > needed ? BodyKind::Humanoid : BodyKind::Creature;
        subject.upright = kind == BodyKind::Humanoid ? stance->upright : standCreature(*shape);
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
    auto guide = findGuide(*subject.shape, kind, device, quiet);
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

Result<Rig> restyled(const Rig& rig, const Subject& subject, const Style& style, StyleOptions options,
                     const Progress& progress) {
    for (Pin& pin : pinsOf(rig.skeleton, subject)) options.pins.push_back(std::move(pin));
    auto styled = applyStyle(style, *subject.rig.scene, *subject.shape, subject.guide, options, progress);
    if (!styled) return styled.error();
    Rig result{.scene = rig.scene,
               .skeleton = transformed(std::move(styled->fit.skeleton), Affine(subject.upright.transpose())),
               .weights = std::make_shared<const Weights>(std::move(styled->weights)),
               .kind = style.kind,
               .placement = rig.placement};
    bool lost = rig.painted || !rig.correctives.empty();
    const Skeleton before = rig.clips.empty() ? Skeleton{} : withRoles(rig).skeleton;
    for (const auto& clip : rig.clips) {
        auto moved = retarget(*clip, before, result.skeleton);
        if (moved) result.clips.push_back(std::make_shared<const Clip>(std::move(*moved)));
        lost = lost || !moved;
    }
    if (lost)
        progress.warn(Message::tr("Painted weights, correctives or clips that belong to the earlier skeleton were "
                                  "dropped. Undo brings them back."));
    return result;
}

} // namespace marrow
