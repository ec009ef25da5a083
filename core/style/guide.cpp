#include "core/style/guide.h"

#include "core/skeleton/humanoid.h"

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
    if (role == "pelvis" || role == "neck") role = "spine";
    return {std::string(role), side};
}

std::map<Limb, std::vector<int>> limbsOf(const Skeleton& skeleton) {
    std::map<Limb, std::vector<int>> limbs;
    for (int joint = 0; joint < skeleton.size(); ++joint)
        if (skeleton.joints[joint].kind != JointKind::Control)
            limbs[limbOf(skeleton.joints[joint].role)].push_back(joint);
    return limbs;
}

/// What may stand in for a limb that the other body lacks.
std::vector<std::string> substitutes(const std::string& limb) {
    if (limb == "leg") return {"leg_back"};
    if (limb == "leg_back") return {"leg"};
    if (limb == "arm") return {"leg_front", "wing"};
    if (limb == "leg_front" || limb == "wing") return {"arm"};
    return {};
}

/// A limb as a line. The spine runs on to the head.
struct Polyline {
    std::vector<Vec3> points;
    std::vector<float> along{0}; ///< From 0 to 1.

    Polyline(const Skeleton& skeleton, const Limb& limb, const std::vector<int>& joints) {
        for (const int joint : joints) points.push_back(skeleton.joints[joint].position);
        const int head = skeleton.findRole("head");
        if (limb.first == "spine" && head >= 0) points.push_back(skeleton.joints[head].position);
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

void matchRoles(Skeleton& matched, const Skeleton& target) {
    for (Joint& joint : matched.joints) {
        const int same = target.findRole(joint.role);
        if (same < 0) continue;
        joint.position = target.joints[same].position;
        joint.confidence = 1;
    }
}

void matchLimbs(Skeleton& matched, const Skeleton& example, const Skeleton& target) {
    const auto mine = limbsOf(example), theirs = limbsOf(target);
    for (const auto& [limb, joints] : mine) {
        auto other = theirs.find(limb);
        for (const std::string& name : substitutes(limb.first))
            if (other == theirs.end() && !mine.contains({name, limb.second})) other = theirs.find({name, limb.second});
        if (other == theirs.end()) continue;
        const Polyline from(example, limb, joints), to(target, other->first, other->second);
        for (size_t i = 0; i < joints.size(); ++i) {
            matched.joints[joints[i]].position = to.at(from.along[i]);
            matched.joints[joints[i]].confidence = 0.3f;
        }
    }
}

/// Hangs each unmatched joint from its parent, turned as the last matched bone is.
void guessTheRest(Skeleton& matched, const Body& example, const Box& bounds) {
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

} // namespace

Skeleton matchedGuide(const Body& example, const Skeleton& target, const Box& bounds) {
    Skeleton matched = example.guide;
    for (Joint& joint : matched.joints) joint.confidence = guessed;
    if (isHumanoid(example.guide) && isHumanoid(target))
        matchRoles(matched, target);
    else
        matchLimbs(matched, example.guide, target);
    guessTheRest(matched, example, bounds);
    return matched;
}

bool isFinger(std::string_view role) {
    return std::ranges::any_of(std::array{"thumb_", "index_", "middle_", "ring_", "pinky_"},
                               [&](const char* finger) { return role.starts_with(finger); });
}

} // namespace marrow
