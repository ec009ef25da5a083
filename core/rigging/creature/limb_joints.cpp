#include "core/rigging/creature/limb_joints.h"

namespace marrow::creature {
namespace {

/// Back from where the limb comes out, for as long as that leads deeper into the trunk.
Vec3 carriedOn(const Body& body, const Axis& axis, const Vec3& exit, const Vec3& outward) {
    const auto fromAxis = [&](const Vec3& point) -> Vec3 {
        return axis.curve.at(axis.stationFor(body, point)) - point;
    };
    const Vec3 inward = (fromAxis(exit).normalized() * 0.25f - outward).normalized();
    const float gap = fromAxis(exit).norm(), step = body.volume.cell / 2;
    Vec3 root = exit;
    for (float moved = 0; moved < gap; moved += step) {
        const Vec3 next = root + step * inward, toAxis = fromAxis(next);
        const float girth = body.depth(next + toAxis);
        const bool surfacing = body.depth(next) < 0.7f * body.depth(exit);
        if (surfacing || toAxis.norm() < 0.8f * girth || inward.dot(toAxis.normalized()) < 0.3f) break;
        root = next;
    }
    return root;
}

/// Up to about a cell nearer to the middle of the flesh, without moving along the unit or zero vector `way`.
Vec3 deeper(const Body& body, Vec3 point, const Vec3& way) {
    for (int round = 0; round < 3; ++round) {
        const Vec3 outward = body.volume.gradient(point);
        const Vec3 next = point - 0.4f * body.volume.cell * (outward - outward.dot(way) * way);
        if (body.depth(next) > body.depth(point)) point = next;
    }
    return point;
}

} // namespace

Curve rootedInTrunk(const Body& body, const Axis& axis, const Limb& limb, const HeatMaps* maps,
                    const std::vector<Peak>& peaks) {
    const Curve& curve = limb.curve;
    const float length = curve.length();
    // A wing's web meets the trunk far along the wing, so there the free stretch says little about the root.
    const float from = limb.part == Part::Wing ? 0 : std::min(limb.freeFrom, 0.25f * length);
    const Vec3 exit = curve.at(from);
    const Vec3 outward = (curve.at(std::lerp(from, length, 0.25f)) - exit).normalized();
    Vec3 root = carriedOn(body, axis, exit, outward);
    if (body.shareOutside(root, exit) > 0) root = exit;

    const Vec3 guess = root;
    const Vec3 spine = axis.curve.at(axis.stationFor(body, guess));
    float best = 0.02f;
    for (const Peak& peak : peaks) {
        const bool aside = (peak.position.x() - spine.x()) / (exit.x() - spine.x()) > 0.35f;
        if (!aside || body.depth(peak.position) <= 0 || body.shareOutside(peak.position, exit) > 0) continue;
        const float score = peak.heat * std::exp(-(peak.position - guess).squaredNorm() / (2 * 0.04f * 0.04f) -
                                                 3 * boneCost(body, *maps, peak.position, exit));
        if (score > best) best = score, root = peak.position;
    }

    std::vector<Vec3> points = curve.part(std::max(from, curve.stationNear(root) + 0.01f), length).points();
    points.insert(points.begin(), root);
    return Curve(std::move(points));
}

std::vector<float> jointsAtBends(const Body& body, const Curve& curve, int bones, const HeatMaps* maps) {
    constexpr int steps = 36, shortest = 3;
    static constexpr std::array<std::array<float, 4>, 3> usual{{{0.5f, 1}, {0.4f, 0.78f, 1}, {0.33f, 0.63f, 0.86f, 1}}};
    const float length = std::max(curve.length(), 1e-4f);
    const auto points = curve.divided(0, length, steps);

    const auto strayCost = [&](int from, int to) {
        float sum = 0;
        for (int step = from + 1; step < to; ++step)
            sum += std::pow(distanceToSegment(points[step], points[from], points[to]) / (0.015f * length), 2.0f);
        return sum / steps +
               3 * static_cast<float>(to - from) / steps * 8 * body.shareOutside(points[from], points[to]);
    };
    const auto jointCost = [&](int bone, int step) {
        const float unusual = (static_cast<float>(step) / steps - usual[bones - 2][bone]) / 0.16f;
        return unusual * unusual - (maps ? 3.0f * maps->joint(points[step]) : 0);
    };

    // The cheapest way to end each bone at each step, and the joints that it takes.
    struct Best {
        float cost = std::numeric_limits<float>::infinity();
        std::vector<float> stations;
    };
    std::vector<Best> before(steps + 1);
    before[0].cost = 0;
    for (int bone = 0; bone < bones; ++bone) {
        std::vector<Best> after(steps + 1);
        for (int to = shortest; to <= steps; ++to)
            for (int from = 0; from + shortest <= to; ++from) {
                if (std::isinf(before[from].cost)) continue;
                const float cost = before[from].cost + strayCost(from, to) + jointCost(bone, to);
                if (cost >= after[to].cost) continue;
                after[to] = {cost, before[from].stations};
                after[to].stations.push_back(length * static_cast<float>(from) / steps);
            }
        before = std::move(after);
    }
    return before[steps].stations;
}

Curve towardsLeadingEdge(const Body& body, const Curve& wing) {
    constexpr int steps = 32;
    const float cell = body.volume.cell;
    auto points = wing.divided(0, wing.length(), steps);
    std::vector<Vec3> shifts(points.size(), Vec3::Zero());
    for (int step = 1; step < steps; ++step) {
        const Vec3 along = (points[std::min(step + 4, steps)] - points[std::max(step - 4, 0)]).normalized();
        const Vec3 forward = (Vec3::UnitZ() - along.z() * along).normalized();
        if (std::abs(along.z()) > 0.75f) continue; // It is swept back.
        std::vector<Vec3> walk{points[step]};
        while (walk.size() < 40 && body.holds(walk.back()))
            walk.push_back(deeper(body, walk.back() + cell * forward, forward));
        const float room = 0.35f * wing.length() * static_cast<float>(std::min(step, 2 * (steps - step))) / steps;
        shifts[step] = Curve(walk).at(std::min(0.55f * cell * static_cast<float>(walk.size()), room)) - points[step];
    }
    for (int pass = 0; pass < 16; ++pass)
        for (int step = 1; step < steps; ++step)
            shifts[step] = (shifts[step - 1] + 2 * shifts[step] + shifts[step + 1]) / 4;
    for (int step = 1; step < steps; ++step) points[step] = deeper(body, points[step] + shifts[step], Vec3::Zero());
    const auto held = std::ranges::count_if(points, [&](const Vec3& point) { return body.holds(point); });
    return held > steps - 2 ? Curve(std::move(points)) : wing;
}

Curve keptInside(const Body& body, const Curve& curve) {
    std::vector<Vec3> points = curve.points();
    for (Vec3& point : points)
        if (body.depth(point) < body.volume.cell) point = deeper(body, point, Vec3::Zero());
    return Curve(std::move(points));
}

} // namespace marrow::creature
