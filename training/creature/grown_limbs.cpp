// Legs, arms, wings and fins.
#include "training/creature/grower.h"

namespace marrow::creature {

void Grower::fourLegs(float drop, float sprawl) {
    const float radius = std::min(girth_ * any({0.28f, 0.58f}), 0.26f);
    legs(trunk_.front(), drop, radius * any({1, 1.3f}), true, sprawl);
    legs(trunk_.back(), std::max(drop + chest().y(), girth_ * 1.3f), radius, false, sprawl);
}

void Grower::legs(const Knot& girdle, float drop, float radius, bool hind, float sprawl) {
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
        const Strand leg = build_.swung(
            {{hip, radius}, {knee, (radius + thin) / 2}, {ankle, thin}, {ball, thin}, {toe, thin}}, Vec3::UnitX(), 20);
        build_.flesh(leg);
        const float toes = random_.chance(thin < 0.07f ? 0.4f : 0.1f) ? thin * any({2, 5}) : 0, splay = any({25, 60});
        for (const float yaw : {-splay, 0.0f, splay, 180.0f})
            if (toes > 0)
                build_.flesh({{leg[3].position, 0.6f * thin},
                              {leg[3].position + toes * (yaw > 90 ? 0.5f : 1) * heading(-5, yaw), thin / 4}});
        const bool stubby = height < 0.45f || !build_.rigs(0.2f);
        build_.bones("leg", build_.spineNear(hip), stubby ? Strand{leg[0], leg[1], leg[3], leg[4]} : leg);
    });
}

void Grower::archedLegs(const Vec3& girdle, float yaw, float reach, float drop, float arch, float radius) {
    build_.pair([&] {
        const Vec3 out = heading(0, yaw), up = Vec3::UnitY();
        const Vec3 hip = girdle + girth_ * Vec3(0.75f * width_, -0.35f, 0);
        const Strand leg = build_.swung({{hip, radius},
                                         {hip + reach * (0.38f * out + arch * up), radius},
                                         {hip + reach * (0.78f * out + arch / 2 * up) - drop / 3 * up, 0.8f * radius},
                                         {hip + reach * out - drop * up, radius / 3}},
                                        up, 8);
        build_.flesh(leg);
        build_.bones("leg", build_.spineNear(hip), leg);
    });
}

void Grower::arm(const Vec3& shoulder, float length, const std::array<Vec3, 3>& headings, float radius, float hand) {
    const Vec3 elbow = shoulder + 0.4f * length * headings[0], wrist = elbow + 0.35f * length * headings[1];
    const Strand arm = build_.swung(
        {{shoulder, radius}, {elbow, 0.75f * radius}, {wrist, hand}, {wrist + 0.25f * length * headings[2], hand / 2}},
        Vec3::UnitX(), 20);
    build_.flesh(arm);
    for (int finger = random_.below(4); finger > 1; --finger)
        build_.flesh({{arm[2].position, hand / 2}, {arm[3].position + 0.15f * length * random_.direction(), hand / 4}});
    build_.bones("arm", build_.spineNear(shoulder), arm);
}

void Grower::arms(float length) {
    build_.pair([&] {
        const float radius = girth_ * any({0.15f, 0.3f});
        arm(chest() + girth_ * Vec3(0.7f * width_, -0.4f, 0), length,
            {anyHeading({-80, -30}, {50, 130}), heading(any({-60, 10}), 10), heading(any({-80, -10}))}, radius,
            0.6f * radius);
    });
}

void Grower::reachingArms(const Knot& girdle, float length, float out, Range pitches) {
    build_.pair([&] {
        const float radius = std::min(girdle.radius * any({0.22f, 0.42f}), length / 6), pitch = any(pitches);
        const float yaw = any({70, 100}), bent = yaw - any({0, 45});
        arm(girdle.position + girdle.radius * Vec3(out * width_, 0, 0), length,
            {heading(pitch, yaw), heading(pitch, bent), heading(pitch, bent)}, radius, 0.7f * radius);
    });
}

