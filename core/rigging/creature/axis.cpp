#include "core/rigging/creature/axis.h"

#include "core/rigging/creature/relief.h"

#include <optional>

namespace marrow::creature {
namespace {

std::vector<Vec3> allPoints(const std::vector<Branch>& branches) {
    std::vector<Vec3> points;
    for (const Branch& branch : branches)
        points.insert(points.end(), branch.curve.points().begin(), branch.curve.points().end());
    return points;
}

/// A head is forward, high, central and not thin. The network's word counts for more, where there is one.
float headScore(const Body& body, const HeatMaps* maps, const Vec3& point, float girth) {
    const float thickness = std::max(body.depth(point), body.volume.cell / 2) / girth;
    const float aside = !body.symmetric                         ? std::abs(point.x())
                        : body.holds({0, point.y(), point.z()}) ? 3 * std::abs(point.x())
                                                                : 3;
    const float score = point.z() + 0.55f * point.y() - aside;
    if (!maps) return score + 0.15f * std::log(thickness);
    return 0.4f * score + 0.22f * std::log(thickness) + maps->parts(point)[Part::Head];
}

/// The far end of the head, which lies ahead of its middle or somewhat below.
Vec3 snoutFrom(const Body& body, const Vec3& head) {
    Vec3 snout = head;
    float best = 0;
    const int widest = body.symmetric ? 0 : 60;
    for (int yaw = -widest; yaw <= widest; yaw += 10)
        for (int pitch = -80; pitch <= 30; pitch += 10) {
            const Vec3 direction = turn(Vec3::UnitY(), radians(static_cast<float>(yaw))) *
                                   turn(Vec3::UnitX(), -radians(static_cast<float>(pitch))) * Vec3::UnitZ();
            // Depth is summed along the way, so that a muzzle outweighs a longer horn.
            const float reach = std::min(body.reach(head, direction), 6 * body.depth(head));
            const Curve way({head, head + reach * direction});
            const float bulk = way.mean(0, reach, [&](const Vec3& at) { return body.depth(at); });
            const bool intoChest = body.depth(way.at(0.7f * reach)) > 0.75f * body.depth(head);
            const float score = intoChest ? 0 : reach * bulk * (1 + direction.z());
            if (score > best) best = score, snout = head + reach * direction;
        }
    return snout;
}

/// A tail leaves the middle of the back, and unlike a leg it does not stand on the floor.
const Curve* tailBranch(const Body& body, const std::vector<Branch>& branches, const HeatMaps* maps, const Vec3& head) {
    const Vec3 core = branches.front().curve.front();
    const Curve* tail = nullptr;
    float best = 0;
    for (size_t index = 1; index < branches.size(); ++index) {
        const Curve& curve = branches[index].curve;
        const float length = curve.length(), from = std::max(branches[index].freeFrom, 0.3f * length);
        const float aside =
            curve.mean(from, (from + length) / 2, [&](const Vec3& at) { return std::abs(at.x() - core.x()); });
        const float rear = std::ranges::min(curve.points(), {}, [](const Vec3& at) { return at.z(); }).z();
        const Vec3 run = curve.back() - curve.at(from);
        const bool standing = curve.back().y() < body.bounds.min().y() + 0.04f && run.y() < -0.6f * run.norm();
        if ((body.symmetric && aside > 0.015f) || (curve.back() - head).norm() < 2 * body.depth(head)) continue;
        float behind = (core.z() - rear) / std::max(core.z() - body.bounds.min().z(), 0.05f);
        // An upright body's tail hangs below it. Only symmetry tells that from a leg.
        if (body.symmetric)
            behind = std::max(behind, std::min(((curve.back() - head).norm() - (core - head).norm()) / 0.3f, 1.0f));
        float score = behind - 0.55f + 0.3f * length - 2.5f * aside - (standing && !body.symmetric ? 0.45f : 0);
        if (maps) score = 0.6f * score + maps->parts(curve, from, length)[Part::Tail] - 0.15f;
        if (score > best) best = score, tail = &curve;
    }
    return tail;
}

/// The curve of a tail that touches a leg ends half way, where the body is farthest. This walks on along the middle of
/// the tube until it ends or melts into something thicker, and returns points of that walk, or only the curve's tip.
std::vector<Vec3> wholeTail(const Body& body, const Curve& curve) {
    const float cell = body.volume.cell, start = curve.length() - 4 * cell;
    Vec3 at = curve.at(start), along = (at - curve.at(start - 6 * cell)).normalized();
    const float thickest = 1.6f * body.depth(at) + cell;
    std::vector<Vec3> walk;
    while (walk.size() < 60 && body.depth(at) > 0 && body.depth(at) < thickest) {
        walk.push_back(at);
        Vec3 next = at + cell * along;
        for (int round = 0; round < 3; ++round) {
            const Vec3 outward = body.volume.gradient(next);
            next -= 0.4f * cell * (outward - outward.dot(along) * along);
        }
        along = (2 * along + (next - at).normalized()).normalized();
        at = next;
    }
    if (walk.size() < 12 || (walk.back() - curve.at(curve.stationNear(walk.back()))).norm() < 0.04f)
        return {curve.back()};
    const Curve whole(walk);
    return whole.divided(whole.length(), 0, 3);
}

/// The tip of a tail that is too broad to be a branch, if the network sees one behind `rump`.
std::optional<Vec3> broadTail(const Body& body, const HeatMaps& maps, const Vec3& rump) {
    std::optional<Vec3> tip;
    float best = 0;
    for (int pitch = -40; pitch <= 60; pitch += 10) {
        const Vec3 direction = turn(Vec3::UnitX(), radians(static_cast<float>(pitch))) * -Vec3::UnitZ();
        const float reach = body.reach(rump, direction);
        const float share = maps.parts(rump + 0.85f * reach * direction)[Part::Tail];
        if (share > 0.5f && reach > 1.5f * body.depth(rump) && reach * share > best)
            best = reach * share, tip = rump + reach * direction;
    }
    return tip;
}

/// The thick place that is farthest back and farthest from the head.
Vec3 rump(const Body& body, const std::vector<Vec3>& points, const Vec3& head, float girth) {
    const auto score = [&](const Vec3& point) {
        const float thin = std::max(0.0f, 0.7f * girth - body.depth(point));
        return (point - head).norm() - point.z() - 8 * thin - 2 * std::abs(point.x());
    };
    Vec3 best = std::ranges::max(points, {}, score);
    // The curves leave the trunk's own middle line for the legs, so the rest is a climb through the volume.
    for (bool moved = true; moved;) {
        moved = false;
        for (int code = 0; code < 27; ++code) {
            const Vec3 next =
                best + body.volume.cell * Vec3i(code % 3 - 1, code / 3 % 3 - 1, code / 9 - 1).cast<float>();
            if (body.holds(next) && score(next) + 2 * body.depth(next) > score(best) + 2 * body.depth(best) + 1e-5f)
                best = next, moved = true;
        }
    }
    return best;
}

/// The two ends of a body that is nothing but one slender tube.
std::optional<std::array<Vec3, 2>> ropeEnds(const std::vector<Branch>& branches, float girth) {
    std::vector<const Branch*> large;
    float length = 0;
    for (const Branch& branch : branches)
        if (branch.curve.length() > 2.5f * girth) large.push_back(&branch), length += branch.curve.length();
    if (large.empty() || large.size() > 2 || length < 14 * girth || large.back()->parent > 0) return {};
    return std::array{large[0]->curve.back(), large.size() == 2 ? large[1]->curve.back() : branches[0].curve.front()};
}

/// The stations between tail, spine, neck and head that agree best with the network, as steps along the curve.
std::array<int, 3> likeliestBorders(const std::vector<PartShares>& shares) {
    constexpr std::array order{Part::Tail, Part::Spine, Part::Neck, Part::Head};
    std::array<float, 4> total{};
    std::array<std::array<int, 3>, 4> borders{};
    for (int step = 0; step < countOf(shares); ++step) {
        for (size_t part = 1; part < order.size(); ++part)
            if (total[part - 1] >= total[part]) {
                total[part] = total[part - 1];
                borders[part] = borders[part - 1];
                borders[part][part - 1] = step;
            }
        for (size_t part = 0; part < order.size(); ++part) total[part] += shares[step][order[part]];
    }
    return borders.back();
}

} // namespace

float Axis::stationFor(const Body& body, const Vec3& point) const {
    const Vec3 owner = std::ranges::min(curve.points(), {},
                                        [&](const Vec3& at) { return (at - point).norm() - 1.5f * body.depth(at); });
    const float station = curve.stationNear(owner), reach = std::max(body.depth(owner), 0.03f);
    const Curve around = curve.part(station - reach, station + reach);
    return curve.stationNear(around.at(around.stationNear(point)));
}

std::vector<Vec3> axisWaypoints(const Body& body, const std::vector<Branch>& branches, const HeatMaps* maps) {
    const Vec3 core = branches.front().curve.front();
    const float girth = std::max(body.depth(core), body.volume.cell);
    if (const auto ends = ropeEnds(branches, girth)) {
        const auto score = [&](const Vec3& end) { return end.z() + end.y() - (end - core).norm(); };
        return score((*ends)[0]) > score((*ends)[1]) ? std::vector{(*ends)[1], (*ends)[0]}
                                                     : std::vector{(*ends)[0], (*ends)[1]};
    }
    const auto points = allPoints(branches);
    Vec3 head = std::ranges::max(points, {}, [&](const Vec3& point) { return headScore(body, maps, point, girth); });
    if (body.symmetric && body.holds({0, head.y(), head.z()})) head.x() = 0;
    std::vector<Vec3> waypoints;
    if (const Curve* tail = tailBranch(body, branches, maps, head)) {
        waypoints = wholeTail(body, *tail);
    } else {
        const Vec3 end = rump(body, points, head, girth);
        const auto broad = maps ? broadTail(body, *maps, end) : std::nullopt;
        if (!broad) waypoints = tailInRelief(body, end);
        waypoints.push_back(broad.value_or(end));
    }
    waypoints.insert(waypoints.end(), {head, snoutFrom(body, head)});
    return waypoints;
}

Axis divideAxis(const Body& body, const Curve& curve, const HeatMaps* maps) {
    constexpr int steps = 100;
    const float length = curve.length(), step = length / steps;
    const auto points = curve.divided(0, length, steps);
    const auto depthAt = [&](float station) { return body.depth(curve.at(station)); };
    float mass = 0, moment = 0;
    for (int index = 0; index <= steps; ++index) {
        const float area = std::pow(std::max(body.depth(points[index]), body.volume.cell), 2.0f);
        mass += area, moment += area * step * static_cast<float>(index);
    }

    Axis axis{curve};
    axis.pelvis = moment / mass;
    // A head is about three times as long as its radius.
    axis.head = length - 0.04f;
    for (float station = length; station > axis.pelvis && station > length - 0.3f; station -= step)
        if (length - station < 3.1f * depthAt((2 * station + length) / 3)) axis.head = std::min(axis.head, station);
    axis.neck = axis.pelvis;
    while (axis.neck < axis.head && depthAt(axis.neck) > 0.8f * depthAt(axis.pelvis)) axis.neck += step;
    axis.tail = axis.pelvis - std::max(depthAt(axis.pelvis), 0.06f);
    if (maps) {
        std::vector<PartShares> shares;
        for (const Vec3& point : points) shares.push_back(maps->parts(point));
        const auto [tail, neck, head] = likeliestBorders(shares);
        axis.head = std::clamp(step * static_cast<float>(head) - 0.008f, 0.5f * length, 0.97f * length);
        axis.neck = step * static_cast<float>(neck);
        if (tail > 0) axis.tail = step * static_cast<float>(tail);
    }
    axis.head = std::max(axis.head, 0.5f * length);
    return axis;
}

Axis alongBoneMap(const Body& body, const Axis& axis, const HeatMaps& maps) {
    constexpr int steps = 96, probes = 8;
    const Curve& curve = axis.curve;
    auto points = curve.divided(0, curve.length(), steps);
    std::vector<Vec3> ways(points.size(), Vec3::Zero()); // Across the curve, and as long as the flesh is deep.
    std::vector<float> shifts(points.size(), 0.0f);
    for (int step = 1; step < steps; ++step) {
        const Vec3 along = points[std::min(step + 4, steps)] - points[std::max(step - 4, 0)];
        ways[step] = std::max(body.depth(points[step]), 0.0f) * along.cross(Vec3::UnitX()).normalized();
        float total = 1e-9f;
        for (int probe = -probes; probe <= probes; ++probe) {
            const float shift = 0.7f * static_cast<float>(probe) / probes;
            const float weight = std::pow(maps.bone(points[step] + shift * ways[step]), 3.0f) * std::exp(shift);
            shifts[step] += weight * shift, total += weight;
        }
        shifts[step] = std::clamp(1.3f * shifts[step] / total, -0.7f, 0.7f); // A mean over a window falls short.
    }
    for (int pass = 0; pass < 30; ++pass)
        for (int step = 1; step < steps; ++step)
            shifts[step] = (shifts[step - 1] + 2 * shifts[step] + shifts[step + 1]) / 4;
    for (int step = 0; step <= steps; ++step) points[step] += shifts[step] * ways[step];

    const Curve moved(points);
    const auto carried = [&](float station) {
        const float at = std::clamp(station / curve.length(), 0.0f, 0.9999f) * steps;
        const auto step = static_cast<int>(at);
        return moved.stationNear(points[step] + (at - static_cast<float>(step)) * (points[step + 1] - points[step]));
    };
    return {moved, carried(axis.tail), carried(axis.pelvis), carried(axis.neck), carried(axis.head)};
}

} // namespace marrow::creature
