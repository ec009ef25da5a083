#include "training/creature/generator.h"

#include "training/creature/builder.h"

namespace marrow::creature {
namespace {

struct Range {
    float low, high;
};

/// Grows one creature. Lengths are in units of the trunk, which starts at the origin; angles are in degrees.
class Breeder {
public:
    Breeder(GeneratedCreature& creature, Random& random)
        : random_(random), build_(creature, random), posed_(!creature.symmetric) {}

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

private:
    float any(Range range) { return range.low == range.high ? range.low : random_.uniform(range.low, range.high); }
    float scaled(Range range) {
        return range.low == range.high ? range.low : random_.logUniform(range.low, range.high);
    }
    float pose(float degrees) { return posed_ ? any({-degrees, degrees}) : 0; }
    Vec3 anyHeading(Range pitches, Range yaws) {
        const float yaw = any(yaws);
        return heading(any(pitches), yaw);
    }
    [[nodiscard]] Vec3 chest() const { return trunk_.back().position; }

    void trunk(Range girths, Range pitches, Range widths) {
        const float width = any(widths), pitch = any(pitches), girth = scaled(girths);
        girth_ = girth, width_ = width;
        const float arch = any({-25, 25});
        trunk_ = strandFrom(Vec3::Zero(),
                            {1, pitch + arch / 2, -arch, 0, pose(15), girth * any({0.75f, 1}),
                             girth * any({0.75f, 1.1f}), girth * any({-0.08f, 0.22f})},
                            4);
        Strand belly = trunk_; // A spine runs above the middle of the trunk.
        sag_ = girth * any({0.05f, 0.42f});
        for (Knot& knot : belly) knot.position.y() -= sag_;
        build_.flesh(belly, width);
        build_.bones("spine", build_.evenBones("spine", -1, trunk_, 0.36f, false), {trunk_.back()}, false);
    }

    /// `heads` is the head's radius, in girths.
    void neckAndHead(Range lengths, Range pitches, Range heads) {
        const float headRadius = girth_ * any(heads), pitch = any(pitches), length = scaled(lengths);
        const float curl = any({-35, 25}), sway = pose(55);
        const Arc arc{
            length, pitch, curl, 0, sway, girth_ * any({0.5f, 0.9f}), std::min(headRadius, girth_) * any({0.6f, 1})};
        const Strand neck = strandFrom(chest() + 0.55f * girth_ * heading(pitch / 2), arc, 4);
        build_.flesh(neck, std::min(width_, 1.0f));
        const int top = build_.evenBones("neck", build_.spineNear(chest()), neck, 0.33f, false);
        head(top, neck.back().position, headRadius, any({-55, 12}), sway);
    }

    void head(int parent, const Vec3& base, float radius, float pitch, float yaw, Range snouts = {0.6f, 2.3f}) {
        skull_ = {base + 0.45f * radius * heading(pitch + 30, yaw), radius};
        const Knot snout{skull_.position + radius * any(snouts) * heading(pitch, yaw), radius * any({0.15f, 0.7f})};
        build_.flesh({skull_, snout}, any({0.75f, 1.15f}));
        head_ = build_.bones("head", parent, {{base}, snout});
        if (!random_.chance(0.25f)) return;
        const Strand jaw =
            strandFrom(skull_.position - radius / 2 * Vec3::UnitY(),
                       {radius * any({1.4f, 2.4f}), pitch - any({15, 40}), 0, yaw, 0, radius / 2, radius / 5}, 1);
        build_.flesh(jaw);
        if (build_.rigs(0.5f)) build_.bones("head_jaw", head_, jaw);
    }

    /// A pair of things that grow out of the skull.
    void onSkull(const Arc& arc, float width, float riggedFrom, const char* part = "ear") {
        build_.pair([&] {
            const Strand strand =
                strandFrom(skull_.position + 0.8f * skull_.radius * heading(arc.pitch, arc.yaw), arc, 3);
            build_.flesh(strand, width);
            if (build_.rigs(riggedFrom)) build_.evenBones(part, head_, strand, 0.25f);
        });
    }

