#include "training/creature/generator.h"

#include "training/creature/grower.h"

namespace marrow::creature {
namespace {

/// The parts that make each body plan.
class Breeder : public Grower {
public:
    using Grower::Grower;

    void quadruped() {
        trunk({0.17f, 0.5f}, {-8, 14}, {0.7f, 1.15f});
        const bool cartoon = random_.chance(0.2f);
        neckAndHead({0.2f, cartoon ? 0.5f : 1.1f}, {-15, 70}, cartoon ? Range{0.9f, 1.5f} : Range{0.38f, 0.8f});
        if (random_.chance(0.85f)) ears();
        if (random_.chance(0.3f)) horns();
        if (random_.chance(0.1f)) proboscis();
        if (random_.chance(0.1f)) tusks();
        if (random_.chance(0.12f)) mane();
        fourLegs(girth_ + scaled({0.22f, 1.15f}), 0);
        if (random_.chance(0.9f)) random_.chance(0.2f) ? mouldedTail() : thinTail();
    }

    void reptile() {
        trunk({0.14f, 0.42f}, {-4, 20}, {0.9f, 1.7f});
        neckAndHead({0.15f, 0.5f}, {-5, 30}, {0.5f, 0.95f});
        if (random_.chance(0.25f)) horns();
        if (random_.chance(0.7f)) thickTail(scaled({0.4f, 2.2f}));
        const float sprawl = any({0.25f, 0.7f});
        fourLegs(girth_ + scaled({0.08f, 0.35f}), sprawl);
    }

    void dinosaur(bool winged) {
        const bool biped = random_.chance(0.6f), rearing = biped && random_.chance(0.4f);
        const Range pitch = biped ? Range{-5, 40} : Range{-18, 10};
        trunk({0.25f, 0.6f}, rearing ? Range{35, 72} : pitch, {0.65f, 1.05f});
        const float neck = scaled({0.35f, biped ? 1.2f : 2.4f});
        neckAndHead({neck, neck}, {-5, 70}, neck > 1 ? Range{0.25f, 0.45f} : Range{0.4f, 0.85f});
        const bool frilled = neck < 1 && random_.chance(0.3f);
        if (frilled) frill();
        for (int pairs = 0; pairs < 2 && random_.chance(frilled ? 0.8f : 0.4f); ++pairs) horns();
        if (random_.chance(0.35f)) backPlates();
        const float drop = girth_ + scaled({0.45f, 1.4f});
        if (biped) {
            legs(trunk_.front(), drop, girth_ * any({0.4f, 0.7f}), true, 0);
            if (random_.chance(0.85f)) arms(scaled({0.35f, rearing ? 1.9f : 1.4f}));
        } else {
            fourLegs(drop, 0);
        }
        const Strand tail = thickTail(scaled({1, rearing ? 2.4f : 3.2f}));
        if (random_.chance(0.2f)) spikes(tail);
        if (winged) wings({1.2f, 3}, {0.25f, 0.55f});
    }

    void bird() {
        trunk({0.3f, 0.7f}, {-5, 55}, {0.8f, 1.1f});
        neckAndHead({0.35f, 1.6f}, {0, 85}, {0.35f, 0.8f});
        const Strand tail = rearStrand({scaled({0.7f, 2.6f}), any({-40, 35}), any({-20, 20}), 0, 0, girth_ / 2, 0.02f});
        build_.flesh(tail);
        build_.evenBones("tail", 0, tail, 0.6f);
        const Vec3 across = random_.chance(0.8f) ? Vec3::UnitX() : Vec3::UnitY(), fan = any({0.1f, 0.7f}) * across;
        build_.web(tail.front().position, tail.back().position + fan, tail.back().position - fan, 0.03f);
        const float thigh = girth_ * any({0.15f, 0.55f});
        legs(trunk_[1], girth_ + scaled({0.25f, 1.7f}), thigh, true, 0);
        if (random_.chance(0.85f)) wings({1.2f, 4.5f}, {0.25f, 0.8f});
        if (random_.chance(0.3f)) perch();
    }

