#include "training/creature/puppet_extras.h"

#include "core/rigging/creature/curve.h"

namespace marrow::creature {
namespace {

/// A cone of beads that moves with the bead `host`, and touches it.
void addCone(Puppet& puppet, int host, const Vec3& from, const Vec3& to, float base, float tip) {
    constexpr float spacing = 0.028f;
    const Vec3 axis = (to - from).normalized(), across = axis.unitOrthogonal();
    const int rings = 1 + static_cast<int>((to - from).norm() / spacing);
    auto& [beads, links] = puppet.beads;
    for (int ring = 0, before = host; ring <= rings; ++ring) {
        const float along = static_cast<float>(ring) / rings, radius = std::lerp(base, tip, along);
        const int around = std::clamp(static_cast<int>(2 * pi * radius / spacing), 2, 10);
        const Vec3 core = from + along * (to - from);
        for (int step = 0; step < around; ++step) {
            links.push_back({before, countOf(beads)});
            before = countOf(beads);
            const Vec3 out = turn(axis, 2 * pi * (step + 0.5f * ring) / around) * across;
            beads.push_back({core + radius * out, core, 1.4f * 2 * pi * radius * spacing / around});
            puppet.ties.push_back(puppet.ties[host]);
        }
    }
}

template <class Score>
int bestBead(const Puppet& puppet, const Score& score) {
    const auto& beads = puppet.beads.beads;
    return static_cast<int>(std::ranges::max_element(beads, {}, score) - beads.begin());
}

} // namespace

void knead(Puppet& puppet, bool symmetric, Random& random) {
    for (int place = random.below(4); place > 0; --place) {
        const Vec3 centre = random.pick(puppet.beads.beads).core;
        const float reach = random.uniform(0.1f, 0.3f);
        const Vec3 swell = random.normal3(0.22f).cwiseMax(-0.45f).cwiseMin(0.6f), shift = random.normal3(0.11f * reach);
        const auto push = [&](const Vec3& point) -> Vec3 {
            const float fade = std::max(1 - (point - centre).squaredNorm() / (4 * reach * reach), 0.0f);
            return fade * fade * fade * (swell.cwiseProduct(point - centre) + shift);
        };
        const auto move = [&](Vec3& point) {
            point += symmetric ? Vec3(0.7f * (push(point) + acrossX(push(acrossX(point))))) : push(point);
        };
        for (Bead& bead : puppet.beads.beads) move(bead.skin), move(bead.core);
        for (Run& run : puppet.draft) {
            for (Vec3& point : run.points) move(point);
            if (run.girdle) move(*run.girdle);
        }
    }
}

void addOrnaments(Puppet& puppet, Random& random) {
    for (int left = 1 + random.below(3), tries = 0; left > 0 && tries < 60; ++tries) {
        const int host = random.below(countOf(puppet.ties));
        const Bead bead = puppet.beads.beads[host];
        const Member member = puppet.draft[puppet.ties[host].run].member;
        const Vec3 out = (bead.skin - bead.core).normalized();
        if (member > Member::Tail || out.y() < 0.2f) continue; // Lower down, it could be taken for a limb.
        --left;
        const bool lump = member == Member::Spine && random.chance(0.5f);
        const float length = random.logUniform(0.03f, member == Member::Head ? 0.25f : 0.13f);
        const float radius = lump ? random.uniform(0.025f, 0.06f) : random.uniform(0.006f, 0.02f);
        const Vec3 way = (out + Vec3(0, 0.6f, -0.3f) + random.normal3(0.3f)).normalized();
        const Vec3 tip = bead.skin + length * way, tine = tip + length / 2 * random.direction();
        const bool paired = std::abs(bead.skin.x()) > 0.015f && random.chance(0.85f);
        const bool forked = member == Member::Head && random.chance(0.4f);
        for (int side = 0; side < (paired ? 2 : 1); ++side) {
            const auto at = [&](const Vec3& point) { return side == 0 ? point : acrossX(point); };
            const int own = bestBead(puppet, [&](const Bead& other) { return -(other.skin - at(bead.skin)).norm(); });
            addCone(puppet, own, at(bead.skin), at(tip), radius, lump ? 0.8f * radius : 0.004f);
            if (forked) addCone(puppet, countOf(puppet.ties) - 1, at((bead.skin + tip) / 2), at(tine), radius, 0.004f);
        }
    }
}

void addDrape(Puppet& puppet, Random& random) {
    constexpr float spacing = 0.03f;
    const Vec3 hips = puppet.draft[1].points.front();
    const int host = bestBead(puppet, [&](const Bead& bead) { return -(bead.core - hips).norm(); });
    const float waist = std::max((puppet.beads.beads[host].skin - hips).norm(), 0.05f) * random.uniform(0.9f, 1.5f);
    const float length = random.uniform(0.15f, 0.55f), flare = random.uniform(-0.6f * waist, 0.5f * length);
    const float ragged = random.uniform(0, 0.6f), waves = 3 + random.below(7), trail = random.uniform(0, 0.5f);
    const float thickness = random.chance(0.6f) ? 0.008f : 0.7f * waist;
    const int around = static_cast<int>(2 * pi * (waist + std::max(flare, 0.0f)) / spacing);
    auto& [beads, links] = puppet.beads;
    for (int strip = 0, last = host; strip < around; ++strip) {
        const float angle = 2 * pi * strip / around, wave = std::abs(std::sin(waves * angle / 2));
        const Vec3 out(std::sin(angle), 0, std::cos(angle));
        const int first = countOf(beads);
        for (int row = 0; row * spacing < length * (1 - ragged * wave); ++row) {
            const float down = row * spacing, along = down / length;
            const float radius = waist + along * flare * (1 - 0.4f * wave);
            const Vec3 skin = hips + radius * out - down * Vec3(0, 1, trail * along);
            links.push_back({row == 0 ? host : countOf(beads) - 1, countOf(beads)});
            if (last + row < first) links.push_back({last + row, countOf(beads)});
            beads.push_back({skin, skin - std::min(thickness, radius) * out, 1.4f * spacing * spacing});
            puppet.ties.push_back({1, 0});
        }
        last = first;
    }
}

void ruffle(Puppet& puppet, Random& random) {
    const Vec3 centre = random.pick(puppet.beads.beads).core;
    const float reach = random.logUniform(0.15f, 1.2f), length = random.uniform(0.01f, 0.05f);
    const float share = random.uniform(0.2f, 0.8f);
    for (Bead& bead : puppet.beads.beads) {
        if ((bead.core - centre).norm() > reach || !random.chance(share)) continue;
        const Vec3 out = bead.skin - bead.core, lie = random.normal3(0.4f);
        bead.skin += random.uniform() * std::min(length, out.norm()) * (out.normalized() + lie);
        if (random.chance(0.6f)) bead.core = bead.skin - 0.006f * out.normalized();
    }
}

void hollowOut(Puppet& puppet, Random& random) {
    const Member last = random.pick(std::array{Member::Head, Member::Spine, Member::Spine, Member::Finger});
    const float wall = random.uniform(0.005f, 0.02f);
    for (size_t index = 0; index < puppet.ties.size(); ++index) {
        Bead& bead = puppet.beads.beads[index];
        const Vec3 inward = bead.core - bead.skin;
        if (puppet.draft[puppet.ties[index].run].member > last || inward.norm() < 2 * wall) continue;
        bead.core = bead.skin + wall * inward.normalized();
        bead.area *= 2;
        if (random.chance(0.5f)) bead.skin += 2 * wall * inward.normalized(); // The wall's inner side.
    }
}

void addSupport(Puppet& puppet, Random& random) {
    const int lowest = bestBead(puppet, [](const Bead& bead) { return -bead.skin.y(); });
    const Vec3 foot = puppet.beads.beads[lowest].skin, hips = puppet.draft[1].points.front();
    const float kind = random.uniform(), radius = random.logUniform(0.015f, 0.08f);
    const Vec3 top(0, foot.y() - radius, foot.z());
    if (kind < 0.35f) {
        const Quat heading = turn(Vec3::UnitY(), random.normal(0.7f));
        const Vec3 half = heading * Vec3(random.uniform(0.1f, 0.3f), 0, 0);
        addCone(puppet, lowest, top - half, top + half, radius, 0.8f * radius);
    } else if (kind < 0.7f) {
        const float height = random.uniform(0.03f, 0.25f), flare = random.uniform(1, 2);
        addCone(puppet, lowest, top, top - height * Vec3::UnitY(), radius + 0.02f, flare * (radius + 0.02f));
    } else {
        const Vec3 middle(0, foot.y() - 0.015f, (foot.z() + hips.z()) / 2), half(0, 0, random.uniform(0.1f, 0.35f));
        const int planks = 1 + random.below(4);
        for (int plank = -planks; plank <= planks; ++plank) {
            const Vec3 aside(0.035f * plank, 0, 0);
            addCone(puppet, plank == -planks ? lowest : countOf(puppet.ties) - 1, middle + aside - half,
                    middle + aside + half, 0.012f, 0.012f);
        }
    }
}

} // namespace marrow::creature
