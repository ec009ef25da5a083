#include "training/face/cartoons.h"

namespace marrow::face {
namespace {

/// A ball for a `squareness` of 0, and a box for 1.
TriangleMesh lump(const Vec3& centre, const Vec3& half, float squareness, int cuts, float roll = 0) {
    TriangleMesh mesh;
    const Mat3 turned = turn(Vec3::UnitZ(), roll).toRotationMatrix();
    for (int wall = 0; wall < 6; ++wall) {
        const int first = countOf(mesh.positions), axis = wall / 2;
        for (int step = 0; step < (cuts + 1) * (cuts + 1); ++step) {
            const int row = step / (cuts + 1), column = step % (cuts + 1), at = first + step;
            Vec3 onBox;
            onBox[axis] = wall % 2 == 0 ? 1 : -1;
            onBox[(axis + 1) % 3] = onBox[axis] * (2.0f * column / cuts - 1);
            onBox[(axis + 2) % 3] = 2.0f * row / cuts - 1;
            const Vec3 place = onBox * (squareness + (1 - squareness) / onBox.norm());
            mesh.positions.emplace_back(centre + turned * place.cwiseProduct(half));
            if (row == cuts || column == cuts) continue;
            mesh.triangles.insert(mesh.triangles.end(),
                                  {{at, at + 1, at + cuts + 2}, {at, at + cuts + 2, at + cuts + 1}});
        }
    }
    return mesh;
}

float anySquareness(Random& random) {
    return random.chance(0.5f) ? 0 : random.chance(0.35f) ? 1 : random.uniform();
}

Vec3 between(Random& random, const Vec3& low, const Vec3& high) {
    return {random.uniform(low.x(), high.x()), random.uniform(low.y(), high.y()), random.uniform(low.z(), high.z())};
}

void addLump(Head& head, Random& random, Stuff of, const Vec3& centre, const Vec3& half, float roll = 0) {
    const float squareness = anySquareness(random);
    head.add(lump(centre, half, squareness, squareness == 1 ? 1 : 2 + random.below(4), roll), of);
}

void addPair(Head& head, Random& random, Stuff of, const Vec3& centre, const Vec3& half, float roll = 0) {
    Random same = random;
    addLump(head, random, of, centre, half, roll);
    addLump(head, same, of, centre.cwiseProduct(Vec3(-1, 1, 1)), half, -roll);
}

Vec3 onFront(const TriangleMesh& mesh, Vec3 place) {
    place.z() = 2;
    for (const auto& [a, b, c] : mesh.triangles) {
        const Vec3 ab = mesh.positions[b] - mesh.positions[a], ac = mesh.positions[c] - mesh.positions[a];
        const Vec3 to = place - mesh.positions[a];
        const float area = ab.x() * ac.y() - ab.y() * ac.x();
        const float u = (to.x() * ac.y() - to.y() * ac.x()) / area, v = (ab.x() * to.y() - ab.y() * to.x()) / area;
        if (u >= -1e-4f && v >= -1e-4f && u + v <= 1.0001f)
            place.z() = std::max(place.z(), mesh.positions[a].z() + u * ab.z() + v * ac.z());
    }
    return place;
}

struct Features {
    Vec3 eye, eyeHalf; ///< The left one.
    float eyeSquareness = 0, mouth = 0, mouthHalf = 0, nose = 0, chin = 0;
};

void placeLandmarks(Head& head, const Features& at, Random& random) {
    Landmarks& marks = head.landmarks;
    const bool almond = !head.shapedEyes && random.chance(0.5f);
    const float flank = almond ? random.uniform(0.75f, 0.95f) : std::lerp(0.866f, 0.99f, at.eyeSquareness);
    const float slant = almond ? random.uniform(-0.15f, 0.45f) : 0, level = almond ? random.uniform(-0.5f, 0.3f) : 0;
    for (int step = 0; step < 8; ++step) {
        const float across = 0.5f * static_cast<float>(step <= 4 ? step - 2 : 6 - step);
        const float rise = step % 4 == 0 ? 0 : (step % 2 == 0 ? 1 : flank) * ((step < 4 ? 1 : -1) - level);
        marks[Eye + step] = at.eye + Vec3(across, level + slant * across + rise, 0).cwiseProduct(at.eyeHalf);
    }
    const float lift = random.uniform(0.6f, 2.2f), tilt = random.normal(0.35f), arch = random.uniform(0, 0.6f);
    const float reach = std::min(std::max(at.eyeHalf.x(), 1.0f) * random.uniform(1, 1.5f), at.eye.x() - 0.3f);
    for (const int step : {-1, 0, 1})
        marks[Brow + 1 + step] =
            at.eye + Vec3(step * reach, at.eyeHalf.y() + lift + (step == 0 ? arch : step * tilt), 0);
    const float smile = at.mouthHalf * (head.shapedMouth ? 0 : random.uniform(-0.15f, 0.35f));
    const float lips = random.uniform(0.5f, 0.8f);
    marks[MouthCorner] = {at.mouthHalf, at.mouth + smile, 0};
    marks[LipLineSide] = {0.4f * at.mouthHalf, at.mouth + 0.16f * smile, 0};
    marks[NoseWing] = {0.45f * at.eye.x(), at.nose - 0.3f, 0};
    for (const auto& [landmark, y] : {std::pair{LipLine, at.mouth},
                                      {UpperLip, at.mouth + lips},
                                      {LowerLip, at.mouth - lips},
                                      {NoseBridge, at.eye.y()},
                                      {NoseTip, at.nose},
                                      {NoseBase, (2 * at.nose + at.mouth) / 3},
                                      {Chin, at.chin}})
        marks[landmark] = {0, y, 0};
    for (int landmark = 0; landmark < landmarkCount; ++landmark) {
        const bool isRight = landmark >= landmarksASide && landmark < LipLine;
        marks[landmark] = isRight ? Vec3(marks[mirrorOf(landmark)].cwiseProduct(Vec3(-1, 1, 1)))
                                  : onFront(head.mesh, marks[landmark]);
    }
}

void addHair(Head& head, Random& random, float width) {
    const Vec3 brow = head.landmarks[Brow + 1];
    const float line = brow.y() + random.uniform(0.5f, 5);
    const Vec3 half = between(random, {width, 3, 8}, {1.35f * width, 8, 12});
    addLump(head, random, Stuff::Hair, {0, line + 0.6f * half.y(), brow.z() + random.uniform(0, 2) - half.z()}, half);
    if (random.chance(0.5f)) {
        const Vec3 lock = between(random, {1, 4, 4}, {3.5f, 14, 8});
        addPair(head, random, Stuff::Hair, {width + 0.3f * lock.x(), line - 0.7f * lock.y(), brow.z() - 7}, lock);
    }
    for (int strands = random.chance(0.5f) ? 2 + random.below(9) : 0; strands > 0; --strands) {
        const Vec3 strand = between(random, {0.3f, 2, 0.3f}, {2, 5, 1.2f});
        const Vec3 at = between(random, {-width, -2.5f, -0.5f}, {width, 3, 1.5f});
        const float roll = random.normal(0.3f) + 0.04f * at.x();
        head.add(lump(at + Vec3(0, brow.y() + strand.y(), brow.z() - 0.04f * at.x() * at.x()), strand, 0, 2, roll),
                 Stuff::Hair);
    }
}

void addGlasses(Head& head, Random& random) {
    const Vec3 eye = eyeCentre(head.landmarks, 0) + Vec3(0, 0, random.uniform(1.2f, 2.4f));
    const EyeOutline outline(head.landmarks, 0);
    const Vec3 half =
        between(random, {0.7f, 0.7f, 0.1f}, {1.5f, 1.5f, 0.5f}) + Vec3(outline.width(), outline.height(), 0) / 2;
    if (random.chance(0.45f)) return addPair(head, random, Stuff::Gear, eye, half);
    const float rim = random.uniform(0.08f, 0.3f);
    for (const float sign : {-1.0f, 1.0f}) {
        addPair(head, random, Stuff::Gear, eye + Vec3(0, sign * half.y(), 0), {half.x(), rim, rim});
        addPair(head, random, Stuff::Gear, eye + Vec3(sign * half.x(), 0, 0), {rim, half.y(), rim});
    }
}

/// Over the whole face, with a visor, slits, a crest or a breather.
void addHelmet(Head& head, Random& random, float width) {
    const Vec3 half = between(random, {1.1f * width, 12, 11}, {1.5f * width, 15, 13});
    const float squareness = 0.2f + 0.8f * anySquareness(random);
    const TriangleMesh shell =
        lump({0, 2, head.landmarks[NoseTip].z() + 3 - half.z()}, half, squareness, 3 + random.below(5));
    head.add(shell, Stuff::Cloth);
    const auto on = [&](float x, float low, float high) { return onFront(shell, {x, random.uniform(low, high), 0}); };
    if (const Vec3 at = on(0, 0, 5); random.chance(0.7f))
        addLump(head, random, Stuff::Gear, at - Vec3(0, 0, 2), between(random, {4, 0.4f, 2.2f}, {width, 6, 4}));
    if (const Vec3 at = on(0, -4, 6); random.chance(0.4f))
        addLump(head, random, Stuff::Gear, at, between(random, {0.3f, 2, 0.3f}, {1.5f, 7, 2}));
    if (const Vec3 at = on(0, -7, -2); random.chance(0.4f))
        addLump(head, random, Stuff::Gear, at, between(random, {1.5f, 0.5f, 0.3f}, {4, 3, 3}));
    if (const Vec3 at = on(0.95f * half.x(), -3, 4); random.chance(0.4f))
        addPair(head, random, Stuff::Gear, at, between(random, {1, 1, 1}, {2, 4, 4}));
}

} // namespace

Head cartoonHead(Random& random) {
    Head head{.shapedEyes = random.chance(0.5f), .shapedMouth = random.chance(0.15f), .nose = random.chance(0.6f)};
    const Vec3 half = between(random, {7, 8, 6}, {11, 12, 10});
    const float squareness = anySquareness(random), taper = random.chance(0.5f) ? random.uniform(-0.2f, 0.55f) : 0;
    Features at{.eye = {half.x() * random.uniform(0.24f, 0.6f), 3.5f, 0}, .eyeSquareness = anySquareness(random)};
    const float middle = 3.5f + half.y() * random.uniform(-0.3f, 0.45f);
    TriangleMesh skull = lump({0, middle, 9.5f - half.z()}, half, squareness, 3 + random.below(8));
    for (Vec3& position : skull.positions)
        position.x() *= 1 - taper * smoothStep(0, -1.3f * half.y(), position.y() - middle);
    head.add(skull, Stuff::Skin);
    at.chin = middle - 0.9f * half.y();
    at.mouth = std::lerp(3.5f, at.chin, random.uniform(0.45f, 0.78f));
    at.nose = std::lerp(3.5f, at.mouth, random.uniform(0.4f, 0.65f));
    at.mouthHalf = at.eye.x() * random.logUniform(0.3f, 1.25f);
    const float wide = at.eye.x() * random.logUniform(0.14f, 0.8f);
    const float tall = wide * (wide < 1.1f ? random.logUniform(0.6f, 2.4f) : random.logUniform(0.4f, 1.4f));
    at.eyeHalf = {wide, std::min(tall, 0.75f * (3.5f - at.mouth)), wide * random.logUniform(0.15f, 1)};
    if (const Vec3 muzzle = onFront(skull, {0, at.mouth + 0.5f, 0}); random.chance(0.15f))
        head.add(lump(muzzle, {at.mouthHalf + 1.5f, 0.5f * (3.5f - at.mouth), random.uniform(1, 4)}, 0.2f, 5),
                 Stuff::Skin);
    placeLandmarks(head, at, random);

    Landmarks& marks = head.landmarks;
    const Vec3 eye = eyeCentre(marks, 0), tip = marks[NoseTip], brow = marks[Brow + 1];
    const float lean = (marks[Eye + 4].z() - marks[Eye].z()) / (2 * wide);
    const int cuts = at.eyeSquareness == 1 ? 1 : 2 + 2 * random.below(3);
    for (int side = 0; side < 2 && head.shapedEyes; ++side) {
        TriangleMesh ball = lump(eye, at.eyeHalf, at.eyeSquareness, cuts);
        for (Vec3& position : ball.positions) {
            position.z() += lean * (position.x() - eye.x());
            if (side == 1) position.x() *= -1;
        }
        head.add(ball, Stuff::Eyeball);
    }
    if (const Vec3 size = between(random, {0.4f, 0.4f, 0.4f}, {1.8f, 0.36f * (3.5f - at.mouth), 3}); head.nose) {
        addLump(head, random, random.chance(0.8f) ? Stuff::Skin : Stuff::Gear, tip, size);
        marks[NoseTip].z() += size.z();
        marks[NoseBase].y() = std::max(tip.y() - size.y(), marks[UpperLip].y() + 0.1f);
        marks[NoseWing].x() = size.x(), marks[sided(NoseWing, 1)].x() = -size.x();
    }
    if (const float gape = random.logUniform(0.12f, 0.6f); head.shapedMouth)
        addLump(head, random, Stuff::Mouth, marks[MouthCorner].cwiseProduct(Vec3(0, 1, 1)),
                {at.mouthHalf, gape, marks[LipLine].z() - marks[MouthCorner].z() + 0.4f});
    if (const Vec3 span = marks[Brow + 2] - marks[Brow]; random.chance(0.3f))
        addPair(head, random, Stuff::Lashes, brow - Vec3(0, 0.3f, 0),
                between(random, {span.x() / 2, 0.15f, 0.3f}, {span.x() / 2, 0.55f, 1}), std::atan2(span.y(), span.x()));
    if (const Vec3 size = between(random, {0.7f, 1, 0.5f}, {4, 4, 2}); random.chance(0.6f))
        addPair(head, random, Stuff::Skin, {half.x(), random.chance(0.8f) ? 2 : middle + half.y(), 9.5f - half.z()},
                size);
    head.add(lump({0, at.chin - 2, 8 - half.z()}, between(random, {1.5f, 4, 1.5f}, {5, 6, 4}), 0.5f, 3), Stuff::Skin);
    return head;
}

void addHeadgear(Head& head, Random& random) {
    const Landmarks marks = head.landmarks;
    const float width = std::max(7.6f, marks[Eye + 4].x() * random.uniform(1.3f, 1.8f)), front = marks[Brow].z();
    if (std::ranges::count(head.stuff, Stuff::Hair) == 0 && random.chance(0.6f)) addHair(head, random, width);
    if (const Vec3 brim = between(random, {width, 0.3f, 10}, {2 * width, 2, 17}); random.chance(0.15f))
        addLump(head, random, Stuff::Cloth, {0, marks[Brow].y() + brim.y() + random.uniform(0, 4), front - 9}, brim);
    if (const Vec3 beard = between(random, {1.5f, 2, 2}, {width, 6, 4}); random.chance(0.1f))
        addLump(head, random, Stuff::Hair, marks[LowerLip] - Vec3(0, beard.y() - random.uniform(0, 1.5f), 2), beard);
    if (const Vec3 whiskers = between(random, {1, 0.3f, 0.4f}, {2.5f, 0.8f, 1}); random.chance(0.08f))
        addPair(head, random, Stuff::Hair, marks[UpperLip] + Vec3(0.8f * whiskers.x(), 0.2f, 0), whiskers, -0.25f);
    if (const Vec3 lashes = between(random, {1.2f, 0.08f, 0.2f}, {1.6f, 0.3f, 0.8f});
        head.realistic && random.chance(0.3f))
        addPair(head, random, Stuff::Lashes, marks[Eye + 2] + Vec3(0.1f, 0.7f * lashes.y(), 0), lashes);
    if (random.chance(0.1f)) addGlasses(head, random);
    if (const Vec3 mask = between(random, {4, 3.5f, 5}, {width, 5, 7}); random.chance(0.06f))
        addLump(head, random, Stuff::Cloth, marks[LipLine] + Vec3(0, -1, 2.5f - mask.z()), mask);
    if (random.chance(0.07f)) addHelmet(head, random, width);
    if (const Vec3 chest = between(random, {7, 6, 5}, {22, 14, 11}); random.chance(0.7f))
        addLump(head, random, Stuff::Cloth, {0, marks[Chin].y() - chest.y() - random.uniform(0, 7), -1}, chest);
}

Head heap(Random& random) {
    Head head = cartoonHead(random);
    head.mesh = {}, head.stuff.clear();
    addLump(head, random, Stuff::Cloth, {0, 2, 0}, between(random, {4, 4, 4}, {12, 14, 9}));
    for (int count = random.below(12); count > 0; --count) {
        const Stuff of = random.pick(std::array{Stuff::Cloth, Stuff::Cloth, Stuff::Gear, Stuff::Hair});
        Vec3 at = between(random, {-12, -12, 0}, {12, 14, 8});
        const Vec3 half = between(random, {0.3f, 0.3f, 0.5f}, {7, 7, 4});
        const float roll = random.uniform(0, pi);
        const int layout = random.below(3);
        if (layout == 0) at.x() = 0;
        layout == 1 && half.maxCoeff() > 4 ? addPair(head, random, of, at, half, roll)
                                           : addLump(head, random, of, at, half, layout == 0 ? 0 : roll);
    }
    return head;
}

} // namespace marrow::face