    void fish() {
        const bool ray = random_.chance(0.12f);
        trunk({0.2f, 0.75f}, {0, 0}, ray ? Range{1.2f, 1.8f} : Range{0.35f, 1});
        const Strand head = strandFrom(
            chest(), {any({0.3f, 0.8f}), any({-12, 5}), 0, 0, 0, trunk_.back().radius, girth_ * any({0.15f, 0.6f})}, 1);
        build_.flesh(head, width_);
        build_.bones("head", build_.spineNear(chest()), head);
        const Strand tail =
            strandFrom(Vec3::Zero(), {scaled({0.6f, 1.7f}), 0, 0, 180, pose(50), trunk_[0].radius, 0.06f});
        build_.flesh(tail, std::min(width_, 1.0f));
        build_.evenBones("tail", 0, Strand(tail.begin() + 1, tail.end()), 0.45f);
        const Vec3 across = random_.chance(0.7f) ? Vec3::UnitY() : Vec3::UnitX(), fluke = any({0.25f, 0.7f}) * across;
        const Vec3 swept = tail.back().position - any({0.2f, 0.6f}) * Vec3::UnitZ();
        for (const float way : {-1.0f, 1.0f})
            if (!ray) build_.web(tail[5].position, swept + way * fluke, (tail[6].position + swept) / 2, 0.03f);
        if (ray) return wings({1.2f, 2.2f}, {0.6f, 0.6f});
        const float ahead = any({0, 0.4f});
        build_.web(chest(), Vec3(0, girth_ + any({0.15f, 0.6f}), ahead), Vec3::Zero(), 0.03f);
        fins(3);
        if (random_.chance(0.4f)) fins(1);
        if (random_.chance(0.35f)) veils(tail);
    }

    void snake() {
        const bool cartoon = random_.chance(0.35f); // Stout, with a large head held high.
        const float radius = scaled(cartoon ? Range{0.08f, 0.2f} : Range{0.018f, 0.1f}),
                    wave = random_.chance(0.7f) ? any({20, 80}) : 0;
        const float turns = any({0.8f, 2.5f}), phase = any({0, 6.3f}),
                    rear = cartoon || random_.chance(0.6f) ? any({40, 125}) : 0;
        const float coil = random_.chance(0.35f) ? any({-900, 900}) : 0, lift = any({0.3f, cartoon ? 0.6f : 0.85f}),
                    crook = any({0, 1.1f});
        Strand body{{Vec3::Zero(), 0.01f}};
        for (int step = 1; step <= 24; ++step) {
            const float along = static_cast<float>(step) / 24, raised = std::clamp(6 * (along - lift), 0.0f, 1.0f);
            const float ahead = std::max(lift + 0.1f - along, 0.0f);
            const float yaw =
                wave * std::sin(2 * pi * turns * along + phase) * (1 - raised) + coil * ahead * (1 - ahead / 3);
            body.push_back(
                {body.back().position + 0.1f * heading(rear * (raised - crook * smoothStep(0.8f, 1, along)), yaw),
                 radius * std::min(1.0f, 0.2f + 2 * along)});
        }
        build_.flesh(body);
        if (rear > 0 && random_.chance(0.4f)) build_.flesh(Strand(body.end() - 4, body.end() - 1), any({1.8f, 3.5f}));
        const int neck = build_.evenBones("spine", -1, Strand(body.begin() + 12, body.end()), 0.2f, false);
        build_.evenBones("tail", 0, Strand(body.rbegin() + 14, body.rend()), 0.2f);
        const float pitch = any({-20, 10});
        head(neck, body.back().position, radius * any({1, cartoon ? 2.3f : 1.9f}), pitch, 0);
    }

    void insect() {
        const bool flying = random_.chance(0.3f); // It hangs from its wings, with its legs and abdomen dangling.
        trunk({0.3f, 0.7f}, flying ? Range{0, 55} : Range{-5, 15}, {0.9f, 1.5f});
        const float pitch = any({-50, 0});
        head(build_.spineNear(chest()), chest() + girth_ * Vec3::UnitZ(), girth_ * any({0.45f, 1}), pitch, 0);
        if (random_.chance(flying ? 0.9f : 0.5f)) antennae();
        const bool stinger = !flying && random_.chance(0.35f);
        const Strand tail = rearStrand(
            stinger ? Arc{any({3, 5.5f}), any({-5, 25}), any({80, 210}), 0, 0, 0.8f * girth_, 0.12f}
                    : Arc{any({1, flying ? 4 : 2.8f}), any(flying ? Range{-70, 0} : Range{-45, 25}),
                          any({flying ? -100.0f : -50.0f, 10}), 0, 0, girth_ / 2, 0.1f, girth_ * any({0.3f, 1.3f})});
        build_.flesh(tail);
        build_.evenBones("tail", 0, tail, 0.8f);
        int pairs = stinger ? 4 : 2 + random_.below(flying ? 2 : 3);
        if (!stinger && !flying) pairs += random_.below(2);
        const float reach = scaled(flying ? Range{0.6f, 1.8f} : Range{1, 3.6f}), drop = girth_ + scaled({0.3f, 1.6f}),
                    radius = scaled({0.05f, 0.17f});
        const float arch = any({-0.15f, flying ? 0 : 0.45f}), fan = any({25, 65});
        for (int pair = 0; pair < pairs; ++pair) {
            const float along = static_cast<float>(pair) / static_cast<float>(pairs - 1);
            archedLegs(along * chest(), 90 + fan * (1 - 2 * along), reach, drop, arch, radius);
        }
        if (stinger || (!flying && random_.chance(0.15f)))
            claws();
        else if (flying || random_.chance(0.2f))
            insectWings();
    }

