#include "core/animation/body_axes.h"

#include "core/animation/retarget_humanoid.h"
#include "core/animation/role_chains.h"
#include "core/model/humanoid.h"

namespace marrow {
namespace {

/// From one role to another; zero if either is missing.
Vec3 spanOf(const Skeleton& skeleton, std::string_view from, std::string_view to) {
    const int a = skeleton.findRole(from), b = skeleton.findRole(to);
    return a < 0 || b < 0 ? Vec3(0, 0, 0) : Vec3(skeleton.joints[b].position - skeleton.joints[a].position);
}

Quat uprightOfCreature(const Skeleton& skeleton) {
    const auto& joints = skeleton.joints;
    Vec3 rising = Vec3::Zero(), left = Vec3::Zero();
    for (const RoleChain& chain : roleChains(skeleton)) {
        const Joint& top = joints[chain.joints.front()];
        if (chain.is("leg")) rising += top.position - joints[std::max(chain.end, chain.joints.back())].position;
        if (chain.side == Side::Left) left += spanOf(skeleton, mirroredRole(top.role), top.role);
    }
    const Vec3 ahead = spanOf(skeleton, "pelvis", "head").normalized();
    rising.normalize();
    const bool saysNothing = rising.isZero(0) || std::abs(rising.dot(ahead)) > 0.7f; // Legs trail in flight.
    const Vec3 up = saysNothing || rising.y() > 0.3f ? Vec3::UnitY() : snapped(rising, 45);
    const Vec3 forward = left.isZero(0) ? snapped(up.cross(ahead).cross(up), 45) : snapped(left.cross(up), 25);
    return frameAlong(up, forward.norm() > 0.5f ? forward : Vec3::UnitZ()).conjugate();
}

} // namespace

Quat uprightOf(const Skeleton& skeleton) {
    if (!isBiped(skeleton)) return uprightOfCreature(skeleton);
    const Vec3 up = snapped(spanOf(skeleton, skeleton.findRole("foot_l") < 0 ? "thigh_l" : "foot_l", "head"), 45);
    const Vec3 left = spanOf(skeleton, "thigh_r", "thigh_l") + spanOf(skeleton, "upperarm_r", "upperarm_l");
    return frameAlong(up, snapped(left.cross(up), 20)).conjugate();
}

BodyAxes bodyAxesOf(const Skeleton& skeleton) {
    if (!isHumanoid(skeleton)) return {};
    const auto at = [&](const char* role) { return skeleton.joints[skeleton.findRole(role)].position; };
    const Vec3 left = (at("thigh_l") - at("thigh_r")).normalized();
    const Vec3 forward = left.cross(at("head") - 0.5f * (at("thigh_l") + at("thigh_r"))).normalized();
    if (forward.isZero()) return {};
    return {left, forward.cross(left), forward};
}

Palm palmOf(const Skeleton& skeleton, Side side) {
    const std::string suffix = side == Side::Left ? "_l" : "_r";
    const auto find = [&](const char* stem) { return skeleton.findRole(stem + suffix); };
    const auto between = [&](int from, int to, const Vec3& otherwise) -> Vec3 {
        return from < 0 || to < 0 ? otherwise : Vec3(skeleton.joints[to].position - skeleton.joints[from].position);
    };
    const BodyAxes body = bodyAxesOf(skeleton);
    const float sign = side == Side::Left ? 1 : -1;
    const int outer = std::max({find("pinky_01"), find("ring_01"), find("middle_01")});
    const Vec3 along =
        between(find("hand"), find("middle_01"), between(find("lowerarm"), find("hand"), sign * body.left));
    const Vec3 across = between(find("pinky_01") >= 0 ? find("pinky_01") : outer, find("index_01"), body.forward);
    const Vec3 facing = (sign * along.cross(across)).normalized();
    return {facing, (sign * facing.cross(along)).normalized()};
}

std::vector<Vec3> boneDirections(const Skeleton& skeleton) {
    const auto& joints = skeleton.joints;
    std::vector<int> below(joints.size(), 1), mainChild(joints.size(), -1);
    for (int joint = skeleton.size() - 1; joint >= 0; --joint) {
        const int parent = joints[joint].parent;
        if (parent < 0 || joints[joint].kind == JointKind::Twist) continue;
        below[parent] += below[joint];
        if (joints[joint].position == joints[parent].position) continue;
        const auto rank = [&](int child) {
            const bool inLine = joints[child].role.starts_with("middle") ||
                                (!joints[child].role.empty() && sideOf(joints[child].role) == Side::Centre);
            return std::pair(inLine, below[child]);
        };
        if (mainChild[parent] < 0 || rank(joint) >= rank(mainChild[parent])) mainChild[parent] = joint;
    }
    std::vector<Vec3> directions;
    for (int index = 0; index < skeleton.size(); ++index) {
        const Joint& joint = joints[index];
        if (mainChild[index] >= 0)
            directions.push_back((joints[mainChild[index]].position - joint.position).normalized());
        else
            directions.push_back(joint.parent >= 0 ? directions[joint.parent] : joint.orientation * Vec3::UnitY());
    }
    return directions;
}

std::string_view stemOf(std::string_view role) {
    return role.substr(0, role.find('_'));
}

Quat turnOf(const Joint& joint, const Vec3& axis, float degrees) {
    if (axis.squaredNorm() < 1e-12f) return Quat::Identity();
    return turn(joint.orientation.conjugate() * axis.normalized(), radians(degrees));
}

} // namespace marrow
