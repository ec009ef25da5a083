#include "core/edit/mirror.h"

#include "core/edit/joint_edits.h"

#include <cctype>
#include <optional>

namespace marrow {
namespace {

struct SideWord {
    size_t at;
    std::string_view word, opposite;
    Side side;
};

std::optional<SideWord> sideWordIn(const std::string& name) {
    constexpr std::string_view pairs[][2] = {
        {"Left", "Right"}, {"left", "right"}, {"LEFT", "RIGHT"}, {"L", "R"}, {"l", "r"}};
    const auto letterAt = [&](size_t at) {
        return at < name.size() && std::isalpha(static_cast<unsigned char>(name[at]));
    };
    for (const auto& pair : pairs)
        for (const int side : {0, 1}) {
            const std::string_view word = pair[side];
            for (size_t at = name.find(word); at != std::string::npos; at = name.find(word, at + 1)) {
                const bool capitalised = word.size() > 1 && word[0] < 'a';
                const bool apart = !letterAt(at - 1) && (word.size() > 1 || !letterAt(at + 1));
                if (capitalised || apart)
                    return SideWord{at, word, pair[1 - side], side == 0 ? Side::Left : Side::Right};
            }
        }
    return std::nullopt;
}

} // namespace

Affine bodyReflection(const Skeleton& skeleton) {
    Vec3 across = Vec3::Zero(), middle = Vec3::Zero();
    float total = 0;
    for (int left = 0; left < skeleton.size(); ++left) {
        const int right = sideOf(skeleton.joints[left]) == Side::Left ? mirrorJoint(skeleton, left) : -1;
        if (right < 0 || !skeleton.joints[left].carriesWeight()) continue;
        // Twins at the roots of limbs stay where they are in any pose, so they count for most.
        const int parent = skeleton.joints[left].parent;
        const float share = parent < 0 || sideOf(skeleton.joints[parent]) == Side::Centre ? 1.0f : 0.001f;
        across += share * (skeleton.joints[left].position - skeleton.joints[right].position);
        middle += share * (skeleton.joints[left].position + skeleton.joints[right].position) / 2;
        total += share;
    }
    const Vec3 normal = across.norm() > 0 ? across.normalized() : Vec3::UnitX();
    Affine reflection(Mat3(Mat3::Identity() - 2 * normal * normal.transpose()));
    if (total > 0) reflection.translation() = 2 * normal.dot(middle / total) * normal;
    return reflection;
}

Side sideOf(const Joint& joint) {
    if (!joint.role.empty()) return sideOf(joint.role);
    const auto found = sideWordIn(joint.name);
    return found ? found->side : Side::Centre;
}

std::string mirroredName(std::string name) {
    if (const auto found = sideWordIn(name)) name.replace(found->at, found->word.size(), found->opposite);
    return name;
}

int mirrorJoint(const Skeleton& skeleton, int joint) {
    const Joint& own = skeleton.joints[joint];
    if (sideOf(own) == Side::Centre) return joint;
    const int twin =
        own.role.empty() ? skeleton.find(mirroredName(own.name)) : skeleton.findRole(mirroredRole(own.role));
    return twin == joint ? -1 : twin;
}

Affine mirrorNear(const Skeleton& skeleton, int joint) {
    Affine mirror = bodyReflection(skeleton);
    const int twin = mirrorJoint(skeleton, joint);
    if (twin < 0) return mirror;
    if (twin != joint)
        mirror.linear() =
            rotationBetween(mirror.linear() * boneDirection(skeleton, joint), boneDirection(skeleton, twin))
                .toRotationMatrix() *
            Mat3(mirror.linear());
    mirror.translation() = skeleton.joints[twin].position - mirror.linear() * skeleton.joints[joint].position;
    return mirror;
}

} // namespace marrow
