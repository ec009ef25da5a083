#include "core/model/skeleton.h"

#include "core/model/helpers.h"

namespace marrow {
namespace {

int indexWhere(const std::vector<Joint>& joints, std::string Joint::*field, std::string_view value) {
    const auto found = std::ranges::find(joints, value, field);
    return found == joints.end() ? -1 : static_cast<int>(found - joints.begin());
}

} // namespace

int Skeleton::find(std::string_view name) const {
    return indexWhere(joints, &Joint::name, name);
}

int Skeleton::findRole(std::string_view role) const {
    return role.empty() ? -1 : indexWhere(joints, &Joint::role, role);
}

std::vector<std::vector<int>> childLists(const Skeleton& skeleton) {
    std::vector<std::vector<int>> children(skeleton.joints.size());
    for (int joint = 0; joint < skeleton.size(); ++joint)
        if (const int parent = skeleton.joints[joint].parent; parent >= 0) children[parent].push_back(joint);
    return children;
}

bool descendsFrom(const Skeleton& skeleton, int joint, int ancestor) {
    while (joint > ancestor && joint >= 0) joint = skeleton.joints[joint].parent;
    return joint == ancestor;
}

Side sideOf(std::string_view role) {
    if (role.ends_with("_l")) return Side::Left;
    return role.ends_with("_r") ? Side::Right : Side::Centre;
}

std::string onSide(std::string stem, Side side) {
    return std::move(stem) + (side == Side::Centre ? "" : side == Side::Left ? "_l" : "_r");
}

std::string numbered(const std::string& stem, int number) {
    return stem + (number < 10 ? "_0" : "_") + std::to_string(number);
}

std::string letters(int index) {
    return (index < 26 ? "" : letters(index / 26 - 1)) + static_cast<char>('a' + index % 26);
}

std::string mirroredRole(std::string_view role) {
    std::string mirrored(role);
    if (const Side side = sideOf(role); side != Side::Centre) mirrored.back() = side == Side::Left ? 'r' : 'l';
    return mirrored;
}

Skeleton transformed(Skeleton skeleton, const Affine& by) {
    const Quat rotation(nearestRotation(by.linear()));
    for (Joint& joint : skeleton.joints) {
        joint.position = by * joint.position;
        joint.orientation = (rotation * joint.orientation).normalized();
        transformRule(joint, by.linear());
    }
    return skeleton;
}

std::string firstFlaw(const Skeleton& skeleton) {
    for (int index = 0; index < skeleton.size(); ++index) {
        const Joint& joint = skeleton.joints[index];
        if (joint.parent < -1 || joint.parent >= index) return joint.name + " does not follow its parent";
        if (!joint.position.allFinite()) return joint.name + " has no finite position";
        if (!(std::abs(joint.orientation.norm() - 1) < 1e-3f)) return joint.name + " has no unit orientation";
    }
    return {};
}

} // namespace marrow
