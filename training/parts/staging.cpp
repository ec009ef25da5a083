#include "training/parts/staging.h"

#include "training/humanoid/poses.h"
#include "training/humanoid/things.h"

namespace marrow::parts {
namespace {

using humanoid::Posture;

/// Turns a joint so that the bone from it to `end` points along `direction`, in model space.
void aim(const Skeleton& skeleton, Pose& pose, const std::string& role, const std::string& end, const Vec3& direction) {
    const std::vector<Affine> frames = posedFrames(skeleton, pose);
    const int joint = skeleton.findRole(role);
    const Mat3 back = frames[joint].linear().transpose();
    pose[joint].rotation *= rotationBetween(
        back * (frames[skeleton.findRole(end)].translation() - frames[joint].translation()), back * direction);
}

/// Brings a wrist as near to `target` as the arm allows, with the elbow towards `pole`.
void reach(const Skeleton& skeleton, Pose& pose, const std::string& side, const Vec3& target, const Vec3& pole) {
    const std::vector<Affine> frames = posedFrames(skeleton, pose);
    const auto at = [&](const char* role) { return Vec3(frames[skeleton.findRole(role + side)].translation()); };
    const Vec3 shoulder = at("upperarm"), way = (target - shoulder).normalized();
    const float upper = (at("lowerarm") - shoulder).norm(), lower = (at("hand") - at("lowerarm")).norm();
    const float distance = std::clamp((target - shoulder).norm(), 0.3f * (upper + lower), 0.99f * (upper + lower));
    const float along =
        std::clamp((upper * upper - lower * lower + distance * distance) / (2 * distance), -upper, upper);
    const Vec3 elbow =
        shoulder + along * way + std::sqrt(upper * upper - along * along) * (pole - pole.dot(way) * way).normalized();
    aim(skeleton, pose, "upperarm" + side, "lowerarm" + side, elbow - shoulder);
    aim(skeleton, pose, "lowerarm" + side, "hand" + side, target - elbow);
}

void restHand(const Mannequin& figure, Pose& pose, const std::string& side, float kind, Random& random) {
    const Box hips = figure.extent("pelvis"), chest = figure.extent("spine_02").extend(figure.extent("spine_03"));
    const float size = figure.stature(), out = side == "_l" ? 1 : -1, level = figure.at("thigh_l").y();
    const float flank = std::max(hips.max().x(), 1.7f * figure.at("thigh_l").x());
    const Vec3 stray = random.normal3(0.012f * size), sway = random.normal3(0.2f);
    const auto rest = [&](const Vec3& wrist, const Vec3& pole, const Vec3& fingers) {
        const Vec3 flip(out, 1, 1);
        reach(figure.skeleton, pose, side, flip.cwiseProduct(wrist) + stray, flip.cwiseProduct(pole) + sway);
        aim(figure.skeleton, pose, "hand" + side, "middle_end" + side, flip.cwiseProduct(fingers) + sway);
    };
    if (kind < 0.55f) { // Straight down, against the body.
        const Vec3 down{out * random.uniform(0.02f, 0.22f), -1, random.normal(0.05f)};
        aim(figure.skeleton, pose, "upperarm" + side, "lowerarm" + side, down);
        aim(figure.skeleton, pose, "lowerarm" + side, "hand" + side,
            Vec3{out * random.uniform(-0.05f, 0.2f), -1, random.uniform(0, 0.35f)});
    } else if (kind < 0.72f) { // On the hip.
        rest({flank + 0.02f * size, level + 0.09f * size, hips.center().z()}, {1, 0, -0.4f}, {-0.5f, -0.7f, 0.6f});
    } else if (kind < 0.82f) { // In a pocket.
        rest({0.95f * flank, level + 0.02f * size, hips.center().z() + 0.03f * size}, {0.6f, 0, -1},
             {-0.45f, -1, 0.1f});
    } else if (kind < 0.89f) { // Clasped in front.
        rest({0.05f * size, level + 0.04f * size, hips.max().z() + 0.025f * size}, {1, -0.3f, -0.3f},
             {-1, -0.7f, 0.1f});
    } else if (kind < 0.94f) { // Behind the back.
        rest({0.05f * size, level + 0.04f * size, hips.min().z() - 0.02f * size}, {1, 0, -0.5f}, {-1, -0.7f, 0});
    } else { // Folded.
        rest({-0.05f * size, figure.at("spine_03").y() + 0.02f * out * size, chest.max().z() + 0.025f * size},
             {0.6f, -1, 0.3f}, {-1, 0.1f, -0.4f});
    }
}

/// Removes the faces with a vertex that is `lost`. A segment is absent once most of its skin is gone.
void lose(Mannequin& figure, const std::function<bool(int vertex, int segment)>& lost) {
    const std::vector<int> owners = segmentsOfJoints(figure.skeleton);
    const auto segmentOf = [&](int vertex) { return owners[figure.weights.of(vertex)[0].joint]; };
    SegmentShares before = SegmentShares::Zero(), after = SegmentShares::Zero();
    std::vector<Triangle> kept;
    for (int index = 0; index < countOf(figure.mesh.triangles); ++index) {
        const Triangle& triangle = figure.mesh.triangles[index];
        const bool stays = std::ranges::none_of(triangle, [&](int vertex) { return lost(vertex, segmentOf(vertex)); });
        if (stays) kept.push_back(triangle);
        for (const int vertex : triangle) {
            if (figure.stuffs[vertex] > Stuff::Plate) continue;
            const float area = figure.mesh.areaNormal(index).norm();
            before[segmentOf(vertex)] += area, after[segmentOf(vertex)] += stays ? area : 0;
        }
    }
    figure.mesh.triangles = std::move(kept);
    for (int segment = 0; segment < segmentCount; ++segment)
        if (before[segment] > 0) figure.present[segment] *= smoothStep(0.08f, 0.3f, after[segment] / before[segment]);
}

/// Takes off a limb from `along` segments below its first, and half the time closes the stump.
void amputate(Mannequin& figure, int first, float along, Random& random) {
    const int cut = first + static_cast<int>(along);
    const Vec3 from = figure.at(segments[cut].first), to = figure.at(segments[cut].end);
    const float share = along - std::floor(along);
    const Vec3 stump = from + share * (to - from);
    Box rim;
    lose(figure, [&](int vertex, int segment) {
        if (segment < cut || segment > first + 2 || figure.stuffs[vertex] == Stuff::Skirt) return false;
        const float own = alongSegment(figure.mesh.positions[vertex], from, to);
        if (segment == cut && std::abs(own - share) < 0.15f) rim.extend(figure.mesh.positions[vertex]);
        return segment > cut || own >= share;
    });
    for (int segment = cut + 1; segment <= first + 2; ++segment) figure.present[segment] = 0;
    if (rim.isEmpty() || random.chance(0.5f)) return;
    figure.attach(blockMesh(stump, Vec3::Constant(0.48f * std::min(rim.sizes().x(), rim.sizes().z())), 0),
                  segments[cut].first);
    figure.mark(Stuff::Flesh, Bond::ToBody);
}

TriangleMesh standingAt(const TriangleMesh& mesh, float size, const Vec3& foot, float heading) {
    const Box box = boundsOf(mesh.positions);
    const Vec3 own(box.center().x(), box.min().y(), box.center().z());
    return moved(mesh, Eigen::Translation3f(foot) * Affine(turn(Vec3::UnitY(), heading)) *
                           Eigen::Scaling(size / box.sizes().maxCoeff()) * Eigen::Translation3f(-own));
}

} // namespace

void strikePose(Mannequin& figure, bool close, Random& random) {
    using enum Posture;
    const Posture posture = close && random.chance(0.75f)
                                ? ArmsDown
                                : random.pick(std::array{AsModelled, AsModelled, Spread, Spread, Spread, Spread, Spread,
                                                         ArmsDown, Walking, Gesturing});
    Pose pose = humanoid::randomPose(figure.skeleton, posture, random);
    if (random.chance(0.6f)) humanoid::poseFingers(figure.skeleton, pose, random);
    if (posture == ArmsDown) {
        float kind = random.uniform();
        const float inward = random.uniform(-0.01f, 0.07f);
        const bool together = random.chance(0.6f);
        for (const std::string side : {"_l", "_r"}) {
            if (random.chance(0.9f)) restHand(figure, pose, side, kind, random);
            if (random.chance(0.35f)) kind = 0.82f * random.uniform();
            if (together)
                aim(figure.skeleton, pose, "thigh" + side, "foot" + side, {side == "_l" ? -inward : inward, -1, 0});
        }
    }
    applyPose(figure, pose);
}

void removeLimb(Mannequin& figure, Random& random) {
    const std::string role = random.pick(std::array{"upperarm_l", "upperarm_r", "thigh_l", "thigh_r"});
    const float along = random.chance(0.25f) ? 0 : random.uniform(0, 2.05f);
    amputate(figure, segmentNamed(role), along, random);
    if (role[0] == 'u' && random.chance(0.2f)) amputate(figure, segmentNamed(mirroredRole(role)), along, random);
}

void cutToBust(Mannequin& figure, Random& random) {
    const float neck = figure.at("neck_01").y(), back = neck - figure.at("pelvis").y(), kind = random.uniform();
    const float level = neck - back * (kind < 0.3f    ? random.uniform(-0.06f, 0.1f)
                                       : kind < 0.65f ? random.uniform(0.2f, 0.55f)
                                                      : random.uniform(0.55f, 1.1f));
    const bool armed = kind > 0.55f && random.chance(0.7f);
    if (!armed)
        for (const char* arm : {"upperarm_l", "upperarm_r"})
            amputate(figure, segmentNamed(arm), kind < 0.3f ? 0 : 0.45f * back / figure.stature(), random);
    Box rim;
    lose(figure, [&](int vertex, int segment) {
        const Vec3& position = figure.mesh.positions[vertex];
        const bool onArm = segments[segment].limb[0] == 'u';
        if (!onArm && figure.stuffs[vertex] == Stuff::Flesh && std::abs(position.y() - level) < 0.05f * back)
            rim.extend(position);
        return position.y() < level && !(armed && onArm) && segment != segmentNamed("head");
    });
    for (const char* leg : {"thigh_l", "thigh_r"}) figure.present.segment<3>(segmentNamed(leg)).setZero();
    if (rim.isEmpty() || random.chance(0.5f)) return;
    figure.attach(blockMesh({rim.center().x(), level, rim.center().z()},
                            {rim.sizes().x() / 2, 0.02f * back, rim.sizes().z() / 2}, 0.1f),
                  kind < 0.3f ? "neck_01" : "spine_02");
    figure.mark(Stuff::Flesh, Bond::ToBody);
}

void addBase(Mannequin& figure, Random& random) {
    const Box body = figure.bounds();
    const float size = body.sizes().maxCoeff(), kind = random.uniform();
    Box feet;
    for (const Triangle& triangle : figure.mesh.triangles)
        if (const Vec3& position = figure.mesh.positions[triangle[0]];
            position.y() < body.min().y() + 0.1f * body.sizes().y())
            feet.extend(position);
    if (feet.isEmpty()) return;
    const float least = 0.5f * feet.sizes().maxCoeff() * random.uniform(0.8f, 1.5f);
    const float radius = std::max(least, size * random.logUniform(0.1f, 0.42f));
    const float thickness = size * random.logUniform(0.01f, random.chance(0.15f) ? 0.6f : 0.18f),
                depth = random.chance(0.6f) ? 1 : random.uniform(0.6f, 1.2f);
    const int sides = random.pick(std::array{4, 4, 6, 8, 24, 24, 24});
    TriangleMesh base;
    if (kind < 0.45f) {
        base = turnedMesh({{-thickness, radius * random.uniform(1, 1.15f)}, {0, radius}}, sides);
    } else if (kind < 0.7f) {
        std::vector<Vec2> outline;
        const int steps = 2 + random.below(3);
        for (int step = 0; step < steps; ++step) {
            const float width = radius * random.uniform(0.55f, 1.2f);
            outline.insert(outline.end(), {Vec2(thickness * (step - steps) / steps, width),
                                           Vec2(thickness * (step + 0.8f - steps) / steps, width)});
        }
        outline.emplace_back(Vec2(0, outline.back().y()));
        base = turnedMesh(outline, sides);
    } else {
        const Vec3 phase = random.normal3(3);
        const float rough = random.uniform(0, 0.25f);
        const bool ground = kind > 0.85f;
        base = sheetMesh(20, 8, [&](float u, float v) {
            const float bearing = 2 * pi * u, slope = ground ? v * pi / 2 : v * pi;
            const float bump = rough * std::sin(3 * bearing + phase.x()) * std::sin(5 * v + phase.y()) +
                               rough * std::sin(2 * bearing + phase.z()) / 2;
            const float out = radius * std::pow(std::abs(std::sin(slope)), 0.6f) * (1 + bump);
            return Vec3(out * std::sin(bearing), ground ? 0.1f * bump * out : thickness * (std::cos(slope) - 1) / 2,
                        out * std::cos(bearing));
        });
    }
    const Vec3 off = random.normal3(0.1f * radius);
    const Vec3 top(feet.center().x() + off.x(), body.min().y() + size * random.uniform(0, 0.01f),
                   feet.center().z() + off.z());
    figure.attach(moved(base, Eigen::Translation3f(top) * Eigen::Scaling(1.0f, 1.0f, depth) *
                                  Affine(turn(Vec3::UnitY(), pi / sides))),
                  "root");
    figure.mark(Stuff::Still, anyBond(random, 0.25f));
}

void addClutter(Mannequin& figure, Random& random) {
    const Box body = figure.bounds();
    const float size = body.sizes().maxCoeff();
    for (int things = 1 + random.below(3); things > 0; --things) {
        const float length = size * random.logUniform(0.04f, 0.45f), bearing = random.uniform(0, 2 * pi);
        const Vec3 way(std::sin(bearing), 0, std::cos(bearing));
        const bool floats = length < 0.15f * size && random.chance(0.4f);
        const float away = length * 0.7f + size * random.uniform(0.05f, 0.25f) +
                           (floats ? 0.5f : 0.25f) * body.sizes().dot(way.cwiseAbs());
        Vec3 foot = body.center() + away * way;
        foot.y() = body.min().y() + (floats ? size * random.uniform() : 0);
        const TriangleMesh thing =
            random.chance(0.5f) ? humanoid::anyThing(random) : blockMesh({0, 0, 0}, {1, 1, 1}, random.uniform());
        figure.attach(standingAt(thing, length, foot, bearing), "root");
        figure.mark(Stuff::Still, anyBond(random, 0));
    }
}

void addBystander(Mannequin& figure, const TriangleMesh& other, Random& random) {
    const Box body = figure.bounds();
    const float size = body.sizes().y() * random.uniform(0.5f, 0.92f), side = random.chance(0.5f) ? 1 : -1;
    const Vec3 foot{side * (body.sizes().x() / 2 + size * random.uniform(0.15f, 0.5f)), body.min().y(),
                    size * random.normal(0.15f)};
    figure.attach(standingAt(withoutLooseVertices(other), size, foot, random.normal(0.3f)), "root");
    figure.mark(Stuff::Still, anyBond(random, 0));
}

} // namespace marrow::parts