void Grower::bust(int pairsOfArms) {
    const Knot nape{chest() + girth_ * any({0.9f, 1.5f}) * heading(80), girth_ * any({0.3f, 0.55f})};
    build_.flesh({{chest(), nape.radius}, nape});
    const int neck = build_.bones("neck", build_.spineNear(chest()), {{(chest() + nape.position) / 2}}, false);
    head(neck, nape.position, girth_ * scaled({0.55f, 1.5f}), 0, 0, {0.3f, 1.2f});
    if (random_.chance(0.3f)) random_.chance(0.5f) ? ears() : horns();
    const float length = any({1, 1.9f});
    if (pairsOfArms > 0) reachingArms(trunk_.back(), length, 0.85f, {pairsOfArms > 1 ? -45.0f : -75.0f, 15});
    if (pairsOfArms > 1) reachingArms(trunk_[2 + random_.below(2)], length, 0.8f, {-65, -35});
}

void Grower::foldedLegs(float drop, float radius) {
    build_.pair([&] {
        const Vec3 hip = girth_ * Vec3(0.65f * width_, -0.2f, 0);
        const Vec3 knee = hip + girth_ * Vec3{any({0.2f, 0.5f}), any({-0.2f, 0.2f}), any({0.7f, 1.1f})};
        const Vec3 hock(knee.x(), radius / 2 - drop, 0.1f * girth_), foot = girth_ * any({0.9f, 1.4f}) * heading(0, 15);
        const Strand leg{{hip, 1.3f * radius},
                         {knee, radius},
                         {hock, radius / 2},
                         {hock + foot, radius / 2},
                         {hock + 1.3f * foot, radius / 2}};
        build_.flesh(leg);
        build_.bones("leg", 0, leg);
    });
}

void Grower::fingeredWings(float span) {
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
                                           {first.length * any({0.75f, 1}), first.pitch * (1 - share) - 10 * share, -10,
                                            std::lerp(first.yaw, 175.0f, share), 15, radius / 3, 0.02f},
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

void Grower::claws() {
    build_.pair([&] {
        const float claw = any({0.14f, 0.45f}), radius = any({0.1f, 0.22f});
        const std::array headings{anyHeading({-15, 30}, {40, 110}), anyHeading({-30, 10}, {-5, 50}),
                                  anyHeading({-25, 10}, {-55, 15})};
        arm(chest() + girth_ * Vec3(0.6f * width_, 0, 0.6f), any({1.8f, 4.4f}), headings, radius, claw);
    });
}

void Grower::sail(const std::string& part, const Strand& spar, const Vec3& chord, float lead, float taper,
                  float spacing) {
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

void Grower::wings(Range spans, Range chords) {
    const float chord = any(chords), span = scaled(spans);
    build_.pair([&] {
        const Arc arc{span, any({-15, 75}), any({-50, 15}), any({60, 120}), any({-10, 40}), girth_ * any({0.12f, 0.3f}),
                      0.02f};
        const Strand spar = strandFrom(trunk_[3].position + girth_ * Vec3(0.6f * width_, 0.4f, 0), arc, 3);
        const Vec3 back = heading(any({-50, 0}), 180);
        const float taper = any({0.1f, 0.9f}), lead = any({0, 0.5f});
        sail("wing", build_.swung(spar, Vec3::UnitZ(), 12), 0.8f * chord * span * back, lead, taper, span / 3.5f);
    });
}

void Grower::insectWings() {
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

void Grower::veils(const Strand& tail) {
    const float length = any({0.6f, 1.8f});
    for (const float way : {-1.0f, 1.0f}) {
        const Vec3 sweep = length * heading(way * any({25, 70}), 180), fan = length * heading(way * any({25, 80}), 180);
        const Vec3 &fore = trunk_[random_.below(3)].position, &aft = tail[4].position, &end = tail[6].position;
        build_.web(fore, fore + sweep + way * girth_ * Vec3::UnitY(), aft + sweep, 0.03f);
        build_.web(fore, aft, aft + sweep, 0.03f);
        build_.web(end, end + fan, end - length * Vec3::UnitZ(), 0.03f);
    }
}

void Grower::fins(int knot) {
    build_.pair([&] {
        const float length = scaled({0.35f, 1.3f});
        const Strand spar = strandFrom(trunk_[knot].position + girth_ * Vec3(0.75f * width_, -0.45f, 0),
                                       {length, any({-50, 0}), 0, any({100, 145}), 0, 0.05f, 0.02f}, 2);
        sail("fin", spar, -0.3f * length * Vec3::UnitZ(), 0.5f, any({0.2f, 1.2f}), build_.rigs(0.3f) ? 0.5f : 0);
    });
}

} // namespace marrow::creature
