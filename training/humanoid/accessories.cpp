#include "training/humanoid/accessories.h"

#include "training/humanoid/loft.h"

namespace marrow::humanoid {
namespace {

Profile anyProfile(Random& random) {
    return random.chance(0.3f) ? Profile{4, 1, 0} : Profile{10, random.uniform(0, 0.5f)};
}

float stature(const Puppet& puppet) {
    return (puppet.at("head") - puppet.at("foot_l")).norm();
}

/// A point of a box, from -1 to 1 along each axis.
Vec3 on(const Box& box, float x, float y, float z) {
    return box.center() + box.sizes().cwiseProduct(Vec3(x, y, z)) / 2;
}

Box chestOf(const Puppet& puppet) {
    return puppet.extent("spine_03").extend(puppet.extent("spine_02"));
}

/// A tapering, curving horn, ear, plait or tail.
void sprout(Puppet& puppet, Random& random, const Vec3& root, const Vec3& span, float radius, const std::string& role,
            bool mirrored) {
    const Vec3 curve =
        span.norm() * Vec3{mirrored ? random.normal(0.15f) : 0, random.normal(0.2f), random.normal(0.1f)};
    const float belly = random.uniform(0.7f, 1.4f), tip = random.uniform(0.1f, 0.8f), flat = random.uniform(0.4f, 1);
    std::vector<Ring> rings;
    for (const float share : {0.0f, 0.25f, 0.5f, 0.75f, 1.0f}) {
        const float girth =
            radius * (share < 0.5f ? std::lerp(1.0f, belly, 2 * share) : std::lerp(belly, tip, 2 * share - 1));
        rings.push_back({root + share * span + share * share * curve, girth, flat * girth, role});
    }
    loft(puppet, rings, {6}, mirrored);
}

void addHairOrHelmet(Puppet& puppet, Random& random) {
    const Box head = puppet.extent("head");
    const float up = random.uniform(0.1f, 0.45f), back = random.uniform(-0.3f, 0), share = random.uniform(0.48f, 0.65f);
    lump(puppet, on(head, 0, up, back), head.sizes() * share, "head", anyProfile(random));
}

void addBunOrCrest(Puppet& puppet, Random& random) {
    const Box head = puppet.extent("head");
    const float angle = random.uniform(-0.2f, 1.3f);
    const Vec3 shares{random.uniform(0.08f, 0.35f), random.uniform(0.15f, 0.35f), random.uniform(0.2f, 0.55f)};
    lump(puppet, on(head, 0, 1.15f * std::cos(angle), -1.15f * std::sin(angle)), head.sizes().cwiseProduct(shares),
         "head", anyProfile(random));
}

/// A plume on a stalk, which can make the head look like a trunk.
void addPlume(Puppet& puppet, Random& random) {
    const Box head = puppet.extent("head");
    const float size = head.sizes().y(), rise = size * random.uniform(0.15f, 0.5f);
    const Vec3 crown = on(head, 0, 0.9f, 0), top = crown + Vec3(0, rise, 0);
    loft(puppet, {{crown, 0.06f * size, 0.06f * size, "head"}, {top, 0.06f * size, 0.06f * size, "head"}}, {6});
    const Vec3 shares{random.uniform(0.05f, 0.3f), random.uniform(0.08f, 0.25f), random.uniform(0.1f, 0.7f)};
    const Vec3 centre = top - Vec3(0, 0, size * random.uniform(0, 0.4f) * shares.z());
    lump(puppet, centre, size * shares, "head", anyProfile(random));
}

/// Gauntlets, cuffs and guns, as thick as a stylised arm makes them.
void addBracers(Puppet& puppet, Random& random) {
    const Box forearm = puppet.extent("lowerarm_l");
    const Vec3 from = puppet.at("lowerarm_l"), span = puppet.at("hand_l") - from;
    const float girth = std::min(forearm.sizes().y(), forearm.sizes().z()) * random.uniform(0.55f, 0.9f);
    const Vec3 start = from + random.uniform(0, 0.7f) * span, end = start + random.uniform(0.25f, 0.7f) * span;
    const float cuff = girth * random.uniform(0.7f, 1.2f);
    loft(puppet, {{start, girth, girth, "lowerarm_l"}, {end, cuff, girth, "lowerarm_l"}}, anyProfile(random), true);
}

void addHat(Puppet& puppet, Random& random) {
    const Box head = puppet.extent("head");
    const Vec3 base = on(head, 0, random.uniform(0.4f, 0.8f), 0);
    const float radius = head.sizes().x() / 2, brim = radius * random.uniform(1, 2),
                crown = radius * random.uniform(0.1f, 1);
    const Vec3 up(0, head.sizes().y(), 0);
    loft(puppet,
         {{base, brim, brim, "head"},
          {base + 0.06f * up, radius, radius, "head"},
          {base + random.uniform(0.3f, 0.9f) * up, crown, crown, "head"}},
         {10, 0, 0.1f});
}

void addEars(Puppet& puppet, Random& random) {
    const Box head = puppet.extent("head");
    const float angle = random.uniform(0, 1.4f), size = head.sizes().y();
    const Vec3 out(std::cos(angle), std::sin(angle), 0);
    const Vec3 span = size * random.logUniform(0.15f, 0.9f) * out;
    sprout(puppet, random, on(head, 0.85f * out.x(), 0.85f * out.y(), 0), span, size * random.logUniform(0.04f, 0.2f),
           "head", true);
}

void addWings(Puppet& puppet, Random& random) {
    const float size = stature(puppet) * random.uniform(0.25f, 0.7f);
    const Vec3 root = on(chestOf(puppet), 0.3f, 0.4f, -0.9f),
               span = size * Vec3{random.uniform(0.3f, 1), random.uniform(-0.5f, 0.7f), random.uniform(-0.6f, -0.15f)};
    loft(puppet,
         {{root, 0.08f * size, 0.02f * size, "spine_03"},
          {root + 0.5f * span, random.uniform(0.15f, 0.45f) * size, 0.02f * size, "spine_03"},
          {root + span, 0.05f * size, 0.01f * size, "spine_03"}},
         {6}, true);
}

void addPack(Puppet& puppet, Random& random) {
    const Box chest = chestOf(puppet);
    const Vec3 radii = chest.sizes().cwiseProduct(
        Vec3{random.uniform(0.25f, 0.55f), random.uniform(0.3f, 0.7f), random.uniform(0.2f, 0.55f)});
    const Vec3 centre = on(chest, 0, random.uniform(-0.5f, 0.3f), -0.9f) - Vec3(0, 0, 0.8f * radii.z());
    lump(puppet, centre, radii, "spine_03", {8, random.uniform()});
}

void addArmour(Puppet& puppet, Random& random) {
    for (const std::string role : {"upperarm_l", "lowerarm_l", "calf_l", "thigh_l", "foot_l"}) {
        if (!random.chance(role == "upperarm_l" ? 0.7f : 0.3f)) continue;
        const float radius = stature(puppet) * random.uniform(0.035f, role == "upperarm_l" ? 0.1f : 0.065f);
        const Vec3 shift = role == "upperarm_l" ? Vec3(0.3f, 0.4f, 0)
                           : role == "thigh_l"  ? Vec3(1.2f, 0, 0)
                                                : Vec3(0, 0.2f, 0.3f);
        const Vec3 radii = radius * (Vec3::Ones() + random.normal3(0.15f));
        lump(puppet, puppet.at(role) + radius * shift, radii, role, anyProfile(random), true);
    }
}

void addWeapon(Puppet& puppet, Random& random) {
    const std::string side = random.chance(0.5f) ? "_l" : "_r", role = "hand" + side;
    const Vec3 grip = (puppet.at(role) + puppet.at("middle_end" + side)) / 2;
    const float size = stature(puppet), girth = size * random.uniform(0.008f, 0.03f);
    const float length = size * random.uniform(0.15f, 0.65f);
    const Profile profile = anyProfile(random);
    const Vec3 span =
        length *
        (random.chance(0.3f) ? Vec3(grip - puppet.at(role)) : Vec3(Vec3(0, 0, 1) + random.normal3(0.4f))).normalized();
    if (random.chance(0.25f))
        lump(puppet, grip, size * Vec3(0.14f, 0.02f, 0.16f), role, profile);
    else
        loft(puppet,
             {{grip - random.uniform(0.1f, 0.8f) * span, girth, girth, role},
              {grip + span, girth * random.uniform(0.5f, 3), girth, role}},
             profile);
}

} // namespace

void addLongHair(Puppet& puppet, Random& random) {
    const Box head = puppet.extent("head");
    const float width = head.sizes().x(),
                length = 0.5f * head.sizes().y() + stature(puppet) * random.uniform(0.12f, 0.4f);
    if (random.chance(0.35f)) {
        const Vec3 span = length * Vec3(random.uniform(0.1f, 0.4f), -1, -0.25f);
        return sprout(puppet, random, on(head, 0.95f, 0.4f, -0.5f), span, width * random.uniform(0.1f, 0.22f), "head",
                      true);
    }
    const float behind = std::min(head.min().z(), chestOf(puppet).min().z()) - 0.1f * width,
                spread = width * random.uniform(0.15f, 0.55f);
    const Vec3 top = on(head, 0, 0.4f, -0.75f);
    loft(puppet,
         {{top, spread, 0.2f * width, "head"},
          {{0, top.y() - length / 2, behind}, spread, 0.14f * width, "head"},
          {{0, top.y() - length, behind}, spread * random.uniform(0.3f, 1.2f), 0.06f * width, "head", "spine_03"}},
         {8});
}

void addSkirt(Puppet& puppet, Random& random) {
    const Box hips = puppet.extent("pelvis");
    const float width = std::max(0.53f * hips.sizes().x(), 1.7f * puppet.at("thigh_l").x()),
                depth = std::max(0.53f * hips.sizes().z(), 0.65f * width);
    const float flare = random.uniform(1.15f, 2),
                hem = std::lerp(puppet.at("thigh_l").y(), puppet.at("foot_l").y(), random.uniform(0.25f, 1));
    const auto ring = [&](float y, float size) {
        return Ring{{0, y, hips.center().z()}, size * width, size * depth, "pelvis"};
    };
    const size_t before = puppet.mesh.triangles.size();
    loft(puppet, {ring(hem, flare), ring(puppet.at("thigh_l").y(), 1.08f), ring(puppet.at("spine_01").y(), 0.85f)},
         {12, 0, 0});
    const auto underside = puppet.mesh.triangles.begin() + static_cast<std::ptrdiff_t>(before);
    if (random.chance(0.6f)) puppet.mesh.triangles.erase(underside, underside + 72); // Three rings of twelve quads.
}

void addCape(Puppet& puppet, Random& random) {
    const Box chest = chestOf(puppet);
    const float size = stature(puppet), width = puppet.at("upperarm_l").x(), drop = size * random.uniform(0.4f, 0.85f);
    const Vec3 top(0, puppet.at("neck_01").y(), chest.min().z() + 0.02f * size),
        hem = top - Vec3(0, drop, size * random.uniform(0.08f, 0.25f));
    loft(puppet,
         {{hem, width * random.uniform(1, 2), 0.006f * size, "spine_03", "pelvis"},
          {(top + hem) / 2 - Vec3(0, 0, 0.02f * size), 1.2f * width, 0.006f * size, "spine_03"},
          {top, 0.8f * width, 0.02f * size, "spine_03"}},
         {8});
}

void addTail(Puppet& puppet, Random& random) {
    const float size = stature(puppet), length = size * random.uniform(0.25f, 0.6f);
    const Vec3 span = length * Vec3(0, random.uniform(-0.7f, 0.3f), -1).normalized();
    sprout(puppet, random,
           {0, puppet.at("pelvis").y(), 0.8f * puppet.extent("pelvis").min().z() + 0.2f * puppet.at("pelvis").z()},
           span, size * random.logUniform(0.015f, 0.07f), "pelvis", false);
}

void makeSaurian(Puppet& puppet, Random& random) {
    const Box head = puppet.extent("head"), hips = puppet.extent("pelvis");
    const float size = stature(puppet), skull = head.sizes().y() / 2;
    const auto taper = [&](const Vec3& root, const Vec3& span, float from, float to, const char* role) {
        const Vec3 curve = span.norm() * Vec3{random.normal(0.2f), random.normal(0.15f), 0};
        std::vector<Ring> rings;
        for (const float share : {0.0f, 0.25f, 0.5f, 0.75f, 1.0f}) {
            const float girth = std::lerp(from, to, share);
            rings.push_back({root + share * span + share * share * curve, girth, girth, role});
        }
        loft(puppet, rings, {8});
        return rings.back().centre;
    };
    const float tail = size * random.uniform(0.9f, 1.7f), droop = random.uniform(-2, -0.4f);
    taper(puppet.at("spine_01"), tail * Vec3(0, droop, -1).normalized(),
          std::max(hips.sizes().x() * random.uniform(0.4f, 0.55f), 0.1f * size), 0.01f * size, "pelvis");
    const float rise = size * random.uniform(0.05f, 0.5f), snout = skull * random.uniform(1.5f, 3);
    const Vec3 neck = rise * Vec3(0, 1, random.uniform(0, 0.6f));
    const Vec3 nape = taper(puppet.at("head"), neck, skull, 0.7f * skull, "head");
    taper(nape, snout * Vec3(0, random.uniform(-0.4f, 1), 1).normalized(), skull, skull / 2, "head");
}

void makeFurry(Puppet& puppet, Random& random) {
    const Box head = puppet.extent("head");
    const float size = head.sizes().y(), length = stature(puppet) * random.uniform(0.3f, 0.9f);
    const Vec3 muzzle = size * Vec3(0, -0.05f, random.uniform(0.3f, 0.7f));
    const Vec3 ear = size * random.uniform(0.3f, 1.1f) * Vec3(0.35f, 1, 0);
    const Vec3 tail = length * Vec3(0, random.uniform(-1, 0.6f), -1).normalized();
    const Vec3 radii{size * random.uniform(0.15f, 0.3f), size * random.uniform(0.12f, 0.25f),
                     stature(puppet) * random.logUniform(0.015f, 0.06f)};
    sprout(puppet, random, on(head, 0, -0.35f, 0.5f), muzzle, radii[0], "head", false);
    sprout(puppet, random, on(head, 0.6f, 0.6f, 0), ear, radii[1], "head", true);
    sprout(puppet, random, puppet.at("pelvis"), tail, radii[2], "pelvis", false);
}

void accessorise(Puppet& puppet, Random& random, float lavishness) {
    const std::pair<void (*)(Puppet&, Random&), float> chances[] = {
        {addLongHair, 0.13f}, {addSkirt, 0.15f},      {addCape, 0.07f}, {addTail, 0.07f},   {addHairOrHelmet, 0.25f},
        {addEars, 0.2f},      {addBunOrCrest, 0.17f}, {addHat, 0.12f},  {addWings, 0.04f},  {addPack, 0.12f},
        {addArmour, 0.17f},   {addWeapon, 0.09f},     {addPlume, 0.1f}, {addBracers, 0.12f}};
    for (const auto& [add, chance] : chances)
        if (random.chance(chance * lavishness)) add(puppet, random);
}

} // namespace marrow::humanoid
