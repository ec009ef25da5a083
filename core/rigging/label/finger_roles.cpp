#include "core/model/humanoid.h"
#include "core/rigging/label/names.h"
#include "core/rigging/label/roles.h"

#include <set>

namespace marrow::label {
namespace {

using enum Part;

struct Digit {
    Chain chain;
    int finger = -1; ///< From 0 for the thumb to 4.
};

/// The evidence, with all that may belong to a finger of this hand scored as Finger, and nothing else.
Evidence fingerEvidence(const Tree& tree, const Evidence& evidence, int forearm, int hand) {
    Evidence merged(evidence.size());
    for (int joint = forearm + 1; joint < tree.size(); ++joint) {
        if (!tree.under(joint, forearm)) continue;
        const Scores& scores = evidence[joint];
        const bool nameless = scores[scores.best()] == 0 && tree.under(joint, hand) &&
                              (!tree.children[joint].empty() || tree.parent(joint) != hand);
        merged[joint][Finger] = nameless ? 1 : scores[Finger] + scores[Thumb] + scores[Palm];
    }
    return merged;
}

/// The digit that the evidence calls a thumb, or else one that starts well before the others; or -1.
int thumbOf(const Tree& tree, const Evidence& evidence, const std::vector<Digit>& digits, int wrist) {
    int likeliest = -1, nearest = 0;
    float best = 0.4f, total = 0;
    const auto reach = [&](int digit) { return tree.distance(digits[digit].chain[0], wrist); };
    for (int digit = 0; digit < countOf(digits); ++digit) {
        if (const float score = evidence[digits[digit].chain[0]][Thumb]; score > best) best = score, likeliest = digit;
        if (reach(digit) < reach(nearest)) nearest = digit;
        total += reach(digit);
    }
    if (likeliest >= 0 || digits.size() < 2) return likeliest;
    return digits.size() >= 5 || reach(nearest) < 0.7f * (total - reach(nearest)) / (countOf(digits) - 1) ? nearest
                                                                                                          : -1;
}

/// By their names if those tell them all apart, and otherwise in order away from the thumb.
void identify(const Tree& tree, const Evidence& evidence, std::vector<Digit>& digits, int wrist, const Facing& facing) {
    std::set<int> named;
    for (Digit& digit : digits) {
        digit.finger = fingerInName(tree.joints[digit.chain[digit.chain.size() / 2]].name);
        if (digit.finger >= 0) named.insert(digit.finger);
    }
    if (named.size() == digits.size()) return;

    const int thumb = thumbOf(tree, evidence, digits, wrist);
    const int thumbJoint = thumb < 0 ? -1 : digits[thumb].chain[digits[thumb].chain.size() / 2];
    const Vec3 mark = thumb < 0 ? Vec3(tree.at(wrist) + facing.forward() * facing.size) : tree.at(thumbJoint);
    const auto bearing = [&](const Vec3& point) { return (point - tree.at(wrist)).normalized(); };
    std::ranges::stable_sort(digits, {}, [&](const Digit& digit) {
        const int middle = digit.chain[digit.chain.size() / 2];
        return middle == thumbJoint ? -2.0f : -bearing(tree.at(digit.chain[0])).dot(bearing(mark));
    });
    for (int digit = 0; digit < countOf(digits); ++digit) digits[digit].finger = digit + (thumb < 0 ? 1 : 0);
}

/// Four joints with weight are a palm bone and three links, or three links and a tip. A palm bone is longer than the
/// way to it from the wrist. A thumb looks alike either way, so the hand's digits decide together.
bool tipsCarryWeight(const Tree& tree, const std::vector<Chain>& chains, int wrist) {
    int votes = 0;
    for (const Chain& chain : chains)
        if (chain.size() == 4 && tree.weighted(chain[3]))
            votes += tree.distance(chain[0], chain[1]) < 0.8f * tree.distance(chain[0], wrist) ? 1 : -1;
    return votes > 0;
}

} // namespace

void addFingerRoles(const Tree& tree, const Evidence& evidence, int forearm, int hand, const std::string& side,
                    const Facing& facing, Roles& roles) {
    std::vector<Digit> digits;
    std::vector<int> palms(roles.size(), -1); // By the first joint of the finger that each leads to.
    auto chains = chainsOf(tree, fingerEvidence(tree, evidence, forearm, hand), Finger, roles);
    const bool weightedTips = hand >= 0 && tipsCarryWeight(tree, chains, hand);
    for (Chain& chain : chains) {
        const auto weighted = std::ranges::count_if(chain, [&](int joint) { return tree.weighted(joint); });
        if (weightedTips ? chain.size() > 4 : evidence[chain[0]].best() == Palm || weighted > 3) {
            if (chain.size() == 1) continue;
            palms[chain[1]] = chain[0];
            chain.erase(chain.begin());
        }
        digits.push_back({std::move(chain)});
    }
    std::ranges::stable_sort(digits, {}, [](const Digit& digit) { return -countOf(digit.chain); });
    if (digits.size() > 5) digits.resize(5);
    identify(tree, evidence, digits, hand < 0 ? forearm : hand, facing);

    for (const auto& [chain, finger] : digits) {
        if (finger > 4) continue;
        const std::string stem = fingerNames[finger];
        const int links = std::min(countOf(chain), 3);
        for (int link = 0; link < links; ++link) roles[chain[link]] = numbered(stem, link + 1) + side;
        if (finger > 0 && palms[chain[0]] >= 0) roles[palms[chain[0]]] = stem + "_metacarpal" + side;
        const bool fourthIsEnd = chain.size() == 4 && (weightedTips || !tree.weighted(chain[3]));
        if (const int end = fourthIsEnd ? chain[3] : endOf(tree, evidence, chain[links - 1], roles); end >= 0)
            roles[end] = stem + "_end" + side;
    }
}

} // namespace marrow::label