    void ears() {
        const float size = skull_.radius;
        if (random_.chance(0.15f)) // Broad and hanging, as on an elephant or a hound.
            return build_.pair([&] {
                const Strand spar = strandFrom(
                    skull_.position + 0.8f * size * heading(30, 100),
                    {size * any({1, 2}), any({-50, 10}), any({-40, 0}), any({90, 140}), 0, size / 6, 0.02f}, 2);
                const Vec3 breadth = size * any({0.4f, 1.2f}) * heading(-80, 180);
                build_.web(spar[0].position, spar[2].position, spar[1].position + breadth, 0.03f);
                build_.flesh(spar);
                if (build_.rigs(0.35f)) build_.evenBones("ear", head_, spar, 0.25f);
            });
        const float riggedFrom = any({0.35f, 0.8f}), width = any({0.6f, 1});
        onSkull({size * scaled({0.5f, 2}), any({15, 70}), any({-70, 20}), any({75, 125}), 0, size * any({0.2f, 0.45f}),
                 size / 10, size * any({0, 0.25f})},
                width, riggedFrom);
    }
    void tusks() {
        const float size = skull_.radius;
        onSkull({size * any({1.2f, 3}), any({-60, -25}), any({30, 100}), any({12, 35}), 0, size / 6, 0.01f}, 1, 2);
    }
    void frill() {
        const float size = skull_.radius * any({1.6f, 2.8f}), lean = any({20, 55});
        const auto rim = [&](int step) -> Vec3 {
            return skull_.position + size * (turn(Vec3::UnitX(), radians(-lean)) * heading(30 * step, 90));
        };
        for (int step = 0; step < 6; ++step) build_.web(skull_.position, rim(step), rim(step + 1), 0.04f);
    }
    /// A spider's feelers, which may be as thick as its legs and reach the floor, and its fangs.
    void palps(float reach, float radius) {
        const float length = reach * any({0.25f, 0.6f});
        onSkull({length, any({-10, 50}), any({-130, -50}), any({12, 40}), 0, radius, 0.6f * radius}, 1, 0.3f,
                "ear_antenna");
        if (random_.chance(0.5f)) onSkull({any({0.4f, 0.9f}), any({-30, 0}), -60, 15, -20, 0.17f, 0.03f}, 1, 2);
    }
    void mane() {
        const float size = std::min(skull_.radius * any({1.2f, 1.8f}), 1.5f * girth_);
        build_.flesh({{(chest() + skull_.position) / 2, size}, {skull_.position - size / 2 * Vec3::UnitZ(), size}},
                     any({0.5f, 1}));
    }
    /// A ring of tatters, folds or drips under the trunk, which have no bones.
    void hem() {
        const int count = 5 + random_.below(9);
        const float length = girth_ * scaled({0.5f, 2.2f}), flare = any({-5, 35}), first = any({0, 360});
        const float radius = girth_ * any({0.08f, 0.4f}), tip = radius * any({0.1f, 0.9f});
        const bool draped = random_.chance(0.7f), solid = random_.chance(0.4f);
        std::vector<Strand> folds;
        for (int fold = 0; fold < count; ++fold) {
            const float yaw = first + 360 * static_cast<float>(fold) / count;
            const Arc arc{length * any({0.7f, 1.1f}), flare - 90, any({-10, 30}), yaw, 0, radius, tip};
            const Vec3 top = (trunk_.front().radius - radius) * heading(0, yaw).cwiseProduct(Vec3(width_, 1, 1));
            build_.flesh(folds.emplace_back(strandFrom(top - sag_ * Vec3::UnitY(), arc, 3)));
        }
        for (int fold = 0; fold < count && draped; ++fold) {
            const Strand &own = folds[fold], &next = folds[(fold + 1) % count];
            build_.web(own[0].position, own[2].position, next[0].position, 0.04f);
            build_.web(next[2].position, own[2].position, next[0].position, 0.04f);
        }
        if (solid) build_.flesh({trunk_.front(), {Vec3(0, -length / 3, 0), 0.9f * girth_}}, width_);
    }
    void perch() {
        const Vec3 middle(0, floor_ - 0.1f, trunk_[1].position.z()), along = heading(0, any({0, 180}));
        const Vec3 half = any({0.6f, 1.4f}) * along;
        build_.flesh({{middle - half, 0.12f}, {middle + half, 0.15f}}, any({1, 4}));
    }
    void horns() {
        const float size = skull_.radius;
        if (random_.chance(0.35f)) {
            const Arc arc{size * scaled({1, 4}), any({10, 70}), any({0, 30}), 0, 0, size / 3, 0.01f};
            return build_.flesh(strandFrom(skull_.position + size * heading(any({-10, 40})), arc, 2));
        }
        onSkull(
            {size * scaled({1, 3.5f}), any({-20, 70}), any({-20, 70}), any({15, 160}), any({-50, 20}), size / 4, 0.01f},
            1, 2);
    }
    void antennae() {
        onSkull({scaled({0.6f, 4}), any({0, 70}), any({-70, 0}), any({15, 55}), 0, 0.05f, 0.03f}, 1, 0.45f,
                "ear_antenna");
    }

