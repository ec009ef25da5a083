#include "core/rigging/creature/chains.h"

#include "core/rigging/creature/limb_joints.h"

namespace marrow::creature {
namespace {

/// The granularity at which the hourglass first puts a bone along a curve, beyond the station `freeFrom`.
float askedAt(const Curve& curve, float freeFrom, const HeatMaps& maps) {
    constexpr float warm = 0.4f;
    float before = 0, from = 0;
    for (int level = 0; level < countOf(HeatMaps::granularities); ++level) {
        const float heat = curve.mean(freeFrom, curve.length(), [&](const Vec3& at) { return maps.bone(at, level); });
        if (heat > warm) return std::lerp(from, HeatMaps::granularities[level], (warm - before) / (heat - before));
        before = heat, from = HeatMaps::granularities[level];
    }
    return 1;
}

// The usual length of a bone at the default granularity.
constexpr float spineBone = 0.08f, neckBone = 0.07f, tailBone = 0.09f, wingBone = 0.11f, smallBone = 0.09f;

Chain evenChain(const Body& body, const std::string& name, const Curve& curve, float boneLength) {
    Chain chain{.name = name, .curve = curve, .anchor = curve.front(), .bones = curve.length() / boneLength};
    const auto outside = [&](int bones) {
        const auto joints = curve.divided(0, curve.length(), bones);
        float share = 0;
        for (int bone = 0; bone < bones; ++bone) share += body.shareOutside(joints[bone], joints[bone + 1]);
        return share / static_cast<float>(bones);
    };
    const float unavoidable = outside(24);
    while (chain.fewestBones < 2 * chain.bones && outside(chain.fewestBones) > unavoidable + 0.04f) ++chain.fewestBones;
    return chain;
}

/// Puts the pelvis at the last pair of legs, and starts the neck ahead of the foremost limbs.
void fitToLimbs(const Body& body, Axis& axis, const std::vector<Limb>& limbs, bool learned) {
    const auto depthAt = [&](float station) { return std::max(body.depth(axis.curve.at(station)), 0.02f); };
    float hips = axis.head, shoulders = 0;
    for (const Limb& limb : limbs) {
        if (!limb.major()) continue;
        const float station = limb.twin < 0 ? limb.station : (limb.station + limbs[limb.twin].station) / 2;
        if (limb.part == Part::Leg || limb.part == Part::Tentacle) hips = std::min(hips, station);
        shoulders = std::max(shoulders, station);
    }
    if (hips < axis.head) {
        axis.pelvis = std::max(hips - 0.015f, 0.0f);
        if (!learned) axis.tail = hips - 0.8f * depthAt(hips);
    }
    if (!learned && shoulders > axis.pelvis + 0.08f) axis.neck = shoulders + 0.5f * depthAt(shoulders);
    axis.pelvis = std::min(axis.pelvis, std::max(axis.head - 0.06f, axis.head / 2));
    axis.tail = std::clamp(axis.tail, axis.pelvis - std::max(1.2f * depthAt(axis.pelvis), 0.06f), axis.pelvis - 0.03f);
    axis.neck = std::max({axis.neck, shoulders, axis.pelvis + 0.05f});
    if (axis.head - axis.neck < 0.03f) axis.neck = axis.head;
}

/// A chain of the trunk, and the stretch of the axis that it covers.
struct Stretch {
    int chain;
    float from;
};

std::vector<Stretch> layTrunk(const Body& body, const Axis& middle, const HeatMaps* maps, std::vector<Chain>& chains) {
    const Axis axis = maps ? alongBoneMap(body, middle, *maps) : middle;
    std::vector<Stretch> stretches;
    const auto add = [&](const char* name, float from, float to, float boneLength, int parent, bool ends) {
        Chain chain = evenChain(body, name, axis.curve.part(from, to), boneLength);
        chain.parent = parent, chain.ends = ends;
        chain.hinge = to < from ? Vec3(-1, 0, 0) : Vec3(1, 0, 0);
        stretches.push_back({countOf(chains), std::min(from, to)});
        chains.push_back(std::move(chain));
    };
    add("spine", axis.pelvis, axis.neck, spineBone, -1, false);
    if (axis.neck < axis.head) add("neck", axis.neck, axis.head, neckBone, 0, false);
    add("head", axis.head, axis.curve.length(), 1, countOf(chains) - 1, true);
    chains.back().stations = {0};
    if (axis.tail > 0.035f) {
        stretches.front().from = axis.tail;
        add("tail", axis.tail, 0, tailBone, 0, true);
    }
    std::ranges::sort(stretches, {}, &Stretch::from);
    return stretches;
}

/// Small things come in late, unless the network asks for them.
float appearanceOf(const Limb& limb, const HeatMaps* maps) {
    const float length = limb.curve.length(), free = length - limb.freeFrom;
    if (limb.major()) return limb.part == Part::Leg || length > 0.1f ? 0 : 0.3f;
    if (limb.onBase) return 2;
    const bool late = limb.parent >= 0 || (limb.part == Part::Fin && limb.side == Side::Centre);
    float granularity = late ? std::max(1 - 2.5f * free, 0.6f) : std::max(0.8f - 4 * free, 0.4f);
    if (maps) granularity = std::lerp(granularity, askedAt(limb.curve, limb.freeFrom, *maps), 0.75f);
    if (limb.parent < 0 && limb.part == Part::Ear && limb.side == Side::Centre && length > 0.25f)
        return 0.3f; // A trunk.
    const bool lone = limb.side != Side::Centre && limb.twin < 0;
    return std::min(granularity + (lone ? 0.2f : 0), 1.0f);
}

/// Such as a fly's, which turns at its root and does not bend.
bool isStiffWing(const Limb& limb, const std::vector<Limb>& limbs) {
    const auto legs =
        std::ranges::count_if(limbs, [](const Limb& other) { return other.major() && other.part == Part::Leg; });
    const float length = limb.curve.length();
    return limb.major() && limb.part == Part::Wing && legs >= 4 && limb.narrow() &&
           (limb.curve.back() - limb.curve.front()).norm() > 0.93f * length;
}

Chain limbChain(const Body& body, const Limb& limb, float usualLength, const HeatMaps* maps) {
    const bool jointed = limb.major() && (limb.part == Part::Leg || limb.part == Part::Arm);
    const float boneLength = !limb.major() ? smallBone : limb.part == Part::Wing ? wingBone : tailBone;
    Chain chain = evenChain(body, limb.name, limb.curve, boneLength);
    chain.side = limb.side;
    chain.bones = usualLength / boneLength;
    chain.appearsAt = appearanceOf(limb, maps);
    if (jointed) {
        const int bones = usualLength < 0.1f                                                     ? 2
                          : usualLength < 0.2f || (limb.part == Part::Arm && usualLength < 0.4f) ? 3
                                                                                                 : 4;
        chain.stations = jointsAtBends(body, limb.curve, bones, maps);
    }
    chain.hinge = hingeOf(chain, limb.part);
    return chain;
}

/// The chance that an artist would have a bone along this chain, from how warmly the network agrees.
float confidenceIn(const Chain& chain, const HeatMaps& maps) {
    const float heat = chain.curve.mean(0, chain.curve.length(), [&](const Vec3& at) { return maps.bone(at); });
    return std::clamp(1.9f * heat - 0.45f, 0.1f, 0.9f); // As bench-creatures measures it.
}

Chain mirrored(Chain chain) {
    chain.side = Side::Right;
    chain.curve = acrossX(chain.curve);
    chain.hinge = -acrossX(chain.hinge);
    return chain;
}

/// One bone for a lump, and one chain for a sheet or for a rod that lies from side to side: none has a head.
Chain onlyChain(const Body& body, bool lump) {
    int longest = 2;
    if (!lump) body.bounds.sizes().maxCoeff(&longest);
    const Vec3 along = Vec3::Unit(lump ? 1 : longest);
    if (!lump) return evenChain(body, "spine", Curve({-0.48f * along, 0.48f * along}), 2 * spineBone);
    const Curve curve({Vec3::Zero(), std::max(body.reach(Vec3::Zero(), along), 0.05f) * along});
    return {.name = "spine", .curve = curve, .stations = {0}};
}

} // namespace

Vec3 hingeOf(const Chain& chain, Part part) {
    const Vec3 along = (chain.curve.back() - chain.curve.front()).normalized();
    if (chain.side == Side::Centre) return {along.z() < 0 ? -1.0f : 1.0f, 0, 0};
    const Vec3 towards = part == Part::Leg   ? Vec3(0, -0.3f, -1)
                         : part == Part::Arm ? Vec3(0, 0.5f, 1)
                                             : Vec3(0, -1, 0.3f);
    Vec3 hinge = 0.25f * along.cross(towards);
    if (chain.stations.size() > 2 || (chain.fixed && chain.bones > 2 && part != Part::Wing)) {
        const auto joint = [&](int link) {
            return chain.fixed ? chain.curve.points()[link] : chain.curve.at(chain.stations[link]);
        };
        const Vec3 knee = joint(1), ankle = joint(2);
        const Vec3 bend = (knee - chain.curve.front()).normalized().cross((ankle - knee).normalized());
        hinge = bend + (bend.norm() > 0.3f && bend.dot(hinge) < 0 ? Vec3(-hinge)
                        : bend.norm() > 0.3f                      ? hinge
                                                                  : Vec3(8 * hinge));
    }
    return hinge.norm() > 1e-3f ? Vec3(hinge.normalized()) : along.unitOrthogonal();
}

bool isSheetOrCrossbar(const Body& body) {
    const Vec3 sizes = body.bounds.sizes();
    const bool sheet = sizes.minCoeff() < 0.02f && sizes.sum() > 1.15f, crossbar = sizes.tail<2>().maxCoeff() < 0.12f;
    return (sheet || crossbar) && body.holds(Vec3::Zero());
}

Anatomy layChains(const Body& body, Axis axis, const std::vector<Limb>& limbs, const HeatMaps* maps) {
    const bool lump = limbs.empty() && (body.depth(Vec3::Zero()) > 0.33f || axis.curve.length() < 0.05f);
    if (isSheetOrCrossbar(body)) return {{onlyChain(body, false)}};
    if (lump) return {{onlyChain(body, true)}};

    fitToLimbs(body, axis, limbs, maps != nullptr);
    std::vector<Chain> chains;
    const auto stretches = layTrunk(body, axis, maps, chains);
    const int first = countOf(chains);
    for (const Limb& limb : limbs) {
        const Limb& twin = limb.twin < 0 ? limb : limbs[limb.twin];
        Chain chain = body.symmetric && limb.side == Side::Right
                          ? mirrored(chains[first + limb.twin])
                          : limbChain(body, limb, (limb.curve.length() + twin.curve.length()) / 2, maps);
        if (isStiffWing(limb, limbs)) chain.stations = {0};
        chain.parent = limb.parent < 0 ? 0 : first + limb.parent;
        chain.anchor = limb.parent < 0 ? axis.curve.at((limb.station + twin.station) / 2) : limb.curve.front();
        for (const Stretch& stretch : stretches)
            if (limb.parent < 0 && !limb.major() && limb.station + (limb.part == Part::Ear ? 0.05f : 0) >= stretch.from)
                chain.parent = stretch.chain;
        chains.push_back(std::move(chain));
    }
    for (int index = 0; index < countOf(limbs); ++index) {
        Chain& chain = chains[first + index];
        chain.appearsAt = std::max(chain.appearsAt, chains[chain.parent].appearsAt);
        if (limbs[index].twin < 0) continue;
        Chain& twin = chains[first + limbs[index].twin];
        chain.appearsAt = twin.appearsAt =
            std::max(std::min(chain.appearsAt, twin.appearsAt), chains[chain.parent].appearsAt);
        chain.fewestBones = twin.fewestBones = std::max(chain.fewestBones, twin.fewestBones);
    }
    if (maps)
        for (Chain& chain : chains) chain.confidence = confidenceIn(chain, *maps);
    return {std::move(chains)};
}

} // namespace marrow::creature
