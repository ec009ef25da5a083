#include "core/rigging/label/names.h"
#include "core/rigging/label/roles.h"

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
        const auto isWing = [&](int joint) { return evidence[joint].best() == Wing; };
        if (chain.size() == 1 && std::ranges::any_of(tree.children[chain[0]], isWing)) continue; // A wing's shoulder.
        const bool fromTrunk = parent >= 0 && !roles[parent].empty() && roles[parent] != "root";
        (chain.size() > 2 || fromTrunk ? limbs : lone).push_back(std::move(chain));
    }
    if (limbs.empty()) return lone;
    const std::vector<Chain> footless = limbs;
    for (const Chain& foot : lone) {
        const auto nearest = std::ranges::min_element(
            footless, {}, [&](const Chain& each) { return tree.distance(each.back(), foot[0]); });
        Chain& limb = limbs[nearest - footless.begin()];
        limb.insert(limb.end(), foot.begin(), foot.end());
    }
    return limbs;
}

/// Up to about a hundred of the joints that are in the body.
std::vector<Vec3> bodyPoints(const Tree& tree) {
    std::vector<Vec3> points;
    for (int joint = 0; joint < tree.size(); ++joint)
        if (!tree.weightless(joint) && (tree.size() <= 200 || joint % (tree.size() / 100) == 0))
            points.push_back(tree.at(joint));
    return points;
}

/// The mean distance from each point's mirror image to the nearest point.
float asymmetry(const std::vector<Vec3>& points, const Facing& plane) {
    float total = 0;
    for (const Vec3& point : points) {
        const Vec3 image = point - 2 * plane.left.dot(point - plane.middle) * plane.left;
        float nearest = std::numeric_limits<float>::max();
        for (const Vec3& other : points) nearest = std::min(nearest, (other - image).squaredNorm());
        total += std::sqrt(nearest);
    }
    return total / plane.size / static_cast<float>(std::max<size_t>(points.size(), 1));
}

/// The mirror plane: across X, unless one between two of `tips` fits clearly better.
Facing mirrorPlaneOf(const Tree& tree, int pelvis, const std::vector<int>& tips) {
    const auto points = bodyPoints(tree);
    Facing best{.middle = tree.at(std::max(pelvis, 0))};
    if (!points.empty()) best.size = std::max(boundsOf(points).sizes().maxCoeff(), 1e-12f);
    float least = asymmetry(points, best) - 0.003f;
    for (size_t a = 0; a < std::min<size_t>(tips.size(), 16); ++a)
        for (size_t b = 0; b < a; ++b) {
            const Vec3 &from = tree.at(tips[a]), &to = tree.at(tips[b]);
            const Facing plane{.left = (to - from).normalized(), .middle = (from + to) / 2, .size = best.size};
            if (const float misfit = asymmetry(points, plane); from != to && misfit < least) {
                least = misfit;
                best = plane;
            }
        }
    const Vec3& trunk = tree.at(std::max(pelvis, 0));
    best.middle = trunk - best.left * best.left.dot(trunk - best.middle);
    return best;
}

/// Up is +Y unless the limbs clearly say otherwise. The head leads, and names that state a side have a say.
Facing facingOf(const Tree& tree, const Evidence& evidence, const std::vector<Chain>& limbs, int pelvis, int head) {
    std::vector<int> tips;
    for (const Chain& limb : limbs) tips.push_back(limb.back());
    for (const Part part : {Wing, Fin, Ear})
        for (const Chain& chain : chainsOf(tree, evidence, part, Roles(evidence.size()))) tips.push_back(chain.back());
    Facing facing = mirrorPlaneOf(tree, pelvis, tips);

    Vec3 rising = Vec3::Zero();
    for (const Chain& limb : limbs) rising += (tree.at(limb[0]) - tree.at(limb.back())).normalized() / countOf(limbs);
    const bool level = std::abs(facing.left.y()) < 0.05f;
    if (rising.isZero(0) || (level && (rising.norm() < 0.6f || rising.normalized().y() > 0.5f))) rising = Vec3::UnitY();
    facing.up = (rising - facing.left * rising.dot(facing.left)).normalized();

    float vote = 0.1f * facing.forward().z(), named = 0;
    if (head >= 0) vote += facing.forward().dot(tree.at(head) - facing.middle) / facing.size;
    for (const int tip : tips)
        if (const Side side = sideInName(tree.joints[tip].name); side != Side::Centre)
            named += (side == Side::Left) == (facing.across(tree.at(tip)) > 0) ? 1.0f : -1.0f;
    if (vote + 0.08f * std::clamp(named, -1.0f, 1.0f) < 0) facing.left = -facing.left;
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

Creature creatureRoles(const Tree& tree, const Evidence& evidence) {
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
    const Facing facing = facingOf(tree, evidence, limbs, pelvis, head);
    addLimbRoles(tree, limbs, facing, roles);
    addAppendageRoles(tree, evidence, facing, roles);
    return {roles, facing};
}

} // namespace marrow::label