    void proboscis() {
        const Strand nose =
            strandFrom(skull_.position + skull_.radius * heading(-15),
                       {any({0.6f, 1.2f}), any({-70, -20}), any({-40, 90}), 0, 0, skull_.radius / 2, 0.04f});
        build_.flesh(nose);
        build_.evenBones("head_nose", head_, nose, 0.25f);
    }

    Strand rearStrand(Arc arc) {
        arc.yaw = 180, arc.sway = pose(70);
        Strand tail =
            strandFrom(trunk_.front().radius * Vec3(0, arc.baseRadius < girth_ / 2 ? 0.35f : 0, -0.7f), arc, 8);
        for (Knot& knot : tail) knot.position.y() = std::max(knot.position.y(), floor_ + knot.radius);
        return tail;
    }

    void thinTail() {
        const float radius = girth_ * scaled({0.08f, 0.35f}),
                    bush = random_.chance(0.35f) ? girth_ * any({0.1f, 0.5f}) : 0;
        const float pitch = any({-88, 65});
        const Strand tail = rearStrand(
            {scaled({0.25f, 1.6f}), pitch, any({-45, pitch > 0 ? 70.0f : 40.0f}), 0, 0, radius, radius / 2, bush});
        build_.flesh(tail);
        build_.evenBones("tail", 0, tail, 0.25f);
    }

    /// As on a toy, whose tail lies along the rump so that it does not break off.
    void mouldedTail() {
        const float radius = girth_ * any({0.1f, 0.22f}), first = any({25, 50}), last = any({-50, -5}), sway = pose(35);
        Strand tail;
        for (int knot = 0; knot <= 5; ++knot) {
            const float along = static_cast<float>(knot) / 5, lift = knot == 0 ? -radius : 0.45f * radius;
            const Vec3 out = heading(std::lerp(first, last, along), 180 + along * sway);
            tail.push_back({(trunk_.front().radius + lift) * out - sag_ * Vec3::UnitY(), radius});
        }
        build_.flesh(tail);
        build_.evenBones("tail", 0, tail, 0.2f);
    }

    Strand thickTail(float length) {
        const Strand tail = rearStrand({length, any({-30, 10}), any({-15, 45}), 0, 0, girth_ * any({0.5f, 0.85f}),
                                        0.02f, -girth_ * any({0, 0.12f})});
        build_.flesh(tail, std::min(width_, 1.0f));
        build_.evenBones("tail", 0, tail, 0.42f);
        return tail;
    }

    void spikes(const Strand& along) {
        const Arc arc{any({0.2f, 0.6f}), any({10, 70}), 0, any({90, 140}), 0, any({0.04f, 0.08f}), 0.01f};
        for (int knot = 2 + random_.below(5); knot < countOf(along); ++knot)
            build_.pair([&] { build_.flesh(strandFrom(along[knot].position, arc, 1)); });
    }

    void backPlates() {
        const float height = girth_ + any({0.15f, 0.7f}), half = any({0.12f, 0.6f});
        for (const Knot& knot : trunk_) {
            const Vec3 foot = knot.position + girth_ / 2 * Vec3::UnitY();
            build_.web(foot - half * Vec3::UnitZ(), knot.position + height * Vec3::UnitY(), foot + half * Vec3::UnitZ(),
                       0.03f);
        }
    }

    void fourLegs(float drop, float sprawl) {
        const float radius = std::min(girth_ * any({0.28f, 0.58f}), 0.26f);
        legs(trunk_.front(), drop, radius * any({1, 1.3f}), true, sprawl);
        legs(trunk_.back(), std::max(drop + chest().y(), girth_ * 1.3f), radius, false, sprawl);
    }

