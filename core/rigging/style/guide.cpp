#include "core/rigging/style/guide.h"

#include "core/geometry/point_index.h"
#include "core/model/humanoid.h"
#include "core/rigging/style/warp.h"

#include <map>

namespace marrow {
namespace {

/// A limb's kind and side: "leg_front_02_l" and "leg_front_end_l" are both of {"leg_front", Left}.
using Limb = std::pair<std::string, Side>;

Limb limbOf(std::string_view role) {
    const Side side = sideOf(role);
    if (side != Side::Centre) role.remove_suffix(2);
    const size_t last = role.rfind('_');
    if (last != role.npos && (role.ends_with("_end") || role.find_first_not_of("0123456789", last + 1) == role.npos))
        role = role.substr(0, last);
    if (role == "thigh" || role == "calf" || role == "foot" || role == "ball") role = "leg";
    if (role == "upperarm" || role == "lowerarm" || role == "hand") role = "arm";
    if (role == "pelvis") role = "spine";
    return {std::string(role), side};
}

/// The neck is a limb of its own only if `other` has one too.
std::map<Limb, std::vector<int>> limbsOf(const Skeleton& skeleton, const Skeleton& other) {
    std::map<Limb, std::vector<int>> limbs;
    const bool necks = other.findRole("neck_01") >= 0;
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        Limb limb = limbOf(skeleton.joints[joint].role);
        if (limb.first == "neck" && !necks) limb.first = "spine";
        if (skeleton.joints[joint].kind != JointKind::Control) limbs[limb].push_back(joint);
    }
    return limbs;
}

/// What may stand in for a limb that the other body lacks.
std::vector<std::string> substitutes(const std::string& limb) {
    if (limb == "leg") return {"leg_back"};
    if (limb == "leg_back") return {"leg"};
    if (limb == "arm") return {"leg_front", "wing"};
    if (limb == "leg_front" || limb == "wing") return {"arm"};
    if (limb == "ear") return {"horn"};
    return {};
}

/// A limb as a line. The spine and the neck run on to the joint that follows them.
struct Polyline {
    std::vector<Vec3> points;
    std::vector<float> along{0}; ///< From 0 to 1.

    Polyline(const Skeleton& skeleton, const Limb& limb, const std::vector<int>& joints) {
        for (const int joint : joints) points.push_back(skeleton.joints[joint].position);
        const int neck = skeleton.findRole("neck_01"), next = neck > joints.back() ? neck : skeleton.findRole("head");
        if ((limb.first == "spine" || limb.first == "neck") && next >= 0)
            points.push_back(skeleton.joints[next].position);
        for (size_t i = 1; i < points.size(); ++i) along.push_back(along.back() + (points[i] - points[i - 1]).norm());
        for (float& length : along) length = length > 0 ? length / along.back() : 0;
    }

