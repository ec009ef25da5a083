#include "core/rigging/label/roles.h"

namespace marrow::label {
namespace {

Vec3 centreOf(const Tree& tree, const Chain& chain) {
    Vec3 sum = Vec3::Zero();
    for (const int joint : chain) sum += tree.at(joint);
    return sum / countOf(chain);
}

std::string sideEnding(float across) {
    constexpr float onTheMiddle = 0.008f;
    return across > onTheMiddle ? "_l" : across < -onTheMiddle ? "_r" : "";
}

bool hangsFromHips(const Tree& tree, const Chain& chain, const Roles& roles) {
    int holder = chain.front();
    while (holder >= 0 && roles[holder].empty()) holder = tree.parent(holder);
    return holder >= 0 &&
           (roles[holder] == "pelvis" || roles[holder] == "spine_01" || roles[holder].starts_with("thigh"));
}

/// Gives `role` to the best joint for `part` among those that `eligible` lets through.
template <class Eligible>
void addUniqueRole(const Evidence& evidence, Part part, const std::string& role, const Eligible& eligible,
                   Roles& roles) {
    int best = -1;
    for (int joint = 0; joint < countOf(roles); ++joint)
        if (roles[joint].empty() && evidence[joint].best() == part && eligible(joint) &&
            (best < 0 || evidence[joint][part] > evidence[best][part] + 0.05f))
            best = joint;
    if (best >= 0) roles[best] = role;
}

} // namespace

int endOf(const Tree& tree, const Evidence& evidence, int joint, const Roles& roles) {
    for (const int child : tree.children[joint])
        if (roles[child].empty() && tree.children[child].empty() && !tree.weighted(child) &&
            evidence[child].best() == Part::End)
            return child;
    return -1;
}

std::vector<Chain> chainsOf(const Tree& tree, const Evidence& evidence, Part part, const Roles& roles) {
    // A joint in doubt sides with its neighbours, so that one weak score does not cut a chain in two.
    std::vector<bool> member(roles.size());
    for (int joint = 0; joint < tree.size(); ++joint) {
        const float own = evidence[joint][part];
        const bool continues = tree.parent(joint) >= 0 && member[tree.parent(joint)];
        member[joint] = roles[joint].empty() && (own > 0.55f || (continues && own > 0.3f));
    }
    std::vector<int> length(roles.size()), next(roles.size(), -1);
    for (int joint = tree.size() - 1; joint >= 0; --joint) {
        if (!member[joint]) continue;
        length[joint] = 1 + (next[joint] < 0 ? 0 : length[next[joint]]);
        const int parent = tree.parent(joint);
        if (parent >= 0 && member[parent] && (next[parent] < 0 || length[joint] >= length[next[parent]]))
            next[parent] = joint;
    }
    std::vector<Chain> chains;
    for (int start = 0; start < tree.size(); ++start) {
        if (!member[start] || (tree.parent(start) >= 0 && next[tree.parent(start)] == start)) continue;
        chains.emplace_back();
        for (int joint = start; joint >= 0; joint = next[joint]) chains.back().push_back(joint);
    }
    return chains;
}

void addChainRoles(const Tree& tree, std::vector<Chain> chains, const std::string& stem, const Facing& facing,
                   Roles& roles) {
    std::ranges::stable_sort(chains, {}, [&](const Chain& chain) { return -facing.forward().dot(tree.at(chain[0])); });
    std::vector<std::string> sides;
    for (const Chain& chain : chains)
        sides.push_back(stem == "tail" && chains.size() == 1 ? "" : sideEnding(facing.across(centreOf(tree, chain))));
    for (int index = 0; index < countOf(chains); ++index) {
        const std::string& side = sides[index];
        const auto before = static_cast<int>(std::count(sides.begin(), sides.begin() + index, side));
        const std::string name = std::ranges::count(sides, side) > 1 ? stem + "_" + letters(before) : stem;
        const Chain& chain = chains[index];
        for (int link = 0; link < countOf(chain); ++link) roles[chain[link]] = numbered(name, link + 1) + side;

        const auto& below = tree.children[chain.back()];
        if (below.empty() && chain.size() > 1 && tree.weightless(chain.back()))
            roles[chain.back()] = name + "_end" + side;
        else if (below.size() == 1 && roles[below[0]].empty() && tree.joints[below[0]].kind == JointKind::End)
            roles[below[0]] = name + "_end" + side;
    }
}

void addAppendageRoles(const Tree& tree, const Evidence& evidence, const Facing& facing, Roles& roles) {
    using enum Part;
    for (const auto& [part, stem] :
         {std::pair{Tail, "tail"}, {Wing, "wing"}, {Fin, "fin"}, {Ear, "ear"}, {Hair, "hair"}})
        addChainRoles(tree, chainsOf(tree, evidence, part, roles), stem, facing, roles);

    std::vector<Chain> skirts, capes;
    for (Chain& chain : chainsOf(tree, evidence, Cloth, roles))
        (hangsFromHips(tree, chain, roles) ? skirts : capes).push_back(std::move(chain));
    addChainRoles(tree, skirts, "skirt", facing, roles);
    addChainRoles(tree, capes, "cape", facing, roles);

    addUniqueRole(
        evidence, Jaw, "jaw", [](int) { return true; }, roles);
    for (const std::string side : {"_l", "_r"})
        addUniqueRole(
            evidence, Eye, "eye" + side, [&](int joint) { return sideEnding(facing.across(tree.at(joint))) == side; },
            roles);
}

void addRootRole(const Tree& tree, int pelvis, Roles& roles) {
    if (pelvis < 0) return;
    const auto above = tree.pathDownTo(pelvis, -1);
    if (!above.empty() && roles[above[0]].empty() && !tree.weighted(above[0])) roles[above[0]] = "root";
}

} // namespace marrow::label