    /// A pair of legs from `girdle` to the floor `drop` below it. A hind knee points forward, an elbow back.
    void legs(const Knot& girdle, float drop, float radius, bool hind, float sprawl) {
        floor_ = girdle.position.y() - drop;
        build_.pair([&] {
            const float below = any({0.1f, 0.6f});
            const Vec3 hip = girdle.position + girdle.radius * Vec3(width_ * any({0.5f, 0.85f}), -below, 0);
            const float height = hip.y() - girdle.position.y() + drop, thin = radius * any({0.28f, 0.8f});
            const float bend = height * (hind ? any({0.02f, 0.24f}) : -any({0, 0.1f})) + (hind ? sprawl : -sprawl) / 3;
            const float out = sprawl + height * any({0, 0.1f});
            const Vec3 ball = hip + Vec3(out, thin - height, height * any({-0.12f, 0.08f}));
            const Vec3 knee = hip + Vec3(0.9f * out, -height * any({0.3f, 0.45f}) * (1 - sprawl), bend);
            const float hock = std::max(bend, 0.0f) * any({0.4f, 1.1f});
            const Vec3 ankle = hip + Vec3(out, -height * any({0.62f, 0.8f}), -hock);
            const float foot = thin * any({0.3f, 2});
            const Vec3 toe = ball + (foot + (hind ? height * any({0, 0.15f}) : 0)) * heading(0, 60 * sprawl);
            const Strand leg =
                build_.swung({{hip, radius}, {knee, (radius + thin) / 2}, {ankle, thin}, {ball, thin}, {toe, thin}},
                             Vec3::UnitX(), 20);
            build_.flesh(leg);
            const float toes = random_.chance(thin < 0.07f ? 0.4f : 0.1f) ? thin * any({2, 5}) : 0,
                        splay = any({25, 60});
            for (const float yaw : {-splay, 0.0f, splay, 180.0f})
                if (toes > 0)
                    build_.flesh({{leg[3].position, 0.6f * thin},
                                  {leg[3].position + toes * (yaw > 90 ? 0.5f : 1) * heading(-5, yaw), thin / 4}});
            const bool stubby = height < 0.45f || !build_.rigs(0.2f);
            build_.bones("leg", build_.spineNear(hip), stubby ? Strand{leg[0], leg[1], leg[3], leg[4]} : leg);
        });
    }

    void archedLegs(const Vec3& girdle, float yaw, float reach, float drop, float arch, float radius) {
        build_.pair([&] {
            const Vec3 out = heading(0, yaw), up = Vec3::UnitY();
            const Vec3 hip = girdle + girth_ * Vec3(0.75f * width_, -0.35f, 0);
            const Strand leg =
                build_.swung({{hip, radius},
                              {hip + reach * (0.38f * out + arch * up), radius},
                              {hip + reach * (0.78f * out + arch / 2 * up) - drop / 3 * up, 0.8f * radius},
                              {hip + reach * out - drop * up, radius / 3}},
                             up, 8);
            build_.flesh(leg);
            build_.bones("leg", build_.spineNear(hip), leg);
        });
    }

    void arm(const Vec3& shoulder, float length, const std::array<Vec3, 3>& headings, float radius, float hand) {
        const Vec3 elbow = shoulder + 0.4f * length * headings[0], wrist = elbow + 0.35f * length * headings[1];
        const Strand arm = build_.swung({{shoulder, radius},
                                         {elbow, 0.75f * radius},
                                         {wrist, hand},
                                         {wrist + 0.25f * length * headings[2], hand / 2}},
                                        Vec3::UnitX(), 20);
        build_.flesh(arm);
        for (int finger = random_.below(4); finger > 1; --finger)
            build_.flesh(
                {{arm[2].position, hand / 2}, {arm[3].position + 0.15f * length * random_.direction(), hand / 4}});
        build_.bones("arm", build_.spineNear(shoulder), arm);
    }

    void arms(float length) {
        build_.pair([&] {
            const float radius = girth_ * any({0.15f, 0.3f});
            arm(chest() + girth_ * Vec3(0.7f * width_, -0.4f, 0), length,
                {anyHeading({-80, -30}, {50, 130}), heading(any({-60, 10}), 10), heading(any({-80, -10}))}, radius,
                0.6f * radius);
        });
    }

