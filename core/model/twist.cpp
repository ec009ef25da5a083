#include "core/model/twist.h"

#include "core/base/parallel.h"
#include "core/model/helpers.h"
#include "core/model/influences.h"

namespace marrow {
namespace {

/// A bone with Twist leaves.
struct TwistedBone {
    int joint = 0, next = 0;
    bool holdsBack = false;
    std::vector<std::pair<float, int>> stations; ///< Where along the bone each leaf, and the bone itself, rules.
};

/// The child at the bone's far end: the farthest that is not a twist joint or a control.
int nextJoint(const Skeleton& skeleton, const std::vector<int>& children) {
    int next = -1;
    float farthest = 0;
    for (const int child : children) {
        const Joint& joint = skeleton.joints[child];
        float distance = (joint.position - skeleton.joints[joint.parent].position).norm();
        if (joint.kind == JointKind::Control || joint.role.empty()) distance *= 0.25f;
        if (joint.kind == JointKind::Twist || distance <= farthest) continue;
        next = child;
        farthest = distance;
    }
    return next;
}

bool startsLimb(const Joint& joint) {
    return joint.role.starts_with("upperarm") || joint.role.starts_with("thigh");
}

std::vector<TwistedBone> twistedBones(const Skeleton& skeleton) {
    const auto& joints = skeleton.joints;
    if (std::ranges::find(joints, JointKind::Twist, &Joint::kind) == joints.end()) return {};
    const auto children = childLists(skeleton);
    std::vector<TwistedBone> bones;
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        TwistedBone bone{joint, nextJoint(skeleton, children[joint]), startsLimb(joints[joint])};
        if (bone.next < 0) continue;
        for (const int child : children[joint])
            if (isTwistJoint(joints[child]))
                bone.stations.emplace_back(
                    alongSegment(joints[child].position, joints[joint].position, joints[bone.next].position), child);
        if (bone.stations.empty()) continue;
        bone.stations.emplace_back(bone.holdsBack ? 1.0f : 0.0f, joint);
        std::ranges::sort(bone.stations);
        bones.push_back(std::move(bone));
    }
    return bones;
}

/// The part of a joint's turn that is about `axis`, which is in model space, from -pi to pi.
float rollOf(const Joint& joint, const Quat& rotation, const Vec3& axis) {
    const float sine = (joint.orientation * rotation.vec()).dot(axis);
    return 2 * std::atan2(rotation.w() < 0 ? -sine : sine, std::abs(rotation.w()));
}

void deal(const Skeleton& skeleton, const TwistedBone& bone, const Vec3& point, float weight,
          std::vector<Influence>& row) {
    const float along = alongSegment(point, skeleton.joints[bone.joint].position, skeleton.joints[bone.next].position);
    const auto after = std::ranges::upper_bound(bone.stations, along, {}, &std::pair<float, int>::first);
    if (after == bone.stations.begin() || after == bone.stations.end()) {
        row.push_back({(after == bone.stations.end() ? bone.stations.back() : *after).second, weight});
        return;
    }
    const auto before = after - 1;
    const float share = (along - before->first) / (after->first - before->first);
    row.push_back({before->second, weight * (1 - share)});
    row.push_back({after->second, weight * share});
}

} // namespace

Skeleton withTwistJoints(Skeleton skeleton, int perBone) {
    const auto children = childLists(skeleton);
    for (const std::string side : {"_l", "_r"}) {
        for (const std::string part : {"upperarm", "lowerarm", "thigh", "calf"}) {
            const int parent = skeleton.findRole(part + side);
            if (parent < 0 || !skeleton.joints[parent].carriesWeight()) continue;
            const int next = nextJoint(skeleton, children[parent]);
            const auto isTwist = [&](int child) { return isTwistJoint(skeleton.joints[child]); };
            if (next < 0 || std::ranges::any_of(children[parent], isTwist)) continue;
            const Joint bone = skeleton.joints[parent];
            for (int number = 1; number <= perBone; ++number) {
                const float share = static_cast<float>(number) / static_cast<float>(perBone + 1);
                const Vec3 span = skeleton.joints[next].position - bone.position;
                std::string role = part;
                role.append("_twist_0").append(std::to_string(number)).append(side);
                std::string name = role;
                while (skeleton.find(name) >= 0) name += '_';
                skeleton.joints.push_back({name, parent, bone.position + (startsLimb(bone) ? share : 1 - share) * span,
                                           bone.orientation, JointKind::Twist, role});
            }
        }
    }
    return skeleton;
}

Weights withTwistShares(const Weights& weights, std::span<const Vec3> positions, const Skeleton& skeleton) {
    const auto bones = twistedBones(skeleton);
    if (bones.empty()) return weights;
    std::vector<const TwistedBone*> boneOf(skeleton.size());
    for (const TwistedBone& bone : bones)
        for (const auto& station : bone.stations) boneOf[station.second] = &bone;
    Weights result(weights.vertexCount(), weights.slots);
    parallelBlocks(weights.vertexCount(), 4096, [&](int begin, int end) {
        std::vector<Influence> row;
        for (int vertex = begin; vertex < end; ++vertex) {
            row.clear();
            for (const Influence& influence : weights.of(vertex)) {
                if (const TwistedBone* bone = boneOf[influence.joint])
                    deal(skeleton, *bone, positions[vertex], influence.weight, row);
                else
                    row.push_back(influence);
            }
            setFading(result, vertex, row);
        }
    });
    return result;
}

Pose withTwistDriven(const Skeleton& skeleton, Pose pose) {
    for (const TwistedBone& bone : twistedBones(skeleton)) {
        pose.resize(skeleton.size());
        const Vec3 axis = (skeleton.joints[bone.next].position - skeleton.joints[bone.joint].position).normalized();
        const int driver = bone.holdsBack ? bone.joint : bone.next;
        const float roll = rollOf(skeleton.joints[driver], pose[driver].rotation, axis);
        for (const auto& [along, joint] : bone.stations)
            if (joint != bone.joint)
                pose[joint] = {turn(skeleton.joints[joint].orientation.conjugate() * axis,
                                    roll * (bone.holdsBack ? along - 1 : along))};
    }
    return withHelpersDriven(skeleton, std::move(pose));
}

Pose withTwistSwell(const Skeleton& skeleton, Pose pose) {
    for (const TwistedBone& bone : twistedBones(skeleton)) {
        const Vec3 axis = (skeleton.joints[bone.next].position - skeleton.joints[bone.joint].position).normalized();
        const int driver = bone.holdsBack ? bone.joint : bone.next;
        const float step =
            rollOf(skeleton.joints[driver], pose[driver].rotation, axis) / static_cast<float>(bone.stations.size());
        const float swell = 1 / std::sqrt(std::cos(step / 2)) - 1;
        for (const auto& [along, joint] : bone.stations)
            if (joint != bone.joint && swell > 1e-3f)
                pose[joint].scale +=
                    swell * (Vec3::Ones() - (skeleton.joints[joint].orientation.conjugate() * axis).cwiseAbs2());
    }
    return pose;
}

} // namespace marrow
