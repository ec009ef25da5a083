#include "core/label/roles.h"

#include <limits>

namespace marrow::label {
namespace {

using enum Part;

int findHead(const Evidence& evidence) {
    int head = -1;
    for (int joint = 0; joint < countOf(evidence); ++joint)
        if (evidence[joint][Head] > (head < 0 ? 0.35f : evidence[head][Head] + 0.05f)) head = joint;
    return head;
}

/// The limbs, less their side branches. A lone joint that hangs from elsewhere is the foot of the nearest one.
std::vector<Chain> limbsOf(const Tree& tree, const Evidence& evidence, const Roles& roles) {
    std::vector<Chain> limbs, lone;
    for (Chain& chain : chainsOf(tree, evidence, Limb, roles)) {
        const int parent = tree.parent(chain[0]);
        if (parent >= 0 && roles[parent].empty() && evidence[parent][Limb] > 0.55f) continue;
        if (std::ranges::all_of(chain, [&](int joint) { return tree.weightless(joint); })) continue;
        const bool fromTrunk = parent >= 0 && !roles[parent].empty() && roles[parent] != "root";
        (chain.size() > 2 || fromTrunk ? limbs : lone).push_back(std::move(chain));
    }
    if (limbs.empty()) return lone;
    for (const Chain& foot : lone) {
        Chain& limb = *std::ranges::min_element(limbs, {},
                                                [&](const Chain& each) { return tree.distance(each.back(), foot[0]); });
        limb.insert(limb.end(), foot.begin(), foot.end());
    }
    return limbs;
}

/// The line across the body, from the pair of limbs that are most alike; +X if there are none.
Vec3 lineAcross(const Tree& tree, const std::vector<Chain>& limbs) {
    Vec3 across = Vec3::UnitX();
    float least = std::numeric_limits<float>::max();
    const size_t count = std::min<size_t>(limbs.size(), 32);
    for (size_t a = 0; a < count; ++a)
        for (size_t b = 0; b < a; ++b) {
            const int tipA = limbs[a].back(), tipB = limbs[b].back();
            const float apart = tree.distance(tipA, tipB);
            if (limbs[a].size() != limbs[b].size() || apart == 0) continue;
            const float unlike = std::abs(tree.distance(tipA, limbs[a][0]) - tree.distance(tipB, limbs[b][0])) +
                                 std::abs(tree.distance(tipA, 0) - tree.distance(tipB, 0));
            if (unlike / apart < least) least = unlike / apart, across = (tree.at(tipA) - tree.at(tipB)) / apart;
        }
    return across;
}

/// Up is +Y unless the limbs clearly say otherwise, and the head leads.
Facing facingOf(const Tree& tree, const std::vector<Chain>& limbs, int pelvis, int head) {
    Box box;
    for (int joint = 0; joint < tree.size(); ++joint)
        if (!tree.weightless(joint)) box.extend(tree.at(joint));
    Facing facing{.left = lineAcross(tree, limbs), .middle = tree.at(std::max(pelvis, 0))};
    facing.size = box.isEmpty() ? 1 : std::max(box.sizes().maxCoeff(), 1e-12f);
    const Vec3 leading = head < 0 ? Vec3(Vec3::Zero()) : Vec3((tree.at(head) - facing.middle) / facing.size);
    if (limbs.size() < 2 && std::abs(leading.x()) > std::abs(leading.z()) + 0.1f) facing.left = Vec3::UnitZ();

    Vec3 rising = Vec3::Zero();
    for (const Chain& limb : limbs) rising += (tree.at(limb[0]) - tree.at(limb.back())).normalized() / countOf(limbs);
    if (rising.norm() < 0.6f || rising.normalized().y() > 0.5f) rising = Vec3::UnitY();
    facing.up = (rising - facing.left * rising.dot(facing.left)).normalized();
    if (facing.forward().dot(leading + 0.1f * Vec3::UnitZ()) < 0) facing.left = -facing.left;
    return facing;
}

/// Limbs that reach the ground are legs, and the others arms. Four legs are front and back.
void addLimbRoles(const Tree& tree, std::vector<Chain> limbs, const Facing& facing, Roles& roles) {
    const auto height = [&](const Chain& limb) { return facing.up.dot(tree.at(limb.back()) - facing.middle); };
    float ground = 0;
    for (const Chain& limb : limbs) ground = std::min(ground, height(limb));
    std::vector<Chain> legs, arms;
    for (Chain& limb : limbs)
        (height(limb) < 0.5f * ground + 0.02f * facing.size ? legs : arms).push_back(std::move(limb));
    addChainRoles(tree, arms, "arm", facing, roles);
    if (legs.size() != 4) return addChainRoles(tree, legs, "leg", facing, roles);
    std::ranges::stable_sort(legs, {}, [&](const Chain& leg) { return -facing.forward().dot(tree.at(leg[0])); });
    addChainRoles(tree, {legs[0], legs[1]}, "leg_front", facing, roles);
    addChainRoles(tree, {legs[2], legs[3]}, "leg_back", facing, roles);
}

} // namespace

Roles creatureRoles(const Tree& tree, const Evidence& evidence) {
    Roles roles(evidence.size());
    const int head = findHead(evidence);
    if (head >= 0) {
        roles[head] = "head";
        if (const int end = endOf(tree, evidence, head, roles); end >= 0) roles[end] = "head_end";
    }
    int pelvis = -1, spines = 0, necks = 0;
    for (const bool towardsHead : {true, false})
        for (int joint = 0; joint < tree.size(); ++joint) {
            if (!roles[joint].empty() || tree.under(head, joint) != towardsHead) continue;
            if (evidence[joint].best() == Neck) roles[joint] = numbered("neck", ++necks);
            if (evidence[joint].best() != Spine) continue;
            roles[joint] = pelvis < 0 ? "pelvis" : numbered("spine", ++spines);
            if (pelvis < 0) pelvis = joint;
        }
    addRootRole(tree, pelvis, roles);

    const auto limbs = limbsOf(tree, evidence, roles);
    const Facing facing = facingOf(tree, limbs, pelvis, head);
    addLimbRoles(tree, limbs, facing, roles);
    addAppendageRoles(tree, evidence, facing, roles);
    return roles;
}

} // namespace marrow::label