    /// Held anywhere from hanging to straight out. `out` is how far from the middle they start, in radii.
    void reachingArms(const Knot& girdle, float length, float out, Range pitches = {-75, 10}) {
        build_.pair([&] {
            const float radius = std::min(girdle.radius * any({0.22f, 0.42f}), length / 6), pitch = any(pitches);
            const float yaw = any({70, 100}), bent = yaw - any({0, 45});
            arm(girdle.position + girdle.radius * Vec3(out * width_, 0, 0), length,
                {heading(pitch, yaw), heading(pitch, bent), heading(pitch, bent)}, radius, 0.7f * radius);
        });
    }

    /// A person's head and arms on an upright trunk.
    void bust(int pairsOfArms) {
        const Knot nape{chest() + girth_ * any({0.9f, 1.5f}) * heading(80), girth_ * any({0.3f, 0.55f})};
        build_.flesh({{chest(), nape.radius}, nape});
        const int neck = build_.bones("neck", build_.spineNear(chest()), {{(chest() + nape.position) / 2}}, false);
        head(neck, nape.position, girth_ * scaled({0.55f, 1.5f}), 0, 0, {0.3f, 1.2f});
        if (random_.chance(0.3f)) random_.chance(0.5f) ? ears() : horns();
        const float length = any({1, 1.9f});
        if (pairsOfArms > 0) reachingArms(trunk_.back(), length, 0.85f, {pairsOfArms > 1 ? -45.0f : -75.0f, 15});
        if (pairsOfArms > 1) reachingArms(trunk_[2 + random_.below(2)], length, 0.8f, {-65, -35});
    }

    /// A sitting animal's hind legs.
    void foldedLegs(float drop, float radius) {
        build_.pair([&] {
            const Vec3 hip = girth_ * Vec3(0.65f * width_, -0.2f, 0);
            const Vec3 knee = hip + girth_ * Vec3{any({0.2f, 0.5f}), any({-0.2f, 0.2f}), any({0.7f, 1.1f})};
            const Vec3 hock(knee.x(), radius / 2 - drop, 0.1f * girth_),
                foot = girth_ * any({0.9f, 1.4f}) * heading(0, 15);
            const Strand leg{{hip, 1.3f * radius},
                             {knee, radius},
                             {hock, radius / 2},
                             {hock + foot, radius / 2},
                             {hock + 1.3f * foot, radius / 2}};
            build_.flesh(leg);
            build_.bones("leg", 0, leg);
        });
    }

    /// An arm and a long first finger, with a membrane between the other fingers and the flank.
    void fingeredWings(float span) {
        const int fingers = 2 + random_.below(2);
        build_.pair([&] {
            const float pitch = any({-5, 50}), radius = girth_ * any({0.15f, 0.3f});
            const Vec3 shoulder = trunk_[3].position + girth_ * Vec3(0.6f * width_, 0.4f, 0);
            const Vec3 elbow = shoulder + 0.22f * span * heading(pitch, any({90, 125}));
            const Vec3 wrist = elbow + 0.3f * span * heading(pitch, any({50, 85}));
            const Arc first{0.5f * span, pitch - any({0, 40}), -10, any({85, 110}), 20, radius / 2, 0.02f};
            Strand spar = strandFrom(wrist, first, 2);
            spar.insert(spar.begin(), {{shoulder, radius}, {elbow, 0.7f * radius}});
            build_.flesh(spar);
            const int hand = build_.bones("wing", build_.spineNear(shoulder), spar) - 1;
            Vec3 edge = spar.back().position;
            for (int finger = 1; finger <= fingers; ++finger) {
                const float share = static_cast<float>(finger) / static_cast<float>(fingers);
                const Strand bone = strandFrom(wrist,
                                               {first.length * any({0.75f, 1}), first.pitch * (1 - share) - 10 * share,
                                                -10, std::lerp(first.yaw, 175.0f, share), 15, radius / 3, 0.02f},
                                               2);
                build_.flesh(bone);
                build_.web(wrist, edge, bone.back().position, 0.02f);
                if (build_.rigs(0.45f))
                    build_.bones("wing_finger", hand, {{(3 * wrist + bone[1].position) / 4}, bone[1], bone[2]});
                edge = bone.back().position;
            }
            build_.web(wrist, edge, elbow, 0.02f);
            build_.web(elbow, edge, trunk_[1].position, 0.02f);
            build_.web(elbow, shoulder, trunk_[1].position, 0.02f);
        });
    }

