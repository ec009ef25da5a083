#include "training/skin/variants.h"

#include "core/animation/loose_joints.h"
#include "core/animation/range_of_motion.h"
#include "core/base/must.h"
#include "core/geometry/primitives.h"
#include "core/model/deform.h"
#include "core/model/scene_shape.h"
#include "core/rigging/skin/bones.h"

namespace marrow::skin {
namespace {

/// One block or capsule round a bone, about as thick as `radius`.
TriangleMesh machinePart(const Bone& bone, float radius, Random& random) {
    const float length = bone.length();
    const float from = radius * random.uniform(-0.6f, 0.1f),
                to = std::max(length + radius * random.uniform(-0.2f, 0.4f), from + 0.3f * radius);
    const Vec3 half = radius * Vec3{random.uniform(0.5f, 1.1f), 0, random.uniform(0.5f, 1.1f)};
    TriangleMesh part = random.chance(0.6f)
                            ? boxMesh({Vec3(0, from, 0) - half, Vec3(0, to, 0) + half}, 1 + random.below(4))
                            : capsuleMesh({0, 0.15f * length, 0}, {0, 0.85f * length, 0}, half.x(), half.z(), 10, 3);
    const Quat frame = frameAlong(bone.tail - bone.head, Vec3::UnitZ());
    for (Vec3& point : part.positions) point = bone.head + frame * point;
    return part;
}

} // namespace

Pose randomPose(const Skeleton& skeleton, Random& random, float share) {
    const auto ranges = jointRanges(skeleton);
    Pose pose(skeleton.size());
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        if (ranges[joint].empty()) continue;
        const Quat& extreme = random.pick(ranges[joint]);
        pose[joint].rotation = Quat::Identity().slerp(share * random.uniform(), extreme).normalized();
    }
    return withLooseJointsCarried(skeleton, carriersOf(skeleton), pose);
}

Rig reshaped(const Rig& rig, Random& random) {
    const Pose pose = randomPose(rig.skeleton, random, 0.6f);
    const Vec3 stretch{random.logUniform(0.7f, 1.4f), random.logUniform(0.7f, 1.4f), random.logUniform(0.7f, 1.4f)};
    TriangleMesh mesh = flattened(*rig.scene);
    mesh.positions =
        deformed(mesh.positions, *rig.weights, skinningTransforms(rig.skeleton, pose), Skinning::DualQuaternion);
    for (Vec3& point : mesh.positions) point = point.cwiseProduct(stretch);
    Skeleton skeleton = posed(rig.skeleton, pose);
    for (Joint& joint : skeleton.joints) {
        const Vec3 along = joint.orientation * Vec3::UnitY();
        joint.position = joint.position.cwiseProduct(stretch);
        joint.orientation = rotationBetween(along, along.cwiseProduct(stretch)) * joint.orientation;
    }
    return {.scene = std::make_shared<Scene>(sceneOf(mesh, "reshaped")), .skeleton = skeleton, .weights = rig.weights};
}

Rig thinned(const Rig& rig, Random& random) {
    const bool bareAxes = random.chance(0.5f);
    Skeleton kept;
    std::vector<int> newIndex;
    for (Joint joint : rig.skeleton.joints) {
        if (joint.parent >= 0) joint.parent = newIndex[joint.parent];
        if (bareAxes) joint.orientation = Quat::Identity();
        const bool dropped =
            joint.parent >= 0 && kept.joints[joint.parent].kind == JointKind::Deform && random.chance(0.12f);
        newIndex.push_back(dropped ? joint.parent : kept.size());
        if (!dropped) kept.joints.push_back(joint);
    }
    return {
        .scene = rig.scene, .skeleton = kept, .weights = std::make_shared<Weights>(remapped(*rig.weights, newIndex))};
}

Rig machineOf(const Rig& rig, Random& random) {
    const Shape shape = must(buildShape(*rig.scene));
    const auto points = flattened(*rig.scene).positions;
    TriangleMesh mesh;
    Weights weights(0, 1);
    for (const Bone& bone : inferBones(rig.skeleton, shape.volume, shape.longestSide())) {
        float radius = 0, count = 0;
        for (int vertex = 0; vertex < countOf(points); ++vertex) {
            if (rig.weights->of(vertex)[0].joint != bone.joint) continue;
            radius += (bone.nearestOnShaft(points[vertex]) - points[vertex]).norm();
            ++count;
        }
        if (count < 4) continue;
        append(mesh, machinePart(bone, radius / count, random));
        weights.influences.resize(mesh.positions.size(), {bone.joint, 1});
    }
    return {.scene = std::make_shared<Scene>(sceneOf(mesh, "machine")),
            .skeleton = rig.skeleton,
            .weights = std::make_shared<Weights>(weights)};
}

} // namespace marrow::skin
