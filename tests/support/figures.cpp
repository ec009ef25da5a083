#include "tests/support/figures.h"

#include "core/geometry/primitives.h"
#include "core/model/humanoid.h"

namespace marrow {
namespace {

float radiusAt(const std::string& role) {
    static const std::vector<std::pair<std::string, float>> radii = {
        {"pelvis", 0.12f},   {"spine", 0.115f},   {"neck", 0.05f},  {"clavicle", 0.05f},
        {"upperarm", 0.05f}, {"lowerarm", 0.04f}, {"hand", 0.026f}, {"thigh", 0.08f},
        {"calf", 0.058f},    {"foot", 0.042f},    {"ball", 0.025f}, {"head", 0.05f}};
    for (const auto& [prefix, radius] : radii)
        if (role.starts_with(prefix)) return radius;
    return 0.0095f;
}

} // namespace

Figure capsuleHumanoid(float armDropDegrees) {
    const Skeleton skeleton = posed(standardHumanoid(), humanoidRestPose(standardHumanoid(), armDropDegrees));
    TriangleMesh mesh;
    for (const Joint& joint : skeleton.joints) {
        if (joint.parent <= 0) continue;
        const Joint& parent = skeleton.joints[joint.parent];
        const float near = radiusAt(parent.role), far = radiusAt(joint.role);
        if (joint.role == "head_end")
            append(mesh, capsuleMesh(parent.position + Vec3(0, 0.03f, 0.015f), joint.position - Vec3(0, 0.085f, 0),
                                     0.075f, 0.085f, 16, 2));
        else
            append(mesh,
                   capsuleMesh(parent.position, joint.position, near, far, far < 0.01f ? 8 : 16, far < 0.01f ? 2 : 8));
    }
    return {sceneOf(mesh, "figure"), skeleton};
}

Figure straightArm() {
    Skeleton skeleton;
    const Quat frame = frameAlong(Vec3::UnitX(), Vec3::UnitZ());
    skeleton.joints = {{"upper", -1, {0, 0, 0}, frame},
                       {"lower", 0, {0.3f, 0, 0}, frame},
                       {"end", 1, {0.6f, 0, 0}, frame, JointKind::End}};
    return {sceneOf(capsuleMesh({0, 0, 0}, {0.6f, 0, 0}, 0.05f, 0.05f, 16, 40), "arm"), skeleton};
}

} // namespace marrow
