#include "core/animation/role_chains.h"

#include <charconv>
#include <map>

namespace marrow {
namespace {

constexpr int endNumber = 1000;

/// A role's stem and its place in the chain. The place is 0 for a role that is in none.
std::pair<std::string, int> parsed(std::string role) {
    static const std::map<std::string, std::pair<std::string, int>> humanParts{
        {"upperarm", {"leg_front", 1}}, {"lowerarm", {"leg_front", 2}},
        {"hand", {"leg_front", 3}},     {"thigh", {"leg_back", 1}},
        {"calf", {"leg_back", 2}},      {"foot", {"leg_back", 3}},
        {"ball", {"leg_back", 4}},      {"ball_end", {"leg_back", endNumber}}};
    if (sideOf(role) != Side::Centre) role.resize(role.size() - 2);
    if (const auto found = humanParts.find(role); found != humanParts.end()) return found->second;
    const size_t last = role.rfind('_');
    int number = role.ends_with("_end") ? endNumber : 0;
    if (last != std::string::npos && role.find("twist") == std::string::npos)
        std::from_chars(role.data() + last + 1, role.data() + role.size(), number);
    return {role.substr(0, last), number};
}

} // namespace

bool RoleChain::is(std::string_view part) const {
    return stem.substr(0, stem.find('_')) == part && stem.find("_toe") == std::string::npos &&
           stem.find("_finger") == std::string::npos;
}

std::vector<RoleChain> roleChains(const Skeleton& skeleton) {
    std::map<std::pair<std::string, Side>, std::map<int, int>> links;
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        const std::string& role = skeleton.joints[joint].role;
        if (const auto [stem, number] = parsed(role); number > 0) links[{stem, sideOf(role)}][number] = joint;
    }
    std::vector<RoleChain> chains;
    for (const auto& [key, joints] : links) {
        RoleChain chain{key.first, key.second};
        for (const auto& [number, joint] : joints)
            if (number == endNumber)
                chain.end = joint;
            else
                chain.joints.push_back(joint);
        if (!chain.joints.empty()) chains.push_back(std::move(chain));
    }
    return chains;
}

} // namespace marrow
