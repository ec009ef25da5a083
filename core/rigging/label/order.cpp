#include "core/rigging/label/label.h"

#include <array>

namespace marrow {
namespace {

/// Where a role stands among its siblings.
int rankOf(const std::string& role) {
    constexpr std::array<std::string_view, 21> stems{
        "root",   "pelvis", "spine", "neck",  "head", "clavicle", "upperarm", "lowerarm", "hand", "thumb", "index",
        "middle", "ring",   "pinky", "thigh", "calf", "foot",     "ball",     "arm",      "leg",  "tail"};
    const auto stem = std::ranges::find(stems, std::string_view(role).substr(0, role.find('_')));
    const bool twist = role.find("_twist") != std::string::npos;
    return role.empty() ? countOf(stems) + 1 : twist ? countOf(stems) : static_cast<int>(stem - stems.begin());
}

} // namespace

std::vector<int> canonicalOrder(const Skeleton& skeleton) {
    // The last list is of the roots. Parents may follow their children here.
    std::vector<std::vector<int>> children(skeleton.joints.size() + 1);
    for (int joint = 0; joint < skeleton.size(); ++joint)
        children[skeleton.joints[joint].parent < 0 ? skeleton.size() : skeleton.joints[joint].parent].push_back(joint);

    std::vector<int> ranks(skeleton.joints.size());
    for (int joint = 0; joint < skeleton.size(); ++joint) ranks[joint] = rankOf(skeleton.joints[joint].role);
    // A joint without a role stands in for the body part that it leads to, as Unreal's `spine_01` does.
    for (int joint = 0; joint < skeleton.size(); ++joint)
        for (int above = skeleton.joints[joint].parent;
             above >= 0 && skeleton.joints[above].role.empty() && ranks[above] > ranks[joint];
             above = skeleton.joints[above].parent)
            ranks[above] = ranks[joint];

    std::vector<int> order, pending{skeleton.size()};
    while (!pending.empty()) {
        const int joint = pending.back();
        pending.pop_back();
        if (joint < skeleton.size()) order.push_back(joint);
        std::ranges::stable_sort(children[joint], {}, [&](int child) {
            return std::pair(ranks[child], std::string_view(skeleton.joints[child].role));
        });
        pending.insert(pending.end(), children[joint].rbegin(), children[joint].rend());
    }
    return order;
}

} // namespace marrow
