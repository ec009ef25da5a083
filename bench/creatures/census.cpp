#include "bench/creatures/census.h"

#include "core/animation/role_chains.h"

#include <map>

namespace marrow {
namespace {

/// Each is the digits of the counts that an artist would accept: a stub of a tail may have a bone or none.
struct Accepted {
    std::string legs, wings, tails;
};

const std::map<std::string, Accepted> labelled{
    {"ravenlilli_horse", {"4", "0", "1"}},
};

} // namespace

std::string Census::text() const {
    return std::to_string(legs) + " legs, " + std::to_string(wings) + " wings, " + std::to_string(tails) + " tail";
}

Census censusOf(const Skeleton& skeleton) {
    const auto chains = roleChains(skeleton);
    const auto tipOf = [&](const RoleChain& chain) {
        return skeleton.joints[std::max(chain.end, chain.joints.back())].position;
    };
    const auto count = [&](const char* part) {
        int found = 0;
        for (const RoleChain& chain : chains) {
            if (!chain.is(part) || chain.stem.find("_branch") != std::string::npos) continue;
            const auto isTwin = [&](const RoleChain& other) {
                const float apart = (tipOf(other) - tipOf(chain)).norm();
                return other.stem == chain.stem && other.side != chain.side &&
                       apart > 0.05f * (tipOf(chain) - skeleton.joints[chain.joints[0]].position).norm();
            };
            if (chain.stem != "tail" && std::ranges::none_of(chains, isTwin)) return -1;
            ++found;
        }
        return found;
    };
    return {count("leg"), count("wing"), count("tail")};
}

Census censusOf(const creature::GeneratedCreature& creature) {
    const auto count = [&](const std::string& part) {
        return static_cast<int>(std::ranges::count_if(creature.skeleton.joints, [&](const Joint& joint) {
            return joint.kind == JointKind::End && joint.name.starts_with(part) &&
                   !joint.name.starts_with("wing_finger");
        }));
    };
    return {count("leg"), count("wing"), count("tail")};
}

bool isRight(const Census& census, const std::string& name) {
    const auto found = labelled.find(name);
    const auto allows = [](const std::string& digits, int count) {
        return digits.find(static_cast<char>('0' + count)) != std::string::npos;
    };
    return found != labelled.end() && allows(found->second.legs, census.legs) &&
           allows(found->second.wings, census.wings) && allows(found->second.tails, census.tails);
}

} // namespace marrow
