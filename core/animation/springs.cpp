#include "core/animation/springs.h"

#include "core/model/humanoid.h"

namespace marrow {
namespace {

constexpr float usualHeight = 1.7f;

std::vector<SpringChain> hangingRunsOf(const Rig& rig, float scale) {
    const Skeleton& skeleton = rig.skeleton;
    std::vector<SpringChain> chains;
    std::vector<int> chainOf(skeleton.joints.size(), -1);
    for (int index = 0; index < skeleton.size(); ++index) {
        const Joint& joint = skeleton.joints[index];
        const std::string_view kind = fabricKindOf(joint.role);
        if (kind.empty()) continue;
        int chain = joint.parent < 0 ? -1 : chainOf[joint.parent];
        if (chain < 0 || chains[chain].joints.back() != joint.parent) {
            const Fabric fabric = fabricOf(rig, kind);
            chain = countOf(chains);
            chains.push_back({joint.name, {}, scale * fabric.stiffness, fabric.drag, scale * fabric.gravity});
        }
        chains[chain].joints.push_back(index);
        chainOf[index] = chain;
    }
    std::erase_if(chains, [](const SpringChain& chain) { return chain.joints.size() < 2; });
    return chains;
}

/// Hands and forearms are left out: they would comb through a skirt at every step.
bool stopsSprings(std::string_view role) {
    return std::ranges::any_of(
        std::array{"pelvis", "spine", "neck", "head", "upperarm", "thigh", "calf", "foot", "leg"},
        [&](const char* stem) { return role.starts_with(stem); });
}

bool belongsToLeg(std::string_view role) {
    return role.starts_with("thigh") || role.starts_with("calf") || role.starts_with("foot");
}

/// Where a bone ends: at its farthest child in the body, or else beyond the middle of its skin.
Vec3 farEndOf(const Skeleton& skeleton, const SkinPoints& skin, int joint) {
    const Joint& own = skeleton.joints[joint];
    Vec3 end = own.position;
    for (const Joint& child : skeleton.joints) {
        const bool goesOn =
            stopsSprings(child.role) || child.role.starts_with("lowerarm") || child.role.starts_with("ball");
        if (child.parent == joint && child.kind == JointKind::Deform && goesOn &&
            sideOf(child.role) == sideOf(own.role) &&
            (child.position - own.position).norm() > (end - own.position).norm())
            end = child.position;
    }
    if (end != own.position || skin.ofJoint[joint].empty()) return end;
    for (const int point : skin.ofJoint[joint])
        end += 1.2f * (skin.places[point] - own.position) / countOf(skin.ofJoint[joint]);
    return end;
}

std::vector<SpringCollider> bodyCapsulesOf(const Skeleton& skeleton, const SkinPoints& skin, float scale) {
    std::vector<SpringCollider> capsules;
    for (int index = 0; index < skeleton.size() && !skin.places.empty(); ++index) {
        const Joint& joint = skeleton.joints[index];
        if (joint.kind != JointKind::Deform || !stopsSprings(joint.role)) continue;
        SpringCollider capsule =
            capsuleRound(skeleton, skin, index, joint.position, farEndOf(skeleton, skin, index), 0.45f);
        if (capsule.radius == 0 && belongsToLeg(joint.role))
            capsule.radius = 0.06f * scale; // Not modelled under its skirt.
        if (capsule.radius > 0) capsules.push_back(capsule);
    }
    return capsules;
}

/// Chooses the capsules that a chain can reach, and makes its balls as large as the room round them at rest allows.
void fitToCapsules(const Skeleton& skeleton, std::span<const SpringCollider> capsules, float scale,
                   SpringChain& chain) {
    const auto at = [&](int link) -> const Vec3& { return skeleton.joints[chain.joints[link]].position; };
    const std::string_view kind = fabricKindOf(skeleton.joints[chain.joints[0]].role);
    const int links = countOf(chain.joints) - 1;
    float length = 0;
    for (int link = 0; link < links; ++link) length += (at(link + 1) - at(link)).norm();
    // A sheet's balls also stand for the cloth between it and the next chain.
    chain.radii.assign(chain.joints.size(), scale * (kind == "skirt" ? 0.09f : kind == "cape" ? 0.04f : 0.02f));
    for (int index = 0; index < countOf(capsules); ++index) {
        const SpringCollider& capsule = capsules[index];
        const std::string& role = skeleton.joints[capsule.joint].role;
        const auto room = [&](int link) {
            return distanceToSegment(at(link), capsule.from, capsule.to) - capsule.radius;
        };
        float least = std::numeric_limits<float>::max();
        for (int link = 1; link <= links; ++link) least = std::min(least, room(link));
        const bool reaches = kind == "skirt" ? belongsToLeg(role) : least < 0.6f * length;
        if (!reaches || least < 0 || (role.starts_with("upperarm") && kind != "hair" && kind != "cape")) continue;
        chain.colliders.push_back(index);
        for (int link = 0; link < links; ++link) chain.radii[link] = std::min(chain.radii[link], 0.9f * room(link + 1));
    }
}

} // namespace

Fabric fabricOf(const Rig& rig, std::string_view kind) {
    static const std::vector<Fabric> usual{{"hair", 0.9f, 0.25f, 0.15f}, {"skirt", 0.9f, 0.35f, 0.5f},
                                           {"cape", 0.5f, 0.3f, 0.5f},   {"tail", 2, 0.3f, 0},
                                           {"ear", 2, 0.4f, 0},          {"wing", 4, 0.5f, 0}};
    for (const auto* fabrics : {rig.swing ? &rig.swing->fabrics : &usual, &usual})
        if (const auto found = std::ranges::find(*fabrics, kind, &Fabric::kind); found != fabrics->end()) {
            const auto within = [](float value, float most) { return value > 0 ? std::min(value, most) : 0; };
            return {found->kind, within(found->stiffness, 100), within(found->drag, 1), within(found->gravity, 100)};
        }
    return {std::string(kind), 1.5f, 0.35f, 0};
}

Rig withFabric(Rig rig, const Fabric& fabric) {
    SwingSettings settings = rig.swing ? *rig.swing : SwingSettings{};
    std::erase_if(settings.fabrics, [&](const Fabric& each) { return each.kind == fabric.kind; });
    settings.fabrics.push_back(fabric);
    rig.swing = std::make_shared<SwingSettings>(std::move(settings));
    return rig;
}

std::vector<std::string> fabricKindsOf(const Skeleton& skeleton) {
    std::vector<std::string> kinds;
    for (const Joint& joint : skeleton.joints)
        if (const auto kind = fabricKindOf(joint.role); !kind.empty() && std::ranges::count(kinds, kind) == 0)
            kinds.emplace_back(kind);
    return kinds;
}

float clothShareOf(const Skeleton& skeleton, std::span<const Influence> influences) {
    float share = 0;
    for (const auto& [joint, weight] : influences)
        if (const auto kind = fabricKindOf(skeleton.joints[joint].role);
            kind == "hair" || kind == "skirt" || kind == "cape")
            share += weight;
    return share;
}

SpringCollider capsuleRound(const Skeleton& skeleton, const SkinPoints& skin, int joint, const Vec3& from,
                            const Vec3& to, float share) {
    SpringCollider capsule{joint, from, to};
    const Vec3 span = to - from;
    std::vector<Vec3> offsets;
    Box box;
    for (int owner = joint; owner < skeleton.size(); ++owner) {
        if (owner != joint &&
            (skeleton.joints[owner].parent != joint || skeleton.joints[owner].kind != JointKind::Twist))
            continue;
        for (const int point : skin.ofJoint[owner]) {
            const float along = span.isZero() ? 0 : (skin.places[point] - from).dot(span) / span.squaredNorm();
            if (along < -0.25f || along > 1.25f || clothShareOf(skeleton, skin.weights.of(point)) > 0.01f) continue;
            box.extend(offsets.emplace_back(skin.places[point] - from - along * span));
        }
    }
    if (offsets.size() < 6) return capsule;
    // A spine runs along the back, and a shin along the front.
    capsule.from += box.center(), capsule.to += box.center();
    std::vector<float> distances;
    for (const Vec3& offset : offsets) distances.push_back((offset - box.center()).norm());
    const auto chosen = distances.begin() + static_cast<int>(share * static_cast<float>(distances.size() - 1));
    std::ranges::nth_element(distances, chosen);
    capsule.radius = *chosen;
    return capsule;
}

Springs springsOf(const Rig& rig, const SkinPoints& skin) {
    const Box bounds = boundsOf(rig);
    const float scale = (isHumanoid(rig.skeleton) ? bounds.sizes().y() : bounds.sizes().maxCoeff()) / usualHeight;
    Springs springs{hangingRunsOf(rig, scale)};
    if (springs.chains.empty()) return springs;
    auto capsules = bodyCapsulesOf(rig.skeleton, skin, scale);
    // One that a chain grazes is made thinner. A chain that is deep inside one does without it.
    for (SpringCollider& capsule : capsules)
        for (const float fitted = capsule.radius; const SpringChain& chain : springs.chains)
            for (const int joint : std::span(chain.joints).subspan(1))
                if (const float room =
                        0.98f * distanceToSegment(rig.skeleton.joints[joint].position, capsule.from, capsule.to);
                    room > 0.6f * fitted)
                    capsule.radius = std::min(capsule.radius, room);
    std::vector<int> kept(capsules.size(), -1);
    for (SpringChain& chain : springs.chains) {
        fitToCapsules(rig.skeleton, capsules, scale, chain);
        for (int& collider : chain.colliders) {
            if (kept[collider] < 0)
                kept[collider] = countOf(springs.colliders), springs.colliders.push_back(capsules[collider]);
            collider = kept[collider];
        }
    }
    return springs;
}

Springs springsOf(const Rig& rig) {
    return fabricKindsOf(rig.skeleton).empty() ? Springs{} : springsOf(rig, skinPointsOf(rig));
}

} // namespace marrow
