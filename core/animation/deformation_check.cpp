#include "core/animation/deformation_check.h"

#include "core/animation/driven.h"
#include "core/animation/loose_joints.h"
#include "core/animation/range_of_motion.h"
#include "core/base/parallel.h"
#include "core/geometry/weld.h"
#include "core/model/twist.h"
#include "core/rigging/skin/bones.h"

namespace marrow {
namespace {

constexpr float brokenStretch = 5, brokenLoss = 0.8f, brokenCrack = 0.002f;

float stretchSeverity(float stretch) {
    return std::log(std::max(stretch, 1.0f)) / std::log(brokenStretch);
}

void lift(float& value, float to) {
    value = std::max(value, to);
}

/// The mesh under test, and the worst seen so far at each vertex.
struct Subject {
    const Rig& rig;
    TriangleMesh mesh;
    float size;
    std::vector<int> carriers;
    std::vector<std::pair<int, int>> seams; ///< Vertices that share a place but not their weights.
    std::vector<float> severities;
};

std::vector<std::pair<int, int>> weakSeams(const TriangleMesh& mesh, const Weights& weights) {
    const Welded welded = weld(mesh);
    std::vector<int> firstAt(welded.mesh.positions.size(), -1);
    std::vector<std::pair<int, int>> seams;
    for (int vertex = 0; vertex < countOf(mesh.positions); ++vertex) {
        int& first = firstAt[welded.vertexOf[vertex]];
        if (first < 0) first = vertex;
        if (!std::ranges::equal(weights.of(first), weights.of(vertex))) seams.emplace_back(first, vertex);
    }
    return seams;
}

/// The triangles that change shape when `joint` turns: all but those that stay put or turn with it as a whole.
std::vector<Triangle> bendingTriangles(const Subject& subject, int joint) {
    constexpr std::uint8_t stays = 1, turns = 2;
    const auto& joints = subject.rig.skeleton.joints;
    std::vector<std::uint8_t> ofJoint(joints.size());
    for (int other = 0; other < countOf(joints); ++other) {
        const int parent = joints[other].parent;
        ofJoint[other] = parent < 0 ? stays : ofJoint[parent];
        if (const int carrier = subject.carriers[other]; carrier >= 0)
            ofJoint[other] = descendsFrom(subject.rig.skeleton, carrier, joint) ? turns : stays;
        if (other == joint) ofJoint[other] = turns;
        if (joints[other].kind == JointKind::Twist && (parent == joint || parent == joints[joint].parent))
            ofJoint[other] = stays | turns;
    }
    std::vector<std::uint8_t> ofVertex(subject.mesh.positions.size());
    parallelFor(countOf(ofVertex), 32768, [&](int vertex) {
        for (const Influence& influence : subject.rig.weights->of(vertex))
            if (influence.weight > 0) ofVertex[vertex] |= ofJoint[influence.joint];
    });
    std::vector<Triangle> triangles;
    for (const Triangle& corners : subject.mesh.triangles)
        if ((ofVertex[corners[0]] | ofVertex[corners[1]] | ofVertex[corners[2]]) == (stays | turns))
            triangles.push_back(corners);
    return triangles;
}

/// Volumes are those of cones from the pivot, which the parts that stay put or turn as a whole do not change.
void measurePose(Subject& subject, const std::vector<Triangle>& triangles, const Pose& pose, JointFaults& faults) {
    const Rig& rig = subject.rig;
    const auto& rest = subject.mesh.positions;
    const auto moves = skinningTransforms(rig.skeleton, pose);
    const auto offsets = correctiveOffsets(rig, pose);
    const auto moved = [&](int vertex) {
        const Vec3 point = offsets.empty() ? rest[vertex] : rest[vertex] + offsets[vertex];
        Vec3 sum = Vec3::Zero();
        for (const auto& [joint, weight] : rig.weights->of(vertex)) sum += weight * (moves[joint] * point);
        return sum;
    };
    const Vec3& pivot = rig.skeleton.joints[faults.joint].position;
    const float slack = 0.003f * subject.size; // Keeps edges too short to see from counting.
    double lost = 0, flesh = 0;
    for (const Triangle& corners : triangles) {
        std::array<Vec3, 3> before, after;
        for (int corner = 0; corner < 3; ++corner) {
            before[corner] = rest[corners[corner]] - pivot;
            after[corner] = moved(corners[corner]) - pivot;
        }
        const float cone = before[0].dot(before[1].cross(before[2]));
        const float change = after[0].dot(after[1].cross(after[2])) - cone;
        flesh += std::abs(cone);
        lost -= cone < 0 ? -change : change;
        float stretch = 1;
        for (int corner = 0; corner < 3; ++corner) {
            const int next = (corner + 1) % 3;
            lift(stretch,
                 ((after[corner] - after[next]).norm() + slack) / ((before[corner] - before[next]).norm() + slack));
        }
        lift(faults.stretch, stretch);
        const auto girth = [&](const std::array<Vec3, 3>& at) { return (at[0] + at[1] + at[2]).norm() / 3 + slack; };
        const float severity = std::max(stretchSeverity(stretch), (1 - girth(after) / girth(before)) / brokenLoss);
        for (const int vertex : corners) lift(subject.severities[vertex], severity);
    }
    if (flesh > 0) lift(faults.lostVolume, static_cast<float>(std::min(lost / flesh, 1.0)));
    for (const auto& [a, b] : subject.seams) {
        const float gap = (moved(a) - moved(b)).norm();
        lift(faults.crack, gap);
        for (const int vertex : {a, b}) lift(subject.severities[vertex], gap / (brokenCrack * subject.size));
    }
}

void findFarInfluences(Subject& subject, const Shape& shape, std::vector<JointFaults>& faults) {
    const Skeleton& skeleton = subject.rig.skeleton;
    const auto bones = inferBones(skeleton, shape.volume, subject.size);
    std::vector<const Bone*> boneOf(skeleton.size());
    for (const Bone& bone : bones) boneOf[bone.joint] = &bone;
    for (int joint = 0; joint < skeleton.size(); ++joint)
        if (skeleton.joints[joint].kind == JointKind::Twist && skeleton.joints[joint].parent >= 0)
            boneOf[joint] = boneOf[skeleton.joints[joint].parent];
    const float margin = 0.08f * subject.size;
    for (int vertex = 0; vertex < countOf(subject.mesh.positions); ++vertex) {
        const Vec3& point = subject.mesh.positions[vertex];
        const auto distanceTo = [&](const Bone& bone) { return (bone.nearest(point) - point).norm(); };
        for (const auto& [joint, weight] : subject.rig.weights->of(vertex)) {
            if (weight < 0.05f || !boneOf[joint]) continue;
            const float beyond = distanceTo(*boneOf[joint]) - margin;
            if (beyond < 0 ||
                std::ranges::none_of(bones, [&](const Bone& other) { return 2.5f * distanceTo(other) < beyond; }))
                continue;
            ++faults[joint].farVertices;
            lift(faults[joint].severity, 0.4f + weight);
            lift(subject.severities[vertex], 0.4f + weight);
        }
    }
}

} // namespace

Result<DeformationCheck> checkDeformation(const Rig& rig, const Shape& shape, const Progress& progress) {
    if (!rig.weights)
        return Error{Problem::Unsuitable,
                     Message::tr("There are no weights to check. Rig or bind the character first.")};
    const Skeleton& skeleton = rig.skeleton;
    Subject subject{rig, flattened(*rig.scene), shape.longestSide(), carriersOf(skeleton)};
    subject.seams = weakSeams(subject.mesh, *rig.weights);
    subject.severities.resize(subject.mesh.positions.size());

    const auto ranges = jointRanges(skeleton);
    std::vector<JointFaults> faults(skeleton.size());
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        if (!progress.advance(static_cast<float>(joint) / static_cast<float>(skeleton.size()))) return cancelled();
        faults[joint].joint = joint;
        if (ranges[joint].empty()) continue;
        const auto triangles = bendingTriangles(subject, joint);
        for (const Quat& extreme : ranges[joint]) {
            Pose pose(skeleton.size());
            pose[joint].rotation = extreme;
            pose = withLooseJointsCarried(skeleton, subject.carriers, std::move(pose));
            measurePose(subject, triangles, withTwistDriven(skeleton, std::move(pose)), faults[joint]);
        }
    }
    findFarInfluences(subject, shape, faults);

    std::erase_if(faults, [&](const JointFaults& own) { return !skeleton.joints[own.joint].carriesWeight(); });
    for (JointFaults& own : faults)
        own.severity = std::min(1.0f, std::max({own.severity, stretchSeverity(own.stretch), own.lostVolume / brokenLoss,
                                                own.crack / (brokenCrack * subject.size)}));
    for (float& severity : subject.severities) severity = std::min(severity, 1.0f);
    return DeformationCheck{std::move(faults), std::move(subject.severities), webbingOf(rig)};
}

} // namespace marrow
