#include "training/parts/rigid.h"

#include "core/geometry/primitives.h"
#include "training/humanoid/things.h"

namespace marrow::parts {
namespace {

// Props are made in statures, with the grip at the origin and their length along Y.

TriangleMesh rod(float from, float to, float radius, int sides = 8) {
    return turnedMesh({{from, radius}, {to, radius}}, sides);
}

TriangleMesh flattened(const TriangleMesh& mesh, float share) {
    return moved(mesh, Affine(Eigen::Scaling(share, 1.0f, 1.0f)));
}

TriangleMesh anyBlock(const Vec3& centre, const Vec3& radii, Random& random) {
    return blockMesh(centre, radii, std::clamp(random.uniform(-0.4f, 1.4f), 0.0f, 1.0f));
}

TriangleMesh sword(Random& random) {
    const float length = random.logUniform(0.15f, 0.85f), width = random.logUniform(0.01f, 0.06f),
                hilt = random.uniform(0.035f, 0.07f), curve = random.chance(0.3f) ? random.normal(0.2f) : 0;
    const float tip = width * random.uniform(0.6f, 1.4f);
    TriangleMesh mesh =
        turnedMesh({{hilt, width}, {hilt + length / 2, width}, {hilt + 0.9f * length, tip}, {hilt + length, 0}}, 4);
    mesh = flattened(mesh, random.uniform(0.1f, 0.4f));
    for (Vec3& position : mesh.positions) position.z() += curve * position.y() * position.y();
    append(mesh, rod(-hilt * random.uniform(1, 2), hilt, 0.011f));
    const Vec3 guard{random.uniform(0.006f, 0.02f), 0.01f, width + random.uniform(0.005f, 0.07f)};
    if (random.chance(0.8f)) append(mesh, anyBlock({0, hilt, 0}, guard, random));
    if (random.chance(0.5f)) append(mesh, blockMesh({0, -1.4f * hilt, 0}, Vec3::Constant(0.018f), 0));
    return mesh;
}

/// An axe, a hammer, a mace, a spear or a staff: a shaft from `foot` to `top`, and mostly a head.
TriangleMesh hafted(Random& random, float foot, float top) {
    const float radius = random.logUniform(0.006f, 0.022f), size = random.logUniform(0.025f, 0.11f),
                kind = random.uniform();
    TriangleMesh mesh = turnedMesh({{foot, radius}, {top, radius * random.uniform(0.8f, 1.8f)}}, 8);
    if (kind < 0.35f) {
        append(mesh, anyBlock({0, top, 0}, Vec3::Constant(0.7f * size), random));
    } else if (kind < 0.65f) {
        const Vec3 radii{size * random.logUniform(0.08f, 0.6f), size * random.uniform(0.4f, 1),
                         size * random.uniform(0.7f, 1.6f)};
        const float aside = random.chance(0.5f) ? 0 : radii.z();
        append(mesh, anyBlock({0, top - radii.y(), aside}, radii, random));
    } else if (kind < 0.85f) {
        const TriangleMesh blade = turnedMesh({{top, radius}, {top + size / 2, size / 2}, {top + 2 * size, 0}}, 4);
        append(mesh, flattened(blade, random.uniform(0.2f, 1)));
    }
    return mesh;
}

TriangleMesh club(Random& random) {
    const float foot = -random.uniform(0.04f, 0.2f);
    return hafted(random, foot, random.uniform(0.15f, 0.55f));
}

TriangleMesh gun(Random& random) {
    const float length = random.logUniform(0.1f, 0.5f), girth = random.uniform(0.012f, 0.035f);
    TriangleMesh mesh = blockMesh({0, 0.2f * length, 0.04f}, {0.7f * girth, 0.4f * length, girth}, 1);
    append(mesh, moved(rod(0, length, girth / 2), Affine(Eigen::Translation3f(0, 0, 0.045f))));
    append(mesh, blockMesh({0, 0, 0}, {0.01f, 0.015f, 0.04f}, 1));
    if (length > 0.25f) append(mesh, anyBlock({0, -0.25f * length, 0.02f}, {0.012f, 0.15f * length, 0.03f}, random));
    return mesh;
}

TriangleMesh bow(Random& random) {
    const float half = random.uniform(0.22f, 0.45f), depth = random.uniform(0.06f, 0.16f),
                radius = random.uniform(0.006f, 0.016f);
    TriangleMesh mesh = capsuleMesh({0, -half, 0}, {0, half, 0}, radius, radius, 6, 10);
    for (Vec3& position : mesh.positions) position.z() -= depth * std::pow(position.y() / half, 2.0f);
    append(mesh, capsuleMesh({0, -half, -depth}, {0, half, -depth}, 0.002f, 0.002f, 4, 1));
    return mesh;
}

/// It faces +Y.
TriangleMesh shield(Random& random) {
    const float radius = random.uniform(0.1f, 0.26f), thickness = random.logUniform(0.005f, 0.035f),
                bulge = random.chance(0.4f) ? 0 : random.uniform(0, 0.05f),
                tall = random.chance(0.5f) ? 1 : random.uniform(1, 1.7f);
    TriangleMesh mesh =
        turnedMesh({{bulge, radius / 2}, {0, radius}, {thickness, radius}, {thickness + bulge, radius / 2}},
                   random.pick(std::array{4, 5, 6, 16, 16, 16}));
    if (random.chance(0.4f)) append(mesh, blockMesh({0, thickness + bulge, 0}, Vec3::Constant(radius / 5), 0));
    return moved(mesh, Affine(Eigen::Scaling(1.0f, 1.0f, tall)));
}

/// Brought to a longest side of `size`, about the origin.
TriangleMesh oddment(Random& random, float size) {
    const TriangleMesh thing = humanoid::anyThing(random);
    const Box box = boundsOf(thing.positions);
    return moved(thing, Affine(Eigen::Scaling(size / box.sizes().maxCoeff()) * Eigen::Translation3f(-box.center())));
}

TriangleMesh anyWeapon(Random& random) {
    return random.pick(std::array{sword, sword, sword, club, club, gun, bow})(random);
}

/// The distance from a bone within which most of its vertices lie.
float girthOf(const Puppet& puppet, const std::string& role, const std::string& end) {
    const int joint = puppet.skeleton.findRole(role);
    const Vec3 &from = puppet.at(role), &to = puppet.at(end);
    std::vector<float> distances;
    for (int vertex = 0; vertex < puppet.weights.vertexCount(); ++vertex)
        if (puppet.weights.of(vertex)[0].joint == joint)
            distances.push_back(distanceToSegment(puppet.mesh.positions[vertex], from, to));
    if (distances.empty()) return 0.15f * (to - from).norm();
    const auto most = distances.begin() + countOf(distances) * 3 / 4;
    std::ranges::nth_element(distances, most);
    return *most;
}

Box chestOf(const Puppet& puppet) {
    return puppet.extent("spine_03").extend(puppet.extent("spine_02"));
}

/// Adds a thing on the left and, unless it is to be `lone`, its image on the right. Each has a bond of its own.
void addPair(Mannequin& figure, const TriangleMesh& left, const std::string& role, Stuff stuff, Bond bond,
             bool lone = false) {
    figure.attach(left, role);
    figure.mark(stuff, bond);
    if (lone) return;
    figure.attach(moved(left, Affine(Eigen::Scaling(-1.0f, 1.0f, 1.0f))), mirroredRole(role));
    figure.mark(stuff, bond);
}

constexpr std::array<std::pair<const char*, const char*>, 4> longBones{
    {{"upperarm_l", "lowerarm_l"}, {"lowerarm_l", "hand_l"}, {"thigh_l", "calf_l"}, {"calf_l", "foot_l"}}};

} // namespace

void addHeld(Mannequin& figure, Random& random) {
    const std::string side = random.chance(0.5f) ? "_l" : "_r";
    const float size = figure.stature() * random.uniform(0.9f, 1.3f), kind = random.uniform(),
                out = side == "_l" ? 1 : -1;
    const Vec3 wrist = figure.at("hand" + side), elbow = figure.at("lowerarm" + side);
    const Vec3 slip = random.normal3(0.005f * size);
    const Vec3 grip = wrist + random.uniform(0.3f, 0.7f) * (figure.at("middle_end" + side) - wrist) + slip;
    const Vec3 forearm = (wrist - elbow).normalized();
    const Vec3 knuckles = (figure.at("index_01" + side) - figure.at("pinky_01" + side)).normalized();
    const Vec3 stray = random.normal3(0.25f), roll = random.direction();
    std::string role = "hand" + side;
    TriangleMesh thing;
    if (kind < 0.45f) {
        const Vec3 along =
            random.pick(std::array<Vec3, 6>{knuckles, knuckles, Vec3::UnitZ(), forearm, Vec3::UnitY(), roll});
        const Vec3 edge = random.chance(0.5f) ? forearm : roll;
        thing = moved(anyWeapon(random), placed(grip, along + stray, edge, size));
    } else if (kind < 0.68f) {
        const bool upright = random.chance(0.7f), grounded = upright && random.chance(0.8f);
        const float foot = grounded ? (figure.bounds().min().y() - grip.y()) / size : -random.uniform(0.2f, 0.6f);
        const float top = random.chance(0.15f) ? 0.03f : random.uniform(0.25f, 0.75f);
        const Vec3 along = upright ? Vec3(Vec3::UnitY() + random.uniform(0, 0.6f) * stray) : Vec3(knuckles + stray);
        thing = moved(hafted(random, foot, top), placed(grip, along, roll, size));
    } else if (kind < 0.88f) {
        Vec3 facing = random.pick(std::array<Vec3, 3>{Vec3(out, 0.3f, 0), Vec3(0, 0, 1), Vec3(out, 0.5f, 1)}) + stray;
        if (random.chance(0.8f)) facing -= facing.dot(forearm) * forearm;
        const float along = random.uniform(0.3f, 1.2f);
        if (along < 1) role = "lowerarm" + side;
        const Vec3 seat = elbow + along * (wrist - elbow) + random.uniform(0.02f, 0.06f) * size * facing.normalized();
        const Vec3 length = random.chance(0.5f) ? forearm : Vec3::UnitY();
        thing = moved(shield(random), placed(seat, facing, length, size));
    } else if (kind < 0.95f) {
        const Vec3 radii{random.uniform(0.02f, 0.06f), random.uniform(0.04f, 0.11f), random.uniform(0.04f, 0.14f)};
        TriangleMesh bag = anyBlock({0, -0.04f - radii.y(), 0}, radii, random);
        append(bag, rod(-0.06f, 0, 0.008f));
        thing = moved(bag, placed(grip, Vec3::UnitY(), Vec3::UnitZ() + stray, size));
    } else {
        const float length = random.uniform(0.1f, 0.3f);
        thing = moved(oddment(random, length), placed(grip + 0.3f * length * size * knuckles, knuckles, roll, size));
    }
    figure.attach(thing, role);
    figure.mark(Stuff::Held, anyBond(random, 0.08f));
}

void addHat(Mannequin& figure, Random& random) {
    const Box head = figure.extent("head");
    const float radius = std::max(head.sizes().x(), 0.85f * head.sizes().z()) / 2 * random.uniform(0.9f, 1.15f);
    const float tame = std::min(1.0f, 0.16f * figure.stature() / radius); // A huge head has a modest hat.
    const float brim = 1 + tame * random.logUniform(0.05f, 4), crown = tame * random.logUniform(0.7f, 5.5f),
                top = random.chance(0.4f) ? 0.03f : random.uniform(0.5f, 1.3f),
                droop = random.normal(0.12f) * (brim - 1), thickness = random.logUniform(0.02f, 0.2f);
    TriangleMesh hat = turnedMesh({{0, 1}, {droop, brim}, {droop + thickness, brim}, {thickness, 1}}, 14);
    append(hat, turnedMesh({{0, 1}, {crown / 2, (1 + top) / 2 * random.uniform(0.85f, 1.25f)}, {crown, top}}, 12));
    const Vec3 seat = head.center() + Vec3(0, random.uniform(0.15f, 0.45f) * head.sizes().y(), 0);
    const float tilt = random.uniform(0, 0.15f);
    figure.attach(moved(hat, placed(seat, Vec3::UnitY() + random.normal3(tilt), Vec3::UnitZ(), radius)), "head");
    figure.mark(Stuff::Worn, anyBond(random, 0.15f));
}

void addHorns(Mannequin& figure, Random& random) {
    const Box head = figure.extent("head");
    const float angle = random.uniform(0, 1.4f), length = head.sizes().y() * random.logUniform(0.2f, 1),
                radius = head.sizes().y() * random.logUniform(0.03f, 0.17f);
    const Vec3 out(std::cos(angle), std::sin(angle), 0), curve = random.normal3(0.3f);
    TriangleMesh horn = turnedMesh({{0, radius},
                                    {length / 3, radius * random.uniform(0.7f, 1.5f)},
                                    {0.7f * length, 0.7f * radius},
                                    {length, radius / 5}},
                                   6);
    for (Vec3& position : horn.positions) position += curve * position.y() * position.y() / length;
    const Vec3 root = head.center() + 0.4f * head.sizes().cwiseProduct(out);
    const bool grown = random.chance(0.5f);
    addPair(figure, moved(horn, placed(root, out, Vec3::UnitZ())), "head", grown ? Stuff::Flesh : Stuff::Plate,
            grown ? Bond::ToBody : Bond::AsMade);
}

void addPack(Mannequin& figure, Random& random) {
    const Box chest = chestOf(figure);
    const float back = (figure.at("neck_01") - figure.at("pelvis")).norm(), width = figure.at("upperarm_l").x();
    const Vec3 radii{width * random.uniform(0.5f, 1.2f), back * random.uniform(0.25f, 0.65f),
                     back * random.uniform(0.1f, 0.3f)};
    const Vec3 centre{0, figure.at("neck_01").y() - back * random.uniform(0.25f, 0.6f),
                      chest.min().z() - radii.z() * random.uniform(0.6f, 1.05f)};
    TriangleMesh pack;
    if (random.chance(0.2f)) { // Tanks.
        for (const float x : {-0.5f, 0.5f})
            append(pack,
                   capsuleMesh(centre + Vec3(x * radii.x(), -radii.y(), 0),
                               centre + Vec3(x * radii.x(), 0.7f * radii.y(), 0), radii.x() / 2, radii.x() / 2, 10, 1));
    } else {
        pack = blockMesh(centre, radii, random.uniform(0.2f, 1));
    }
    for (const float way : {1.0f, -1.0f}) { // A bedroll.
        if (!random.chance(0.25f)) continue;
        const float radius = radii.z() * random.uniform(0.5f, 1), half = radii.x() * random.uniform(0.9f, 1.8f);
        append(pack, moved(rod(-half, half, radius, 10), placed(centre + Vec3(0, way * (radii.y() + 0.7f * radius), 0),
                                                                Vec3::UnitX(), Vec3::UnitZ())));
    }
    for (int pockets = random.below(3); pockets > 0; --pockets) {
        const Vec3 place = radii.cwiseProduct(Vec3{random.uniform(-1, 1), random.uniform(-0.7f, 0.3f), -0.8f});
        append(pack, anyBlock(centre + place, 0.4f * radii, random));
    }
    figure.attach(pack, "spine_03");
    figure.mark(Stuff::Worn, anyBond(random, 0.12f));
}

void addSlung(Mannequin& figure, Random& random) {
    const Box chest = chestOf(figure), hips = figure.extent("pelvis");
    const float size = figure.stature(), kind = random.uniform(), side = random.chance(0.5f) ? 1 : -1;
    const Vec3 stray = random.normal3(0.12f);
    const Vec3 hip(side * (std::max(hips.max().x(), 1.8f * figure.at("thigh_l").x()) + 0.015f * size),
                   figure.at("spine_01").y(), hips.center().z());
    if (kind < 0.4f) {
        const Vec3 shoulder(side * 0.08f * size, figure.at("neck_01").y(), chest.min().z() - 0.02f * size);
        const TriangleMesh thing = random.chance(0.3f) ? rod(0, 0.35f, 0.035f) : anyWeapon(random);
        figure.attach(
            moved(thing, placed(shoulder, Vec3(-side * random.uniform(0.1f, 0.7f), -1, 0), Vec3::UnitX(), size)),
            "spine_03");
    } else if (kind < 0.5f) {
        const Vec3 seat(0, chest.center().y(), chest.min().z() - 0.01f * size);
        figure.attach(moved(shield(random), placed(seat, stray - Vec3::UnitZ(), Vec3::UnitY(), size)), "spine_03");
    } else if (kind < 0.78f) {
        const Vec3 along(side * 0.15f, -1, -random.uniform(0.1f, 1));
        figure.attach(moved(sword(random), placed(hip, along + stray, Vec3::UnitZ(), 0.7f * size)), "pelvis");
    } else {
        const Vec3 radii =
            size * Vec3{random.uniform(0.015f, 0.04f), random.uniform(0.03f, 0.07f), random.uniform(0.03f, 0.08f)};
        figure.attach(anyBlock(hip - Vec3(0, radii.y(), 0), radii, random), "pelvis");
    }
    figure.mark(Stuff::Worn, anyBond(random, 0.08f));
}

void addArmour(Mannequin& figure, Random& random) {
    const float fullness = random.uniform(0.3f, 1);
    const bool lone = random.chance(0.12f);
    const int sides = random.pick(std::array{6, 8, 12, 16});
    for (const auto& [role, end] : longBones) {
        const Vec3 from = figure.at(role), span = figure.at(end) - from;
        const float girth = girthOf(figure, role, end);
        const bool shoulder = role == longBones[0].first;
        if (random.chance(shoulder ? 0.5f * fullness : fullness)) {
            const float start = random.uniform(0.05f, 0.4f), stop = random.uniform(0.65f, 0.97f),
                        upper = girth * random.uniform(1.05f, 1.55f), lower = upper * random.uniform(0.7f, 1.1f),
                        arc = random.chance(0.7f) ? 2 * pi : random.uniform(2.2f, 4.5f),
                        belly = random.uniform(-0.1f, 0.5f);
            const TriangleMesh tube = sheetMesh(sides, 3, [&](float u, float v) {
                const float radius = std::lerp(upper, lower, v) * (1 + belly * v * (1 - v));
                return Vec3(radius * std::sin(arc * (u - 0.5f)), std::lerp(start, stop, v) * span.norm(),
                            radius * std::cos(arc * (u - 0.5f)));
            });
            addPair(figure, moved(tube, placed(from, span, Vec3::UnitZ())), role, Stuff::Plate, Bond::AsMade, lone);
        }
        if (role != longBones[2].first && random.chance(shoulder ? 0.8f : 0.3f * fullness)) { // A pauldron or a cop.
            const float radius = girth * (shoulder ? random.uniform(1.3f, 2.5f) : random.uniform(0.8f, 1.3f));
            const Vec3 shift = random.uniform(0.3f, 1.2f) *
                               (shoulder ? Vec3(0.3f, 0.4f, 0) : Vec3(0, 0, role == longBones[1].first ? -0.6f : 0.6f));
            const Vec3 radii = radius * (Vec3::Ones() + random.normal3(0.12f));
            addPair(figure, anyBlock(from + radius * shift, radii, random), role, Stuff::Plate, Bond::AsMade, lone);
        }
    }
    if (random.chance(fullness)) {
        const Box chest = chestOf(figure);
        const float low = std::lerp(figure.at("spine_01").y(), figure.at("spine_03").y(), random.uniform(0, 0.9f)),
                    high =
                        std::lerp(figure.at("upperarm_l").y(), figure.at("neck_01").y(), random.uniform(-0.7f, 0.7f)),
                    waist = random.uniform(0.85f, 1.05f), neck = random.uniform(0.6f, 1),
                    square = random.uniform(0, 0.7f);
        const Vec3 radii = chest.sizes() / 2 * random.uniform(1.05f, 1.3f);
        figure.attach(sheetMesh(16, 4,
                                [&](float u, float v) {
                                    const float x = std::sin(2 * pi * u), z = std::cos(2 * pi * u);
                                    const float reach =
                                        (v > 0.9f ? neck : std::lerp(waist, 1.0f, std::min(2 * v, 1.0f))) *
                                        std::lerp(1.0f, 1 / std::max(std::abs(x), std::abs(z)), square);
                                    return Vec3(reach * x * radii.x(), std::lerp(low, high, v),
                                                chest.center().z() + reach * z * radii.z());
                                }),
                      "spine_03");
    }
    if (random.chance(0.35f)) {
        const Box head = figure.extent("head");
        const Vec3 centre = head.center() + Vec3(0, random.uniform(0, 0.2f) * head.sizes().y(), 0);
        const Vec3 radii = head.sizes() * random.uniform(0.52f, 0.7f);
        figure.attach(blockMesh(centre, radii, random.uniform(0, 0.6f)), "head");
    }
    figure.mark(Stuff::Plate);
}

void addBands(Mannequin& figure, Random& random) {
    const auto [role, end] = longBones[random.pick(std::array{0, 1, 1, 1, 2, 3})];
    const Vec3 from = figure.at(role), span = figure.at(end) - from;
    const float radius = girthOf(figure, role, end) * random.uniform(0.8f, 1.3f),
                start = random.uniform(0.5f, 0.92f) * span.norm();
    const TriangleMesh band = rod(start, start + random.uniform(0.04f, 0.2f) * span.norm(), radius, 10);
    addPair(figure, moved(band, placed(from, span, Vec3::UnitZ())), role, Stuff::Plate, Bond::AsMade,
            random.chance(0.6f));
}

Mannequin robotLike(const Puppet& model, Random& random) {
    Mannequin robot;
    robot.skeleton = model.skeleton;
    const float square = random.uniform(0.3f, 1), gap = random.uniform(0, 0.17f), ball = random.uniform(0.6f, 1.25f);
    const int sides = random.pick(std::array{4, 6, 12, 12});
    const auto block = [&](const Vec3& from, const Vec3& to, float width, float depth) {
        const float length = (to - from).norm();
        return moved(blockMesh({0, length / 2, 0}, {width, length / 2, depth}, square),
                     placed(from, to - from, Vec3::UnitZ()));
    };
    float wrist = 0, ankle = 0;
    for (const auto& [role, end] : longBones) {
        const Vec3 from = model.at(role), span = model.at(end) - from;
        const float girth = girthOf(model, role, end) * random.uniform(0.55f, 1.25f),
                    taper = random.uniform(0.7f, 1.1f);
        const TriangleMesh limb =
            turnedMesh({{gap * span.norm(), girth}, {(1 - gap) * span.norm(), taper * girth}}, sides);
        addPair(robot, moved(limb, placed(from, span, Vec3::UnitZ())), role, Stuff::Plate, Bond::AsMade);
        if (gap > 0.03f)
            addPair(robot, blockMesh(from, Vec3::Constant(ball * girth), 0), role, Stuff::Plate, Bond::AsMade);
        (role == longBones[1].first ? wrist : ankle) = girth;
    }
    addPair(robot, block(model.at("hand_l"), model.at("middle_end_l"), wrist * random.uniform(0.4f, 1.1f), wrist),
            "hand_l", Stuff::Plate, Bond::AsMade);
    const Vec3 heel = model.at("foot_l"), toe = model.at("ball_end_l");
    const float sole = std::max(heel.y() - toe.y(), ankle) * random.uniform(0.55f, 0.8f);
    addPair(robot,
            blockMesh({heel.x(), heel.y() - sole, (heel.z() - ankle + toe.z()) / 2},
                      {ankle, sole, (toe.z() - heel.z() + ankle) / 2}, square),
            "foot_l", Stuff::Plate, Bond::AsMade);

    const Vec3 hips = model.at("pelvis"), neck = model.at("neck_01"), back = neck - hips;
    const float width = model.at("upperarm_l").x() * random.uniform(0.7f, 0.95f),
                depth = width * random.uniform(0.5f, 0.9f), belt = random.uniform(0.1f, 0.22f),
                ribs = random.uniform(belt, 0.5f), waist = width * random.uniform(0.3f, 0.8f);
    robot.attach(block(hips - 0.1f * back, hips + belt * back, 1.6f * model.at("thigh_l").x(), 0.8f * depth), "pelvis");
    robot.attach(capsuleMesh(hips + belt * back, hips + ribs * back, waist, waist, 10, 1), "spine_01");
    robot.attach(block(hips + ribs * back, neck, width, depth), "spine_03");
    const Vec3 head = model.at("head"), crown = model.at("head_end");
    const float skull = (crown - head).norm() * random.uniform(0.45f, 0.75f);
    robot.attach(capsuleMesh(neck, head, 0.4f * skull, 0.4f * skull, 8, 1), "neck_01");
    robot.attach(block(head, crown + 0.2f * (crown - head), skull, skull), "head");
    robot.mark(Stuff::Plate);
    return robot;
}

} // namespace marrow::parts