    void tentacled() {
        trunk({0.4f, 0.9f}, {50, 90}, {1, 1});
        const float pitch = any({-10, 30});
        head(build_.spineNear(chest()), chest(), girth_ * any({0.8f, 1.3f}), pitch, 0);
        const int pairs = 2 + random_.below(3);
        const Arc shape{scaled({1.3f, 4}), any({-85, -30}), any({0, 110}), 0, 0, girth_ * any({0.18f, 0.35f}), 0.04f};
        for (int pair = 0; pair < pairs; ++pair)
            build_.pair([&] {
                Arc arc = shape;
                arc.yaw = 180 * (static_cast<float>(pair) + 0.5f) / static_cast<float>(pairs);
                const Strand arm =
                    build_.swung(strandFrom(0.7f * girth_ * heading(-35, arc.yaw), arc), Vec3::UnitY(), 20);
                build_.flesh(arm);
                build_.evenBones("tentacle", 0, arm, 0.6f);
            });
    }

    /// A cartoon or a toy: a big head and stubby legs. It may sit.
    void plush() {
        const bool sitting = random_.chance(0.35f);
        trunk({0.32f, 0.75f}, sitting ? Range{30, 60} : Range{-5, 12}, {0.8f, 1.15f});
        neckAndHead({0.1f, 0.45f}, {0, 70}, {0.6f, 1.4f});
        if (random_.chance(0.8f)) ears();
        if (random_.chance(0.35f)) horns();
        if (random_.chance(0.2f)) mane();
        const float drop = girth_ * (sitting ? 1.1f : any({1.35f, 2.2f})), radius = girth_ * any({0.25f, 0.5f});
        if (sitting)
            foldedLegs(drop, radius);
        else
            legs(trunk_.front(), drop, radius, true, 0);
        legs(trunk_.back(), drop + chest().y(), 0.85f * radius, false, 0);
        if (random_.chance(0.8f)) random_.chance(0.3f) ? mouldedTail() : thinTail();
        if (random_.chance(0.12f)) wings({0.7f, 1.8f}, {0.3f, 0.7f});
    }

    /// A duck, a hen or a penguin, whose wings lie along its body or hang beside it.
    void percher() {
        const bool erect = random_.chance(0.3f);
        trunk({0.4f, 0.8f}, erect ? Range{60, 85} : Range{0, 45}, {0.8f, 1.1f});
        neckAndHead({0.2f, 1.3f}, {45, 90}, {0.4f, 0.9f});
        const float thigh = girth_ * any({0.12f, 0.3f});
        legs(trunk_[erect ? 0 : 1], girth_ + scaled({0.2f, 1.1f}), thigh, true, 0);
        thickTail(scaled({0.4f, 1.3f}));
        build_.pair([&] {
            const Arc arc{any({0.8f, 1.5f}),
                          any(erect ? Range{-80, -20} : Range{-40, 0}),
                          any({-15, 15}),
                          any(erect ? Range{85, 130} : Range{120, 172}),
                          10,
                          girth_ / 6,
                          0.03f};
            const Strand spar = strandFrom(trunk_[3].position + girth_ * Vec3(0.9f * width_, 0, 0), arc, 3);
            sail("wing", spar, any({0.2f, 0.5f}) * heading(erect ? 0 : -80, 180), 0.5f, 0.3f, 0.5f);
        });
    }

