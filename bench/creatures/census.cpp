#include "bench/creatures/census.h"

#include "core/animation/role_chains.h"

#include <map>
#include <set>

namespace marrow {
namespace {

/// The counts that an artist would accept: a stub of a tail, a spider's abdomen or a folded wing may have bones or
/// none.
struct Accepted {
    std::set<int> legs, wings, tails;
};

/// The validation creatures, and the scans.
const std::map<std::string, Accepted> labelled{
    {"bluemesh_betta", {{0}, {0}, {1}}},
    {"bluemesh_giraffe", {{4}, {0}, {1}}},
    {"dm_control_dog", {{4}, {0}, {1}}},
    {"dm_control_rat", {{4}, {0}, {1}}},
    {"elyse_darby_ghost", {{0}, {0}, {0, 1}}},
    {"fromthestone_bighorn", {{4}, {0}, {0, 1}}},
    {"jose_ranieri_dragon", {{4}, {2}, {1}}},
    {"kenchoo_puppy", {{4}, {0}, {1}}},
    {"magnus_furberg_cobra", {{0}, {0}, {1}}},
    {"maycon_chaves_spider", {{8}, {0}, {0, 1}}},
    {"nikolaih_legs", {{2}, {0}, {0}}},
    {"rasmus_spider", {{8, 10}, {0}, {0, 1}}},
    {"shedmon_worm", {{0}, {0}, {1}}},
    {"victory_mirosya_alien", {{4}, {0}, {1}}},
    {"victory_mirosya_lynx", {{4}, {0}, {1}}},
    {"wisdom3d_duck", {{2}, {0, 2}, {0, 1}}},
    {"godot_platformer_enemy", {{4}, {0}, {0}}},
    {"khronos_fox", {{4}, {0}, {1}}},
    {"quaternius_dino_apatosaurus", {{4}, {0}, {1}}},
    {"quaternius_dino_parasaurolophus", {{2}, {0}, {1}}},
    {"quaternius_dino_stegosaurus", {{4}, {0}, {1}}},
    {"quaternius_dino_trex", {{2}, {0}, {1}}},
    {"quaternius_dino_triceratops", {{4}, {0}, {1}}},
    {"quaternius_dino_velociraptor", {{2}, {0}, {1}}},
    {"quaternius_enemy_frog", {{4}, {0}, {0}}},
    {"quaternius_enemy_rat", {{4}, {0}, {1}}},
    {"quaternius_enemy_snake", {{0}, {0}, {1}}},
    {"quaternius_enemy_spider", {{8}, {0}, {0, 1}}},
    {"quaternius_enemy_wasp", {{6}, {2}, {1}}},
    {"sketchfab_butterfly", {{6}, {2, 4}, {0, 1}}},
    {"sketchfab_cat", {{4}, {0}, {1}}},
    {"sketchfab_elephant", {{4}, {0}, {1}}},
    {"sketchfab_fox", {{4}, {0}, {1}}},
    {"sketchfab_phoenix_bird", {{2}, {2}, {1}}},
    {"sketchfab_toon_cat", {{4}, {0}, {1}}},
    {"gso_toy_bull", {{4}, {0}, {1}}},
    {"gso_toy_dino_3", {{2}, {0}, {1}}},
    {"gso_toy_eagle", {{2}, {2}, {1}}},
    {"gso_toy_lion", {{4}, {0}, {1}}},
    {"gso_toy_rhino", {{4}, {0}, {1}}},
    {"gso_toy_spinosaurus", {{2, 4}, {0}, {1}}},
    {"gso_toy_therizinosaurus", {{2}, {0}, {1}}},
    {"gso_toy_unicorn", {{4}, {0}, {1}}},
    {"model_scorpion", {{8}, {0}, {1}}},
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
    return found != labelled.end() && found->second.legs.contains(census.legs) &&
           found->second.wings.contains(census.wings) && found->second.tails.contains(census.tails);
}

} // namespace marrow
