#include "core/rigging/style/warp.h"

#include "core/model/deform.h"

#include <cmath>

namespace marrow {
namespace {

/// The rotation that best takes the bone's children to their new directions, and otherwise keeps its parent's.
Quat boneTurn(const Skeleton& from, const Skeleton& to, int joint, const std::vector<int>& children,
              const Quat& inherited) {
    const auto offset = [&](const Skeleton& skeleton, int child) -> Vec3 {
        return skeleton.joints[child].position - skeleton.joints[joint].position;
    };
    if (children.size() == 1)
        return rotationBetween(inherited * offset(from, children[0]), offset(to, children[0])) * inherited;
    Mat3 sum = 0.03f * inherited.toRotationMatrix();
    for (const int child : children)
        sum += offset(to, child).normalized() * offset(from, child).normalized().transpose();
    return Quat(nearestRotation(sum));
}

float totalLength(const Skeleton& guide) {
    float length = 0;
    for (const Joint& joint : guide.joints)
        if (joint.parent >= 0 && guide.joints[joint.parent].carriesWeight())
            length += (joint.position - guide.joints[joint.parent].position).norm();
    return length;
}

/// From each joint to the mean of its children.
std::vector<Vec3> boneVectors(const Skeleton& guide, const std::vector<std::vector<int>>& children) {
    std::vector<Vec3> bones(guide.joints.size(), Vec3::Zero());
    for (int joint = 0; joint < guide.size(); ++joint)
        for (const int child : children[joint])
            bones[joint] += (guide.joints[child].position - guide.joints[joint].position) / countOf(children[joint]);
    return bones;
}

/// The mean distance of each bone's surface from it, or 0 if it has too little.
std::vector<float> thicknesses(const StyleBody& body, const std::vector<Vec3>& bones) {
    std::vector<float> sums(bones.size()), counts(bones.size());
    for (int point = 0; point < countOf(body.normals); ++point) {
        for (const auto& [joint, weight] : body.parts.of(point)) {
            const Vec3& start = body.guide.joints[joint].position;
            sums[joint] += weight * distanceToSegment(body.points[point], start, start + bones[joint]);
            counts[joint] += weight;
        }
    }
    for (size_t joint = 0; joint < sums.size(); ++joint)
        sums[joint] = counts[joint] > 4 ? sums[joint] / counts[joint] : 0;
    return sums;
}

} // namespace

std::vector<Vec3> Warp::moved(std::span<const Vec3> points, const Weights& parts) const {
    return deformed(points, parts, maps);
}

Warp posedLike(const StyleBody& example, const StyleBody& target) {
    const Skeleton &from = example.guide, &to = target.guide;
    const auto children = childLists(from);
    const auto fromBones = boneVectors(from, children), toBones = boneVectors(to, children);
    const auto fromThickness = thicknesses(example, fromBones), toThickness = thicknesses(target, toBones);
    const float fromLength = totalLength(from), toLength = totalLength(to);

    Warp warp{.scale = fromLength > 0 && toLength > 0 ? toLength / fromLength : target.size() / example.size()};
    const auto ratio = [&](float after, float before) {
        return after > 0 && before > 0 ? std::clamp(after / before, warp.scale / 4, warp.scale * 4) : warp.scale;
    };
    for (int index = 0; index < from.size(); ++index) {
        const Joint& joint = from.joints[index];
        Quat turned = joint.parent < 0 ? Quat::Identity() : warp.turns[joint.parent];
        if (joint.carriesWeight()) turned = boneTurn(from, to, index, children[index], turned);
        // Both stand upright, so a slight turn of the trunk or the head is the guides' error.
        if (sideOf(joint.role) == Side::Centre && turned.angularDistance(Quat::Identity()) < radians(15))
            turned.setIdentity();

        const float across = ratio(toThickness[index], fromThickness[index]);
        const float along =
            children[index].size() == 1 ? ratio(toBones[index].norm(), fromBones[index].norm()) : across;
        const Vec3 axis = fromBones[index].normalized();
        Affine map = Affine::Identity();
        map.linear() = turned * (across * Mat3::Identity() + (along - across) * axis * axis.transpose());
        map.translation() = to.joints[index].position - map.linear() * joint.position;
        warp.maps.push_back(map);
        warp.turns.push_back(turned);
    }
    return warp;
}

} // namespace marrow