    /// A bat, a wyvern, a griffin or a dragon, with its wings spread wide.
    void flier() {
        const bool bat = random_.chance(0.25f), fourLegged = !bat && random_.chance(0.65f);
        trunk({0.2f, 0.45f}, fourLegged ? Range{-5, 15} : Range{0, 60}, {0.75f, 1.1f});
        neckAndHead({0.2f, bat ? 0.4f : 1.8f}, {0, 60}, {0.45f, 0.9f});
        bat ? ears() : horns();
        const float drop = girth_ + scaled({0.4f, 1.1f});
        fourLegged ? fourLegs(drop, 0) : legs(trunk_.front(), drop, girth_ * any({0.25f, 0.6f}), true, 0);
        if (!bat) thickTail(scaled({1.2f, 3.5f}));
        random_.chance(0.3f) ? wings({1.8f, 4}, {0.25f, 0.5f}) : fingeredWings(scaled({1.6f, 4}));
    }

    /// A spider, a crab or a walking machine: a low, round body among long legs.
    void crawler() {
        const bool crab = random_.chance(0.3f);
        trunk({0.4f, 0.9f}, {-8, 8}, {0.9f, crab ? 2 : 1.2f});
        const float pitch = any({-40, 0});
        head(build_.spineNear(chest()), chest() + girth_ / 3 * Vec3::UnitZ(), girth_ * any({0.4f, 0.8f}), pitch, 0);
        if (!crab && random_.chance(0.85f)) {
            const Strand abdomen =
                rearStrand({any({1, 2.6f}), any({-10, 30}), -20, 0, 0, girth_ / 2, 0.2f, any({0.4f, 1.1f})});
            build_.flesh(abdomen);
            build_.evenBones("tail", 0, abdomen, 1.4f);
        }
        if (crab) claws();
        const int pairs = random_.pick(std::array{2, 3, 3, 4, 4, 4, 4});
        const float reach = scaled({1.6f, 6}), drop = girth_ + scaled({0.3f, 2}), radius = scaled({0.08f, 0.28f});
        const float arch = any({0.05f, 0.5f}), fan = any({35, 68});
        if (!crab && random_.chance(0.6f)) palps(reach, radius * any({0.6f, 1}));
        for (int pair = 0; pair < pairs; ++pair) {
            const float along = static_cast<float>(pair) / static_cast<float>(pairs - 1);
            archedLegs(along * chest(), 90 + fan * (1 - 2 * along), reach, drop, arch, radius);
        }
    }

    /// A grub, a slug or an eel.
    void worm() {
        trunk({0.08f, 0.35f}, random_.chance(0.6f) ? Range{0, 0} : Range{0, 70}, {0.8f, 1.3f});
        neckAndHead({0.2f, 1}, {0, 30}, {0.8f, 1.3f});
        if (random_.chance(0.3f)) antennae();
        const Strand tail = rearStrand({any({0.6f, 2}), 0, 0, 0, 0, 0.9f * girth_, girth_ * any({0.1f, 0.7f})});
        build_.flesh(tail, width_);
        build_.evenBones("tail", 0, tail, 0.3f);
    }

    /// A slime, a ghost or a crate, with few limbs or none.
    void blob() {
        trunk({0.6f, 1.2f}, {75, 90}, {0.85f, 1.3f});
        skull_ = {chest(), girth_};
        const Knot face{chest() + girth_ * heading(any({-15, 20})), girth_ * any({0.1f, 0.3f})};
        build_.flesh({{chest(), girth_ / 2}, face});
        head_ = build_.bones("head", build_.spineNear(chest()), {{chest() + Vec3(0, 0.15f, 0)}, face});
        if (random_.chance(0.3f)) random_.chance(0.5f) ? ears() : horns();
        if (random_.chance(0.65f)) reachingArms(trunk_[2], scaled({0.6f, 2}), 0.9f);
        const float thigh = girth_ * any({0.12f, 0.35f}), below = random_.uniform();
        if (below < 0.35f) legs(trunk_.front(), girth_ + scaled({0.4f, 2}), thigh, true, 0);
        if (below > 0.6f) hem();
        if (random_.chance(0.25f)) thickTail(scaled({0.8f, 2}));
    }

    /// An alien, a monster or a robot that stands as people do, with no arms, two or four.
    void upright() {
        trunk({0.24f, 0.5f}, {65, 90}, {1, 1.5f});
        const int pairs = random_.pick(std::array{0, 1, 1, 1, 2, 2});
        bust(pairs);
        const float thigh = girth_ * any({0.4f, 0.7f});
        legs(trunk_.front(), scaled({1, 2.2f}), thigh, true, 0);
        if (random_.chance(0.3f)) thickTail(scaled({0.8f, 2.2f}));
        if (pairs < 2 && random_.chance(0.2f)) wings({1.2f, 3}, {0.25f, 0.55f});
    }

