#include "tests/skin/bodies.h"

#include "core/animation/body_axes.h"
#include "core/animation/driven.h"
#include "core/geometry/primitives.h"
#include "core/model/deform.h"
#include "core/model/humanoid.h"
#include "core/model/influences.h"
#include "core/model/scene_shape.h"
#include "core/model/twist.h"
#include "tests/support/networks.h"

#include <QtCore/qglobal.h>
#include <map>

namespace marrow {
namespace {

struct Limb {
    Vec3 from, to;
    float radius;
};

TriangleMesh unionOf(const std::vector<Limb>& limbs, float cell) {
    Box box;
    for (const Limb& limb : limbs)
        for (const Vec3& end : {limb.from, limb.to})
            box.extend(end + Vec3::Constant(limb.radius + 2 * cell))
                .extend(end - Vec3::Constant(limb.radius + 2 * cell));
    return isosurface(
        [&](const Vec3& point) {
            float least = 1;
            for (const Limb& limb : limbs)
                least = std::min(least, distanceToSegment(point, limb.from, limb.to) - limb.radius);
            return least;
        },
        box, cell);
}

} // namespace

Figure smoothHumanoid(float armDropDegrees) {
    static const std::map<std::string_view, float> radii{
        {"pelvis", 0.12f},    {"spine", 0.12f},     {"neck", 0.05f},     {"head", 0.08f},
        {"clavicle", 0.055f}, {"upperarm", 0.048f}, {"lowerarm", 0.04f}, {"hand", 0.032f},
        {"thigh", 0.075f},    {"calf", 0.055f},     {"foot", 0.04f},     {"ball", 0.03f}};
    const Skeleton whole = posed(standardHumanoid(), humanoidRestPose(standardHumanoid(), armDropDegrees));
    Skeleton skeleton;
    std::vector<Limb> limbs;
    for (Joint joint : whole.joints) {
        const bool knuckle = joint.role.starts_with("middle_01");
        if (joint.parent >= 0 && !knuckle && !radii.contains(stemOf(joint.role))) continue;
        if (knuckle) joint.kind = JointKind::End;
        if (joint.parent >= 0) joint.parent = skeleton.find(whole.joints[joint.parent].name);
        if (joint.parent > 0) {
            const Joint& parent = skeleton.joints[joint.parent];
            const float own = radii.at(stemOf(parent.role));
            const bool fork = sideOf(parent.role) != sideOf(joint.role) || joint.role == "neck_01";
            limbs.push_back({parent.position, joint.position, fork ? std::min(own, 0.075f) : own});
        }
        skeleton.joints.push_back(joint);
    }
    return {sceneOf(unionOf(limbs, 0.02f), "body"), skeleton};
}

Figure narrowHand() {
    Skeleton skeleton{{{"palm", -1, {0, 0, 0}}}};
    std::vector<Limb> limbs;
    for (int finger = 0; finger < 3; ++finger) {
        const std::string name(1, static_cast<char>('a' + finger));
        const float z = 0.02f * static_cast<float>(finger - 1);
        const int first = skeleton.size();
        skeleton.joints.push_back({name + "1", 0, {0.08f, 0, z}});
        skeleton.joints.push_back({name + "2", first, {0.125f, 0, z}});
        skeleton.joints.push_back({name + "3", first + 1, {0.17f, 0, z}, Quat::Identity(), JointKind::End});
        limbs.push_back({{0, 0, 0.7f * z}, {0.07f, 0, z}, 0.014f});
        limbs.push_back({{0.07f, 0, z}, {0.165f, 0, z}, 0.008f});
    }
    return {sceneOf(unionOf(limbs, 0.0025f), "hand"), skeleton};
}

TriangleMesh skirtMesh(float top, float bottom, float topRadius, float bottomRadius) {
    constexpr int sides = 48, rings = 16;
    TriangleMesh mesh;
    for (int ring = 0; ring <= rings; ++ring) {
        const float down = static_cast<float>(ring) / rings, radius = std::lerp(topRadius, bottomRadius, down);
        for (int side = 0; side < sides; ++side) {
            const float angle = 2 * pi * static_cast<float>(side) / sides;
            mesh.positions.emplace_back(radius * std::sin(angle), std::lerp(top, bottom, down),
                                        0.8f * radius * std::cos(angle));
            const int own = ring * sides + side, next = ring * sides + (side + 1) % sides;
            if (ring < rings)
                mesh.triangles.insert(mesh.triangles.end(),
                                      {{own, own + sides, next}, {next, own + sides, next + sides}});
        }
    }
    return mesh;
}

int wear(Figure& figure, const TriangleMesh& piece) {
    const int first = vertexCount(figure.scene);
    figure.scene.meshes.push_back(sceneOf(piece, "piece").meshes[0]);
    return first;
}

Rig bound(const Figure& figure, const SkinOptions& options) {
    const auto shape = buildShape(figure.scene, {.maxCells = 300'000});
    const auto weights = shape ? bindSkin(networks, figure.scene, *shape, figure.skeleton, options) : shape.error();
    if (!weights) qFatal("%s", weights.error().message.text().c_str());
    return {std::make_shared<Scene>(figure.scene), figure.skeleton, std::make_shared<Weights>(*weights)};
}

std::vector<Vec3> positionsOf(const Rig& rig) {
    return flattened(*rig.scene).positions;
}

std::vector<Vec3> posedPositions(const Rig& rig, const Pose& pose) {
    auto points = positionsOf(rig);
    const auto offsets = correctiveOffsets(rig, pose);
    for (size_t vertex = 0; vertex < offsets.size(); ++vertex) points[vertex] += offsets[vertex];
    return deformed(points, *rig.weights, skinningTransforms(rig.skeleton, withTwistDriven(rig.skeleton, pose)));
}

Pose turned(const Skeleton& skeleton, std::string_view joint, const Vec3& axis, float degrees) {
    Pose pose(skeleton.size());
    pose.at(skeleton.find(joint)).rotation = turnOf(skeleton.joints[skeleton.find(joint)], axis, degrees);
    return pose;
}

float mostWeight(const Rig& rig, std::string_view prefix, const Box& region) {
    const auto points = positionsOf(rig);
    float most = std::numeric_limits<float>::quiet_NaN();
    for (int vertex = 0; vertex < countOf(points); ++vertex) {
        if (!region.contains(points[vertex])) continue;
        float sum = 0;
        for (const auto& [joint, weight] : rig.weights->of(vertex))
            sum += rig.skeleton.joints[joint].name.starts_with(prefix) ? weight : 0;
        most = std::fmax(most, sum);
    }
    return most;
}

float steepestStep(const Rig& rig) {
    float steepest = 0;
    for (const Triangle& corners : flattened(*rig.scene).triangles)
        for (int corner = 0; corner < 3; ++corner)
            steepest = std::max(
                steepest, weightDistance(rig.weights->of(corners[corner]), rig.weights->of(corners[(corner + 1) % 3])));
    return steepest;
}

} // namespace marrow