    [[nodiscard]] Vec3 at(float share) const {
        for (size_t i = 1; i < points.size(); ++i)
            if (along[i] > share)
                return points[i - 1] + (points[i] - points[i - 1]) * (share - along[i - 1]) / (along[i] - along[i - 1]);
        return points.back();
    }
};

void matchRoles(Skeleton& matched, const Skeleton& example, const Skeleton& target) {
    for (int index = 0; index < matched.size(); ++index) {
        Joint& joint = matched.joints[index];
        const int same = target.findRole(joint.role);
        if (same < 0) continue;
        joint.position = target.joints[same].position;
        joint.confidence =
            std::lerp(0.5f, 1.0f, std::min(example.joints[index].confidence, target.joints[same].confidence));
    }
}

void matchLimbs(Skeleton& matched, const Skeleton& example, const Skeleton& target) {
    const auto mine = limbsOf(example, target), theirs = limbsOf(target, example);
    for (const auto& [limb, joints] : mine) {
        auto other = theirs.find(limb);
        for (const std::string& name : substitutes(limb.first))
            if (other == theirs.end() && !mine.contains({name, limb.second})) other = theirs.find({name, limb.second});
        if (other == theirs.end()) continue;
        const Polyline from(example, limb, joints), to(target, other->first, other->second);
        for (size_t i = 0; i < joints.size(); ++i) {
            matched.joints[joints[i]].position = to.at(from.along[i]);
            // Where a limb ends is plain to see; where it begins and bends is not.
            matched.joints[joints[i]].confidence = example.joints[joints[i]].kind == JointKind::End ? 1 : 0.3f;
        }
    }
}

/// Hangs each unmatched joint from its parent, turned as the last matched bone is.
void guessTheRest(Skeleton& matched, const StyleBody& example, const Box& bounds) {
    const Box from = example.bounds();
    const float scale = bounds.diagonal().norm() / from.diagonal().norm();
    std::vector<Quat> turns(matched.joints.size(), Quat::Identity());
    for (int index = 0; index < matched.size(); ++index) {
        Joint& joint = matched.joints[index];
        const Vec3& original = example.guide.joints[index].position;
        if (joint.parent < 0 || matched.joints[joint.parent].kind == JointKind::Control) {
            if (joint.confidence <= guessed) joint.position = bounds.center() + scale * (original - from.center());
            continue;
        }
        const Vec3& parent = matched.joints[joint.parent].position;
        const Vec3 bone = original - example.guide.joints[joint.parent].position;
        if (joint.confidence <= guessed) {
            turns[index] = turns[joint.parent];
            joint.position = parent + turns[index] * (scale * bone);
        } else if (sideOf(joint.role) != Side::Centre) {
            turns[index] = rotationBetween(bone, joint.position - parent);
        }
    }
}

/// The mean distance from each surface to the other, over some of their samples.
float gapBetween(std::span<const Vec3> mine, std::span<const Vec3> theirs) {
    float gap = 0;
    for (const auto& [from, to] : {std::pair(mine, theirs), std::pair(theirs, mine)}) {
        const PointIndex index({to.begin(), to.end()});
        const auto some = from.first(std::min<size_t>(from.size(), 800)); // The first samples are spread evenly.
        for (const Vec3& point : some) gap += (to[index.nearest(point)] - point).norm() / countOf(some);
    }
    return gap;
}

/// Ways to stand one body on the floor of the other without posing it: by height, by width, and by the whole box.
std::vector<Affine> standings(const Box& from, const Box& to) {
    const auto underfoot = [](const Box& box) { return Vec3(box.center().x(), box.min().y(), box.center().z()); };
    const Vec3 ratios = to.sizes().cwiseQuotient(from.sizes());
    std::vector<Affine> ways;
    for (const Vec3& scales : {Vec3(Vec3::Constant(ratios.y())), Vec3(Vec3::Constant(ratios.x())), ratios})
        if (scales.allFinite() && scales.maxCoeff() < 2 * scales.minCoeff())
            ways.push_back(Eigen::Translation3f(underfoot(to)) * Eigen::Scaling(scales) *
                           Eigen::Translation3f(-underfoot(from)));
    return ways;
}

} // namespace

StyleBody matchedBody(const StyleBody& example, const Shape& shape, const Skeleton& guide) {
    StyleBody target = sampleBody(shape, matchedGuide(example, guide, shape.bounds));
    const auto skin = std::span(target.points).first(target.normals.size());
    const auto posedPoints = posedLike(example, target).moved(example.points, example.parts);
    float least = 1.1f * gapBetween(std::span(posedPoints).first(example.normals.size()), skin);
    std::optional<Affine> best;
    for (const Affine& way : standings(example.bounds(), target.bounds())) {
        std::vector<Vec3> points(example.normals.size());
        for (size_t point = 0; point < points.size(); ++point) points[point] = way * example.points[point];
        if (const float gap = gapBetween(points, skin); gap < least) least = gap, best = way;
    }
    if (!best) return target;

    bool changed = false;
    const float tolerance = 0.05f * target.size();
    for (int index = 0; index < target.guide.size(); ++index) {
        Joint& joint = target.guide.joints[index];
        const Vec3 unposed = *best * example.guide.joints[index].position;
        if ((joint.position - unposed).norm() < tolerance) continue;
        joint.position = unposed, joint.confidence = 0.2f;
        changed = true;
    }
    return changed ? sampleBody(shape, target.guide) : target;
}

Skeleton matchedGuide(const StyleBody& example, const Skeleton& target, const Box& bounds) {
    Skeleton matched = example.guide;
    for (Joint& joint : matched.joints) joint.confidence = guessed;
    if (isHumanoid(example.guide) && isHumanoid(target))
        matchRoles(matched, example.guide, target);
    else
        matchLimbs(matched, example.guide, target);
    guessTheRest(matched, example, bounds);
    return matched;
}

} // namespace marrow