    void centaur() {
        trunk({0.2f, 0.36f}, {-4, 8}, {0.75f, 1.05f});
        const float girth = girth_ * any({0.45f, 0.75f}), width = any({1.1f, 1.5f}), height = any({0.5f, 0.95f});
        const Strand torso =
            strandFrom(chest() + girth_ * heading(40) / 2, {height, any({70, 90}), 0, 0, 0, girth, girth}, 3);
        build_.flesh(torso, width);
        const int top = build_.bones("spine", build_.spineNear(chest()), torso, false);
        const Knot nape{torso.back().position + 1.4f * girth * Vec3::UnitY(), girth / 2};
        build_.flesh({{torso.back().position, girth / 2}, nape});
        head(top, nape.position, girth * any({0.6f, 0.9f}), 0, 0, {0.3f, 0.9f});
        fourLegs(girth_ + scaled({0.55f, 1.1f}), 0);
        if (random_.chance(0.8f)) thinTail();
        width_ = width;
        reachingArms(torso.back(), height * any({1, 1.6f}), 0.9f);
    }

    void merfolk() {
        trunk({0.22f, 0.36f}, {60, 90}, {1.1f, 1.5f});
        bust(1);
        const Strand tail =
            strandFrom(Vec3::Zero(), {any({1.6f, 3}), any({-90, -50}), any({0, 90}), 180, pose(40), girth_, 0.07f});
        build_.flesh(tail, 1.15f);
        build_.evenBones("tail", 0, Strand(tail.begin() + 1, tail.end()), 0.45f);
        const Vec3 swept = 2 * tail.back().position - tail[5].position, fluke(any({0.3f, 0.7f}), 0, 0);
        if (random_.chance(0.7f)) build_.web(tail[5].position, swept + fluke, swept - fluke, 0.03f);
    }
};

BodyPlan anyPlan(Random& random) {
    using enum BodyPlan;
    static constexpr std::array plans{Quadruped, Quadruped, Quadruped, Quadruped, Quadruped, Reptile,  Reptile,
                                      Dinosaur,  Dinosaur,  Dinosaur,  Bird,      Bird,      Dragon,   Fish,
                                      Fish,      Snake,     Insect,    Insect,    Insect,    Tentacled};
    return random.pick(plans);
}

} // namespace

BodyPlan anyBodyPlan(Random& random) {
    using enum BodyPlan;
    static constexpr std::array odd{Plush,   Plush,   Plush, Percher, Percher, Flier,   Flier,   Crawler, Crawler,
                                    Worm,    Worm,    Blob,  Blob,    Blob,    Upright, Upright, Upright, Centaur,
                                    Centaur, Merfolk, Snake, Snake,   Snake,   Bird,    Dinosaur};
    return random.chance(0.47f) ? anyPlan(random) : random.pick(odd);
}

GeneratedCreature generateCreature(std::uint64_t seed, std::optional<BodyPlan> plan) {
    Random random(seed);
    GeneratedCreature creature;
    creature.plan = plan.value_or(anyPlan(random));
    creature.granularity = random.uniform() / 2;
    creature.granularity += random.uniform() / 2;
    creature.symmetric = random.chance(0.6f);
    creature.body.blend = random.uniform(0, 0.5f);
    creature.body.boxiness = random.chance(0.2f) ? random.uniform(0.3f, 1) : 0;
    Breeder breeder(creature, random);
    switch (creature.plan) {
    case BodyPlan::Quadruped: breeder.quadruped(); break;
    case BodyPlan::Reptile: breeder.reptile(); break;
    case BodyPlan::Dinosaur: breeder.dinosaur(false); break;
    case BodyPlan::Bird: breeder.bird(); break;
    case BodyPlan::Dragon: breeder.dinosaur(true); break;
    case BodyPlan::Fish: breeder.fish(); break;
    case BodyPlan::Snake: breeder.snake(), creature.symmetric = false; break;
    case BodyPlan::Insect: breeder.insect(); break;
    case BodyPlan::Tentacled: breeder.tentacled(); break;
    case BodyPlan::Plush: breeder.plush(); break;
    case BodyPlan::Percher: breeder.percher(); break;
    case BodyPlan::Flier: breeder.flier(); break;
    case BodyPlan::Crawler: breeder.crawler(); break;
    case BodyPlan::Worm: breeder.worm(); break;
    case BodyPlan::Blob: breeder.blob(); break;
    case BodyPlan::Upright: breeder.upright(); break;
    case BodyPlan::Centaur: breeder.centaur(); break;
    case BodyPlan::Merfolk: breeder.merfolk(); break;
    }
    return creature;
}

} // namespace marrow::creature
