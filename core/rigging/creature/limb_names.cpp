#include "core/rigging/creature/limbs.h"

#include "core/model/skeleton.h"

#include <map>

namespace marrow::creature {
namespace {

std::string stemOf(const Limb& limb, const std::vector<Limb>& limbs) {
    const float length = limb.curve.length();
    if (limb.parent >= 0) {
        const Part part = limb.part;
        return limbs[limb.parent].name + (part == Part::Leg                         ? "_toe"
                                          : part == Part::Arm || part == Part::Wing ? "_finger"
                                                                                    : "_branch");
    }
    switch (limb.part) {
    case Part::Leg: return "leg";
    case Part::Arm: return "arm";
    case Part::Wing: return "wing";
    case Part::Tentacle: return "tentacle";
    case Part::Ear:
        if (limb.side != Side::Centre) return length > 0.16f ? "antenna" : "ear";
        return length > 0.18f ? "nose" : limb.curve.back().y() < limb.curve.front().y() ? "jaw" : "horn";
    default: return limb.side == Side::Centre ? "crest" : "fin";
    }
}

} // namespace

std::string placeSuffix(const std::string& stem, int rank, int count) {
    if (count == 1) return "";
    const bool placed = (stem == "leg" || stem == "wing") && count <= 3;
    if (!placed) return "_" + letters(rank);
    return rank == 0 ? "_front" : rank == count - 1 ? "_back" : "_middle";
}

void nameLimbs(std::vector<Limb>& limbs, const Axis& axis) {
    // A generation at a time, since a toe is named after its leg.
    for (;;) {
        std::map<std::string, std::vector<int>> kinds;
        for (int index = 0; index < countOf(limbs); ++index) {
            const Limb& limb = limbs[index];
            const bool ready = limb.name.empty() && (limb.parent < 0 || !limbs[limb.parent].name.empty());
            if (ready && (limb.twin < 0 || limb.side == Side::Left)) kinds[stemOf(limb, limbs)].push_back(index);
        }
        if (kinds.empty()) return;
        for (auto& [stem, members] : kinds) {
            std::ranges::stable_sort(members, std::greater{}, [&](int index) {
                const Limb& limb = limbs[index];
                return limb.station + 0.3f * (limb.curve.back().z() - axis.curve.at(limb.station).z());
            });
            for (int rank = 0; rank < countOf(members); ++rank) {
                Limb& limb = limbs[members[rank]];
                limb.name = stem + placeSuffix(stem, rank, countOf(members));
                if (limb.twin >= 0) limbs[limb.twin].name = limb.name;
            }
        }
    }
}

} // namespace marrow::creature