    void claws() {
        build_.pair([&] {
            const float claw = any({0.14f, 0.45f}), radius = any({0.1f, 0.22f});
            const std::array headings{anyHeading({-15, 30}, {40, 110}), anyHeading({-30, 10}, {-5, 50}),
                                      anyHeading({-25, 10}, {-55, 15})};
            arm(chest() + girth_ * Vec3(0.6f * width_, 0, 0.6f), any({1.8f, 4.4f}), headings, radius, claw);
        });
    }

    /// A sheet that trails `chord` behind a strand of bones, and reaches `lead` times as far ahead of it.
    void sail(const std::string& part, const Strand& spar, const Vec3& chord, float lead, float taper, float spacing) {
        const float thickness = any({0.015f, 0.05f});
        const auto breadth = [&](size_t index) -> Vec3 {
            return chord * std::lerp(1.0f, taper, static_cast<float>(index) / static_cast<float>(spar.size() - 1));
        };
        for (size_t index = 1; index < spar.size(); ++index) {
            const Vec3 &near = spar[index - 1].position, &far = spar[index].position;
            const Vec3 nearFront = near - lead * breadth(index - 1), farBack = far + breadth(index);
            build_.web(nearFront, far - lead * breadth(index), farBack, thickness);
            build_.web(nearFront, farBack, near + breadth(index - 1), thickness);
        }
        build_.flesh(spar);
        if (spacing > 0) build_.evenBones(part, build_.spineNear(spar.front().position), spar, spacing);
    }

    void wings(Range spans, Range chords) {
        const float chord = any(chords), span = scaled(spans);
        build_.pair([&] {
            const Arc arc{span,           any({-15, 75}), any({-50, 15}),
                          any({60, 120}), any({-10, 40}), girth_ * any({0.12f, 0.3f}),
                          0.02f};
            const Strand spar = strandFrom(trunk_[3].position + girth_ * Vec3(0.6f * width_, 0.4f, 0), arc, 3);
            const Vec3 back = heading(any({-50, 0}), 180);
            const float taper = any({0.1f, 0.9f}), lead = any({0, 0.5f});
            sail("wing", build_.swung(spar, Vec3::UnitZ(), 12), 0.8f * chord * span * back, lead, taper, span / 3.5f);
        });
    }

    void insectWings() {
        const float span = scaled({2, 5.5f}), pitch = any({0, 65}), chord = span * scaled({0.05f, 0.25f}),
                    flare = any({1, 3});
        const int pairs = 1 + random_.below(2);
        for (int pair = 0; pair < pairs; ++pair)
            build_.pair([&] {
                const float yaw = pairs == 1 ? any({85, 150}) : any({60, 85}) + 55 * static_cast<float>(pair);
                const Strand spar = strandFrom(trunk_[3 - pair].position + girth_ * Vec3(0.5f, 0.6f, 0),
                                               {span, pitch, 0, yaw, 0, 0.06f, 0.02f}, 3);
                sail("wing", spar, chord * heading(0, yaw + 90), 1, flare, span / 3);
            });
    }

    /// Long, flowing fins above, below and behind.
    void veils(const Strand& tail) {
        const float length = any({0.6f, 1.8f});
        for (const float way : {-1.0f, 1.0f}) {
            const Vec3 sweep = length * heading(way * any({25, 70}), 180),
                       fan = length * heading(way * any({25, 80}), 180);
            const Vec3 &fore = trunk_[random_.below(3)].position, &aft = tail[4].position, &end = tail[6].position;
            build_.web(fore, fore + sweep + way * girth_ * Vec3::UnitY(), aft + sweep, 0.03f);
            build_.web(fore, aft, aft + sweep, 0.03f);
            build_.web(end, end + fan, end - length * Vec3::UnitZ(), 0.03f);
        }
    }

    void fins(int knot) {
        build_.pair([&] {
            const float length = scaled({0.35f, 1.3f});
            const Strand spar = strandFrom(trunk_[knot].position + girth_ * Vec3(0.75f * width_, -0.45f, 0),
                                           {length, any({-50, 0}), 0, any({100, 145}), 0, 0.05f, 0.02f}, 2);
            sail("fin", spar, -0.3f * length * Vec3::UnitZ(), 0.5f, any({0.2f, 1.2f}), build_.rigs(0.3f) ? 0.5f : 0);
        });
    }

    Random& random_;
    CreatureBuilder build_;
    bool posed_;
    Strand trunk_;
    float girth_ = 0, width_ = 1, sag_ = 0, floor_ = -100;
    Knot skull_;
    int head_ = 0;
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
