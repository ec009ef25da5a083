#include "tests/style/examples.h"

#include "core/base/random.h"
#include "core/geometry/primitives.h"
#include "core/model/humanoid.h"
#include "core/model/scene_shape.h"
#include "tests/support/networks.h"

namespace marrow {
namespace {

StudioCharacter characterOf(const Scene& scene, const Skeleton& skeleton, const Skeleton& guide) {
    StudioCharacter character{.rig = {.scene = std::make_shared<Scene>(scene), .skeleton = skeleton}, .guide = guide};
    character.shape = *buildShape(scene, {.maxCells = 400'000});
    character.rig.weights =
        std::make_shared<Weights>(*bindSkin(networks, scene, character.shape, skeleton, {.method = SkinMethod::Heat}));
    return character;
}

Skeleton studioSkeleton(Skeleton skeleton) {
    const auto at = [&](const std::string& role) -> Joint& { return skeleton.joints[skeleton.findRole(role)]; };
    for (const std::string side : {"_l", "_r"}) {
        at("calf" + side).position += Vec3(0, 0.05f, 0.02f);
        at("lowerarm" + side).position += 0.15f * (at("upperarm" + side).position - at("lowerarm" + side).position);
    }
    orientHumanoid(skeleton);
    for (Joint& joint : skeleton.joints) {
        joint.name = "Studio:" + joint.name;
        joint.orientation = joint.orientation * turn(Vec3::UnitZ(), pi / 2);
    }
    const auto add = [&](const char* name, const char* parent, const Vec3& position, JointKind kind) {
        const Quat orientation = at(parent).orientation;
        skeleton.joints.push_back({name, skeleton.findRole(parent), position, orientation, kind});
    };
    add("twist", "lowerarm_l", 0.3f * at("lowerarm_l").position + 0.7f * at("hand_l").position, JointKind::Twist);
    add("ik foot", "root", Vec3(at("foot_l").position), JointKind::Control);
    add("pole", "root", at("calf_l").position + Vec3(0, 0, 0.6f), JointKind::Control);
    add("prop", "hand_r", at("hand_r").frame() * Vec3(0.08f, 0, 0.05f), JointKind::Control);
    return skeleton;
}

void addChain(Skeleton& skeleton, const std::string& stem, const std::string& side, int parent, const Vec3& from,
              const Vec3& knee, const Vec3& to, int joints) {
    for (int joint = 0; joint <= joints; ++joint) {
        const Vec3 position = joint == 0 ? from : Vec3(to - (to - knee) * (joints - joint) / std::max(joints - 1, 1));
        const std::string role = stem + (joint == joints ? "_end" : "_0" + std::to_string(joint + 1)) + side;
        skeleton.joints.push_back({role, parent, position,
                                   frameAlong(joint == 0 ? knee - from : to - knee, Vec3::UnitX()),
                                   joint == joints ? JointKind::End : JointKind::Deform, role});
        parent = skeleton.size() - 1;
    }
}

} // namespace

StudioCharacter studioHumanoid(float armDropDegrees, float guideError, const Affine& placement) {
    const Figure figure = capsuleHumanoid(armDropDegrees);
    Skeleton guide = figure.skeleton;
    Random random(static_cast<int>(armDropDegrees));
    for (Joint& joint : guide.joints) {
        const bool inHand = descendsFrom(guide, joint.parent, guide.findRole("hand_l")) ||
                            descendsFrom(guide, joint.parent, guide.findRole("hand_r"));
        joint.position += random.normal3(inHand ? guideError / 4 : guideError);
    }
    return characterOf(transformed(figure.scene, placement), transformed(studioSkeleton(figure.skeleton), placement),
                       transformed(guide, placement));
}

StudioCharacter studioQuadruped(const QuadrupedBuild& build) {
    const float legLength = build.legLength;
    const int guideJoints = build.guideJoints;
    const Vec3 hips(0, legLength, -0.4f), chest(0, legLength, 0.4f), head = chest + Vec3(0, build.neckRise, 0.25f);
    TriangleMesh mesh = capsuleMesh(hips, chest, 0.16f, 0.17f);
    append(mesh, capsuleMesh(chest, head, 0.1f, 0.07f));
    std::array<Skeleton, 2> skeletons;
    for (Skeleton& skeleton : skeletons)
        skeleton.joints = {{"pelvis", -1, hips}, {"spine_01", 0, (hips + chest) / 2}, {"neck_01", 1, chest}};
    const auto limb = [&](const char* stem, const char* side, int parent, const Vec3& from, const Vec3& span,
                          int joints) {
        const bool bent = build.knee && span.y() < 0;
        const auto knee = [&](int count) -> Vec3 {
            return from + (bent ? Vec3(*build.knee * span + Vec3(0, 0, 0.07f)) : Vec3(span / count));
        };
        if (bent) append(mesh, capsuleMesh(from, knee(2), 0.06f, 0.06f));
        append(mesh, capsuleMesh(bent ? knee(2) : from, from + span, 0.06f, 0.04f));
        addChain(skeletons[0], stem, side, parent, from, knee(2), from + span, std::min(joints, 2));
        addChain(skeletons[1], stem, side, parent, from, knee(joints), from + span, joints);
    };
    limb("head", "", 2, head, {0, 0, 0.2f}, 1);
    limb("tail", "", 0, hips - Vec3(0, 0, 0.1f), {0, 0.1f, -0.4f}, guideJoints);
    for (const auto& [side, x] : {std::pair("_l", 0.11f), std::pair("_r", -0.11f)}) {
        limb("leg_back", side, 0, hips + Vec3(x, 0, 0), {0, -legLength, 0}, guideJoints);
        limb("leg_front", side, 1, chest + Vec3(x, 0, 0), {0, -legLength, 0}, guideJoints);
        if (build.winged) limb("wing", side, 1, {x, legLength + 0.08f, 0.15f}, {6 * x, 0.3f, 0}, guideJoints);
    }
    for (Joint& joint : skeletons[1].joints) joint.role = joint.name == "head_01" ? "head" : joint.name;
    return characterOf(sceneOf(mesh, "quadruped"), skeletons[0], skeletons[1]);
}

} // namespace marrow
