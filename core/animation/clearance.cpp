#include "core/animation/clearance.h"

#include "core/animation/body_axes.h"

namespace marrow {
namespace {

/// The joint whose flesh a joint's is: a twist joint, a metacarpal or a nameless link goes with the one above it.
int ownerOf(const Skeleton& skeleton, int joint) {
    const auto isPart = [](const Joint& each) {
        return each.parent >= 0 && (each.role.empty() || each.kind == JointKind::Twist);
    };
    while (isPart(skeleton.joints[joint])) joint = skeleton.joints[joint].parent;
    return joint;
}

/// Without what stands far out from the bone, such as wings or a brim, which would swell a hull past the body.
std::vector<Vec3> bulkOf(std::vector<Vec3> points, const Vec3& from, const Vec3& to) {
    std::vector<float> distances;
    for (const Vec3& point : points) distances.push_back(distanceToSegment(point, from, to));
    const auto usual = distances.begin() + countOf(distances) * 2 / 3;
    std::ranges::nth_element(distances, usual);
    std::erase_if(points, [&](const Vec3& point) { return distanceToSegment(point, from, to) > 1.7f * *usual; });
    return points;
}

} // namespace

Clearance::Clearance(const Rig& rig) : skin(skinPointsOf(rig)) {
    const Skeleton& skeleton = rig.skeleton;
    std::vector<std::vector<int>> flesh(skeleton.joints.size());
    for (int joint = 0; joint < skeleton.size(); ++joint)
        std::ranges::copy(skin.ofJoint[joint], std::back_inserter(flesh[ownerOf(skeleton, joint)]));

    const auto along = boneDirections(skeleton);
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        constexpr std::array<std::string_view, 6> parts{"pelvis", "spine", "neck", "head", "thigh", "calf"};
        if (flesh[joint].size() < 8 || std::ranges::count(parts, stemOf(skeleton.joints[joint].role)) == 0) continue;
        const Vec3& from = skeleton.joints[joint].position;
        std::vector<Vec3> points;
        float length = 0;
        for (const int point : flesh[joint]) {
            points.push_back(skin.places[point]);
            length += 1.5f * (points.back() - from).dot(along[joint]) / static_cast<float>(flesh[joint].size());
        }
        Hull hull{joint, from, from + std::max(length, 0.0f) * along[joint]};
        points = bulkOf(std::move(points), hull.from, hull.to);
        const Box box = boundsOf(points);
        hull.centre = box.center();
        hull.radius = box.diagonal().norm() / 2;
        hull.reach.setConstant(spreadDirections().rows(), -std::numeric_limits<float>::max());
        for (const Vec3& point : points) hull.reach = hull.reach.cwiseMax(spreadDirections().lazyProduct(point));
        hulls_.push_back(std::move(hull));
    }

    for (const int side : {0, 1}) {
        const int elbow = skeleton.findRole(side == 0 ? "lowerarm_l" : "lowerarm_r"),
                  wrist = skeleton.findRole(side == 0 ? "hand_l" : "hand_r");
        if (elbow < 0 || wrist < 0) continue;
        const Vec3 &from = skeleton.joints[elbow].position, &to = skeleton.joints[wrist].position;
        for (int joint = elbow; joint < skeleton.size(); ++joint) {
            if (!descendsFrom(skeleton, joint, elbow)) continue;
            for (const int point : skin.ofJoint[joint]) {
                const Vec3& place = skin.places[point];
                if (distanceToSegment(place, from, to) > 1.2f * (to - from).norm()) continue; // A sword, or a shield.
                (alongSegment(place, from, to) < 0.5f ? elbows : hands)[side].push_back(point);
            }
        }
        elbows[side] = skin.thinned(elbows[side], 16);
        hands[side] = skin.thinned(hands[side], 64);
    }
}

float Clearance::depthIn(const Hull& hull, const Vec3& point) {
    return (hull.reach - spreadDirections().lazyProduct(point)).minCoeff();
}

float Clearance::depth(std::span<const int> points, std::span<const Affine> moves) const {
    std::vector<Vec3> places;
    for (const int point : points) places.push_back(skin.at(point, moves));
    float deepest = -std::numeric_limits<float>::max();
    for (const Hull& hull : hulls_) {
        const Affine back = moves[hull.joint].inverse(Eigen::Isometry);
        for (const Vec3& place : places)
            if (const Vec3 bound = back * place; (bound - hull.centre).norm() < 1.1f * hull.radius)
                deepest = std::max(deepest, depthIn(hull, bound));
    }
    return deepest;
}

Vec3 Clearance::outward(const Vec3& place, std::span<const Affine> moves) const {
    Vec3 sum = Vec3::Zero();
    for (const Hull& hull : hulls_) {
        const Vec3 from = moves[hull.joint] * hull.from, to = moves[hull.joint] * hull.to;
        const Vec3 away = place - from - alongSegment(place, from, to) * (to - from);
        sum += away.normalized() * std::pow(away.norm() / hull.radius + 0.1f, -4.0f);
    }
    return sum.normalized();
}

} // namespace marrow
