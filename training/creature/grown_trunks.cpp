// The trunk, the head and the tail, and what grows on them.
#include "training/creature/grower.h"

namespace marrow::creature {

void Grower::trunk(Range girths, Range pitches, Range widths) {
    const float width = any(widths), pitch = any(pitches), girth = scaled(girths);
    girth_ = girth, width_ = width;
    const float arch = any({-25, 25});
    trunk_ = strandFrom(Vec3::Zero(),
                        {1, pitch + arch / 2, -arch, 0, pose(15), girth * any({0.75f, 1}), girth * any({0.75f, 1.1f}),
                         girth * any({-0.08f, 0.22f})},
                        4);
    Strand belly = trunk_; // A spine runs above the middle of the trunk.
    sag_ = girth * any({0.05f, 0.42f});
    for (Knot& knot : belly) knot.position.y() -= sag_;
    build_.flesh(belly, width);
    build_.bones("spine", build_.evenBones("spine", -1, trunk_, 0.36f, false), {trunk_.back()}, false);
}

void Grower::neckAndHead(Range lengths, Range pitches, Range heads) {
    const float headRadius = girth_ * any(heads), pitch = any(pitches), length = scaled(lengths);
    const float curl = any({-35, 25}), sway = pose(55);
    const Arc arc{
        length, pitch, curl, 0, sway, girth_ * any({0.5f, 0.9f}), std::min(headRadius, girth_) * any({0.6f, 1})};
    const Strand neck = strandFrom(chest() + 0.55f * girth_ * heading(pitch / 2), arc, 4);
    build_.flesh(neck, std::min(width_, 1.0f));
    const int top = build_.evenBones("neck", build_.spineNear(chest()), neck, 0.33f, false);
    head(top, neck.back().position, headRadius, any({-55, 12}), sway);
}

void Grower::head(int parent, const Vec3& base, float radius, float pitch, float yaw, Range snouts) {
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

void Grower::onSkull(const Arc& arc, float width, float riggedFrom, const char* part) {
    build_.pair([&] {
        const Strand strand = strandFrom(skull_.position + 0.8f * skull_.radius * heading(arc.pitch, arc.yaw), arc, 3);
        build_.flesh(strand, width);
        if (build_.rigs(riggedFrom)) build_.evenBones(part, head_, strand, 0.25f);
    });
}

void Grower::ears() {
    const float size = skull_.radius;
    if (random_.chance(0.15f)) // Broad and hanging, as on an elephant or a hound.
        return build_.pair([&] {
            const Strand spar =
                strandFrom(skull_.position + 0.8f * size * heading(30, 100),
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

void Grower::tusks() {
    const float size = skull_.radius;
    onSkull({size * any({1.2f, 3}), any({-60, -25}), any({30, 100}), any({12, 35}), 0, size / 6, 0.01f}, 1, 2);
}

void Grower::frill() {
    const float size = skull_.radius * any({1.6f, 2.8f}), lean = any({20, 55});
    const auto rim = [&](int step) -> Vec3 {
        return skull_.position + size * (turn(Vec3::UnitX(), radians(-lean)) * heading(30 * step, 90));
    };
    for (int step = 0; step < 6; ++step) build_.web(skull_.position, rim(step), rim(step + 1), 0.04f);
}

void Grower::palps(float reach, float radius) {
    const float length = reach * any({0.25f, 0.6f});
    onSkull({length, any({-10, 50}), any({-130, -50}), any({12, 40}), 0, radius, 0.6f * radius}, 1, 0.3f,
            "ear_antenna");
    if (random_.chance(0.5f)) onSkull({any({0.4f, 0.9f}), any({-30, 0}), -60, 15, -20, 0.17f, 0.03f}, 1, 2);
}

void Grower::mane() {
    const float size = std::min(skull_.radius * any({1.2f, 1.8f}), 1.5f * girth_);
    build_.flesh({{(chest() + skull_.position) / 2, size}, {skull_.position - size / 2 * Vec3::UnitZ(), size}},
                 any({0.5f, 1}));
}

void Grower::hem() {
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

void Grower::perch() {
    const Vec3 middle(0, floor_ - 0.1f, trunk_[1].position.z()), along = heading(0, any({0, 180}));
    const Vec3 half = any({0.6f, 1.4f}) * along;
    build_.flesh({{middle - half, 0.12f}, {middle + half, 0.15f}}, any({1, 4}));
}

void Grower::horns() {
    const float size = skull_.radius;
    if (random_.chance(0.35f)) {
        const Arc arc{size * scaled({1, 4}), any({10, 70}), any({0, 30}), 0, 0, size / 3, 0.01f};
        return build_.flesh(strandFrom(skull_.position + size * heading(any({-10, 40})), arc, 2));
    }
    onSkull({size * scaled({1, 3.5f}), any({-20, 70}), any({-20, 70}), any({15, 160}), any({-50, 20}), size / 4, 0.01f},
            1, 2);
}

void Grower::antennae() {
    onSkull({scaled({0.6f, 4}), any({0, 70}), any({-70, 0}), any({15, 55}), 0, 0.05f, 0.03f}, 1, 0.45f, "ear_antenna");
}

void Grower::proboscis() {
    const Strand nose =
        strandFrom(skull_.position + skull_.radius * heading(-15),
                   {any({0.6f, 1.2f}), any({-70, -20}), any({-40, 90}), 0, 0, skull_.radius / 2, 0.04f});
    build_.flesh(nose);
    build_.evenBones("head_nose", head_, nose, 0.25f);
}

Strand Grower::rearStrand(Arc arc) {
    arc.yaw = 180, arc.sway = pose(70);
    Strand tail = strandFrom(trunk_.front().radius * Vec3(0, arc.baseRadius < girth_ / 2 ? 0.35f : 0, -0.7f), arc, 8);
    for (Knot& knot : tail) knot.position.y() = std::max(knot.position.y(), floor_ + knot.radius);
    return tail;
}

void Grower::thinTail() {
    const float radius = girth_ * scaled({0.08f, 0.35f}), bush = random_.chance(0.35f) ? girth_ * any({0.1f, 0.5f}) : 0;
    const float pitch = any({-88, 65});
    const Strand tail = rearStrand(
        {scaled({0.25f, 1.6f}), pitch, any({-45, pitch > 0 ? 70.0f : 40.0f}), 0, 0, radius, radius / 2, bush});
    build_.flesh(tail);
    build_.evenBones("tail", 0, tail, 0.25f);
}

void Grower::mouldedTail() {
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

Strand Grower::thickTail(float length) {
    const Strand tail = rearStrand(
        {length, any({-30, 10}), any({-15, 45}), 0, 0, girth_ * any({0.5f, 0.85f}), 0.02f, -girth_ * any({0, 0.12f})});
    build_.flesh(tail, std::min(width_, 1.0f));
    build_.evenBones("tail", 0, tail, 0.42f);
    return tail;
}

void Grower::spikes(const Strand& along) {
    const Arc arc{any({0.2f, 0.6f}), any({10, 70}), 0, any({90, 140}), 0, any({0.04f, 0.08f}), 0.01f};
    for (int knot = 2 + random_.below(5); knot < countOf(along); ++knot)
        build_.pair([&] { build_.flesh(strandFrom(along[knot].position, arc, 1)); });
}

void Grower::backPlates() {
    const float height = girth_ + any({0.15f, 0.7f}), half = any({0.12f, 0.6f});
    for (const Knot& knot : trunk_) {
        const Vec3 foot = knot.position + girth_ / 2 * Vec3::UnitY();
        build_.web(foot - half * Vec3::UnitZ(), knot.position + height * Vec3::UnitY(), foot + half * Vec3::UnitZ(),
                   0.03f);
    }
}

} // namespace marrow::creature
