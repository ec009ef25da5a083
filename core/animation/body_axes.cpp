#include "core/animation/body_axes.h"

#include "core/model/humanoid.h"

namespace marrow {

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
