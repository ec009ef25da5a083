#include "core/rigging/creature/limbs.h"

#include "core/rigging/creature/limb_joints.h"

namespace marrow::creature {
namespace {

bool reachesFloor(const Body& body, const Curve& curve) {
    const float lowest = std::ranges::min(curve.points(), {}, [](const Vec3& at) { return at.y(); }).y();
    return lowest - body.bounds.min().y() < 0.02f + 0.13f * body.bounds.sizes().y();
}

/// Whether a branch of another branch is a limb of its own that only happened to meet the other first.
bool standsAlone(const Body& body, const Branch& branch, const Branch& parent) {
    const float base = std::min(parent.freeFrom, 0.3f * parent.curve.length());
    const float fork = parent.curve.stationNear(branch.curve.front()) - base;
    const float length = branch.curve.length(), rest = parent.curve.length() - base;
    if (parent.parent != 0) return false;
    const float floor = body.bounds.min().y();
    if (branch.curve.front().y() - floor < 0.4f * (parent.curve.front().y() - floor)) return false;
    if (fork < 0.02f) return true;
    const bool legs = reachesFloor(body, branch.curve) && reachesFloor(body, parent.curve);
    return fork < (legs ? 0.5f : 0.3f) * rest && length > 0.55f * (rest - fork);
}

/// How far to the left of the axis a limb comes out, in the axis's own frame, since a posed body is bent.
float leftness(const Axis& axis, const Limb& limb) {
    const Vec3 out = limb.curve.at(std::lerp(limb.freeFrom, limb.curve.length(), 0.25f));
    const Vec3 along = (axis.curve.at(limb.station + 0.1f) - axis.curve.at(limb.station - 0.1f)).normalized();
    const Vec3 left = (Vec3::UnitX() - along.x() * along).normalized();
    return left.dot(out - axis.curve.at(axis.curve.stationNear(out)));
}

/// What the geometry alone suggests.
Part guessPart(const Body& body, const Axis& axis, const Limb& limb, const Branch& branch) {
    const Curve& curve = branch.curve;
    const float radius = curve.mean(branch.freeFrom, curve.length(), [&](const Vec3& at) { return body.depth(at); });
    const bool flat = branch.breadth > 3 * radius + 2 * body.volume.cell;
    const float length = curve.length();
    const bool hangs = curve.back().y() < curve.front().y() - 0.15f * length;
    if (reachesFloor(body, curve) && hangs && !flat) return Part::Leg;
    if (limb.station > axis.head - 0.02f) return length > 0.2f && reachesFloor(body, curve) ? Part::Arm : Part::Ear;
    if (flat) return length > 0.2f ? Part::Wing : Part::Fin;
    if (limb.station < axis.tail - 0.1f || (!hangs && length < 0.15f)) return Part::Fin;
    return curve.back().y() > curve.front().y() + 0.3f * length ? Part::Wing : Part::Arm;
}

PartShares evidenceFor(const Body& body, const Axis& axis, const Limb& limb, const Branch& branch,
                       const HeatMaps* maps) {
    PartShares shares;
    if (maps) {
        shares =
            maps->parts(branch.curve, std::lerp(branch.freeFrom, branch.curve.length(), 0.2f), branch.curve.length());
        // What the network counts as trunk is at most a horn or a crest.
        shares[Part::Ear] += shares[Part::Head];
        shares[Part::Fin] += shares[Part::Spine] + shares[Part::Neck] + shares[Part::Tail];
    }
    shares[guessPart(body, axis, limb, branch)] += 0.4f;
    return shares;
}

Part likeliest(const PartShares& shares) {
    constexpr int first = static_cast<int>(Part::Leg);
    int best = 0;
    shares.values.tail<partCount - first>().maxCoeff(&best);
    return static_cast<Part>(first + best);
}

/// Pairs the limbs of a posed body, the most alike first.
void pairUp(std::vector<Limb>& limbs, const std::vector<PartShares>& evidence) {
    const auto unlikeness = [&](int a, int b) {
        const Limb &left = limbs[a], &right = limbs[b];
        if (left.twin >= 0 || right.twin >= 0 || left.side != Side::Left || right.side != Side::Right) return 1.0f;
        if (left.parent < 0 ? right.parent >= 0 : right.parent < 0 || limbs[left.parent].twin != right.parent)
            return 1.0f;
        const float longer = std::max(left.curve.length(), right.curve.length());
        const float lengths = std::abs(left.curve.length() - right.curve.length()) / longer;
        const Part part = likeliest(evidence[a]);
        const float kinds = part != likeliest(evidence[b]) ? 0.1f : part == Part::Leg ? -0.08f : 0;
        return std::abs(left.station - right.station) + 0.2f * lengths + kinds +
               0.2f * (acrossX(left.curve.back()) - right.curve.back()).norm();
    };
    for (;;) {
        float least = 0.22f;
        int left = -1, right = -1;
        for (int a = 0; a < countOf(limbs); ++a)
            for (int b = 0; b < countOf(limbs); ++b)
                if (const float cost = unlikeness(a, b); cost < least) least = cost, left = a, right = b;
        if (left < 0) return;
        limbs[left].twin = right, limbs[right].twin = left;
    }
}

void addRightSide(std::vector<Limb>& limbs) {
    for (int index = 0, traced = countOf(limbs); index < traced; ++index) {
        if (limbs[index].side == Side::Centre) continue;
        Limb right = limbs[index];
        right.curve = acrossX(right.curve);
        right.side = Side::Right;
        right.twin = index;
        if (right.parent >= 0 && limbs[right.parent].twin >= 0) right.parent = limbs[right.parent].twin;
        limbs[index].twin = countOf(limbs);
        limbs.push_back(std::move(right));
    }
}

Side sideOfLimb(const Body& body, const Axis& axis, const Limb& limb) {
    if (body.symmetric) {
        const float from = std::lerp(limb.freeFrom, limb.curve.length(), 0.3f);
        const float aside = limb.curve.mean(from, limb.curve.length(), [](const Vec3& at) { return at.x(); });
        return aside > 1.5f * body.volume.cell ? Side::Left : Side::Centre;
    }
    const float left = leftness(axis, limb);
    if (std::abs(left) < 0.012f && !reachesFloor(body, limb.curve)) return Side::Centre;
    return left > 0 ? Side::Left : Side::Right;
}

Curve flattened(const Curve& curve) {
    std::vector<Vec3> points = curve.points();
    for (Vec3& point : points) point.x() = 0;
    return Curve(std::move(points));
}

/// A scanned toy often stands on a base or a perch, which the curve of a leg follows to its rim. If so, this is the
/// station at which it gets there.
std::optional<float> arrivalAtBase(const Body& body, const Curve& leg) {
    const float floor = body.bounds.min().y(), height = leg.front().y() - floor;
    float foot = 0;
    while (foot < leg.length() && leg.at(foot).y() - floor > 0.3f * height) foot += body.volume.cell;
    if (body.symmetric || foot < 0.05f || leg.length() - foot < std::max(0.15f, 1.1f * foot)) return {};
    return foot;
}

void stepOffBase(const Body& body, Limb& leg) {
    const auto foot = arrivalAtBase(body, leg.curve);
    if (!foot) return;
    leg.curve = leg.curve.part(0, 1.35f * *foot);
    leg.freeFrom = std::min(leg.freeFrom, 0.2f * *foot);
    leg.onBase = true;
}

/// A lower jaw parts from the main line at the throat, and points forward.
bool growsFromHead(const Body& body, const Axis& axis, const Limb& limb) {
    const Vec3 head = axis.curve.at(axis.head);
    const bool forward =
        (limb.curve.back() - limb.curve.front()).normalized().z() > 0.7f && limb.curve.back().z() > head.z();
    return limb.station > axis.head - (forward ? 0.02f + 2 * std::max(body.depth(head), 0.0f) : 0.02f);
}

void setCurve(Limb& limb, const Curve& curve, const Body& body, const Axis& axis) {
    limb.freeFrom = curve.stationNear(limb.curve.at(limb.freeFrom));
    limb.curve = curve;
    limb.station = axis.stationFor(body, curve.front());
}

} // namespace

std::optional<float> baseTop(const Body& body, const std::vector<Branch>& branches) {
    for (const Branch& branch : branches) {
        const Curve& curve = branch.curve;
        if (const auto foot = branch.parent == 0 ? arrivalAtBase(body, curve) : std::nullopt)
            return 0.02f + curve.mean(1.2f * *foot, (*foot + curve.length()) / 2,
                                      [&](const Vec3& at) { return at.y() + body.depth(at); });
    }
    return {};
}

std::vector<Limb> findLimbs(const Body& body, const Axis& axis, const std::vector<Branch>& branches,
                            const HeatMaps* maps) {
    std::vector<Limb> limbs;
    std::vector<PartShares> evidence;
    for (size_t index = 1; index < branches.size(); ++index) {
        const Branch& branch = branches[index];
        Limb limb{
            .curve = branch.curve, .parent = branch.parent - 1, .freeFrom = branch.freeFrom, .breadth = branch.breadth};
        if (limb.parent >= 0 && standsAlone(body, branch, branches[branch.parent])) limb.parent = -1;
        limb.station = limb.parent < 0 ? axis.stationFor(body, branch.curve.front()) : limbs[limb.parent].station;
        const bool onSideLimb = limb.parent >= 0 && limbs[limb.parent].side != Side::Centre;
        limb.side = onSideLimb ? limbs[limb.parent].side : sideOfLimb(body, axis, limb);
        if (body.symmetric && limb.side == Side::Centre) limb.curve = flattened(limb.curve);
        evidence.push_back(evidenceFor(body, axis, limb, branch, maps));
        limbs.push_back(std::move(limb));
    }
    if (!body.symmetric) pairUp(limbs, evidence);

    const std::vector<Peak> peaks = maps ? jointPeaks(body, *maps) : std::vector<Peak>{};
    for (int index = 0; index < countOf(limbs); ++index) {
        Limb& limb = limbs[index];
        PartShares shares = evidence[index];
        if (limb.twin >= 0) shares.values += evidence[limb.twin].values;
        limb.part = limb.parent >= 0 ? limbs[limb.parent].part : likeliest(shares);
        if (limb.parent < 0 && limb.side == Side::Centre && limb.part != Part::Leg && limb.part != Part::Tentacle)
            limb.part = growsFromHead(body, axis, limb) ? Part::Ear : Part::Fin;
        if (limb.part == Part::Wing && limb.parent < 0 && limb.curve.length() < 0.18f) limb.part = Part::Fin;
        if (limb.major() && limb.part == Part::Leg) stepOffBase(body, limb);
        if (limb.parent >= 0) limb.onBase = limbs[limb.parent].onBase;
        if (limb.major()) setCurve(limb, rootedInTrunk(body, axis, limb, maps, peaks), body, axis);
        if (limb.major() && limb.part == Part::Wing && !limb.narrow())
            setCurve(limb, towardsLeadingEdge(body, limb.curve), body, axis);
        limb.curve = keptInside(body, limb.curve);
    }
    if (body.symmetric) addRightSide(limbs);
    nameLimbs(limbs, axis);
    return limbs;
}

} // namespace marrow::creature
