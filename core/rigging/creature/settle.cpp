#include "core/rigging/creature/settle.h"

#include "core/rigging/creature/flesh.h"

namespace marrow::creature {
namespace {

/// The point, moved into the flesh if it is outside, and across `along` to the middle of the flesh if that is thin.
Vec3 centredIn(const Body& body, Vec3 point, const Vec3& along) {
    const float step = body.volume.cell / 2;
    for (int round = 0; round < 40 && body.depth(point) < step; ++round) {
        const Vec3 next = point - std::max(step, -body.depth(point) / 2) * body.volume.gradient(point).normalized();
        if (!(body.depth(next) > body.depth(point))) break;
        point = next;
    }
    Vec3 middle = point;
    for (int round = 0; round < 10; ++round) {
        const Vec3 outward = body.volume.gradient(middle);
        const Vec3 next = middle - step * (outward - outward.dot(along) * along).normalized();
        if (body.depth(next) < body.depth(middle) + step / 3) break;
        middle = next;
    }
    return point + (1 - smoothStep(0.025f, 0.045f, body.depth(middle))) * (middle - point);
}

void mirrorRuns(Draft& draft) {
    for (int index = 0; index < countOf(draft); ++index) {
        Run& run = draft[index];
        if (run.side == Side::Centre)
            for (Vec3& point : run.points) point.x() = 0;
        if (run.side != Side::Right) continue;
        const auto share = [](Vec3& left, Vec3& right) {
            left = (left + acrossX(right)) / 2;
            right = acrossX(left);
        };
        for (size_t link = 0; link < run.points.size(); ++link) share(draft[index - 1].points[link], run.points[link]);
        if (run.girdle) share(*draft[index - 1].girdle, *run.girdle);
    }
}

Curve wayThrough(Flesh& flesh, const Vec3& from, const Vec3& to) {
    const int goal = flesh.nearest(to);
    std::vector<Vec3> points{from};
    const auto cells = flesh.thickestWay(flesh.nearest(from), [goal](int cell) { return cell == goal; });
    for (size_t index = 3; index + 1 < cells.size(); index += 3) points.push_back(flesh.position(cells[index]));
    points.push_back(to);
    return Curve(std::move(points));
}

/// With as many more even bones as it takes to stay inside.
std::vector<Vec3> jointsAlong(const Body& body, const Curve& way, int bones) {
    const auto joints = [&] { return way.divided(0, way.length(), bones); };
    const float unavoidable = body.shareOutside(way.points());
    while (bones < 32 &&
           (way.length() > 0.12f * static_cast<float>(bones) || body.shareOutside(joints()) > unavoidable + 0.03f))
        ++bones;
    return joints();
}

void leadThroughFlesh(const Body& body, Flesh& flesh, Run& run) {
    const Curve written(run.points), way = wayThrough(flesh, written.front(), written.back());
    if (body.shareOutside(way.points()) > body.shareOutside(run.points) / 2) return; // It is in loose pieces.
    if (run.side == Side::Centre) {
        run.points = jointsAlong(body, way, run.bones());
        return;
    }
    float station = 0;
    for (int link = 1; link < run.bones() && way.length() < 1.6f * written.length(); ++link) {
        station += (written.points()[link] - written.points()[link - 1]).norm();
        run.points[link] = way.at(station / written.length() * way.length());
    }
}

/// A limb whose last bone alone is in the air has had its tip put on its neighbour's foot.
void trimStrayTip(const Body& body, Run& run) {
    const auto rest = std::span(run.points).first(run.bones());
    const Vec3 &last = rest.back(), span = run.points.back() - last;
    if (run.bones() < 3 || span.norm() < 0.05f || body.shareOutside(last, run.points.back()) < 0.3f ||
        body.shareOutside(rest) > 0.05f)
        return;
    const Vec3 onward = ((last - rest[rest.size() - 2]).normalized() + Vec3::UnitZ()).normalized();
    run.points.back() = last + std::clamp(body.reach(last, onward), 0.01f, 0.06f) * onward;
}

void carryOn(const Body& body, const std::vector<Branch>& branches, Run& run) {
    for (const Branch& branch : branches) {
        const Curve& curve = branch.curve;
        const float station = curve.stationNear(run.points.back());
        const bool passes = (curve.at(station) - run.points.back()).norm() < 0.025f;
        if (!passes || curve.length() - station < 0.12f || curve.stationNear(run.points.front()) >= station) continue;
        if (body.symmetric && std::abs(curve.back().x()) > 0.02f) continue;
        std::vector<Vec3> points = run.points;
        std::ranges::copy(curve.divided(station + 0.01f, curve.length(), 64), std::back_inserter(points));
        run.points = jointsAlong(body, Curve(std::move(points)), run.bones());
        return;
    }
}

/// Whether the outer part of one run lies along another.
bool retraces(const Run& run, const Run& other) {
    const Curve own(run.points), theirs(other.points);
    return std::ranges::all_of(own.divided(0.6f * own.length(), own.length(), 2), [&](const Vec3& point) {
        return (theirs.at(theirs.stationNear(point)) - point).norm() < std::min(0.02f, own.length() / 5);
    });
}

/// A creature with no tail sometimes gets one down a hind leg.
bool isTailInLeg(const Body& body, const Run& run, const Draft& draft) {
    const Curve tail(run.points);
    return run.member == Member::Tail && std::ranges::any_of(draft, [&](const Run& other) {
               const Curve leg(other.points);
               const auto within = [&](const Vec3& point) {
                   const Vec3 middle = leg.at(leg.stationNear(point));
                   return (middle - point).norm() < body.depth(middle);
               };
               return other.member == Member::Leg && leg.stationNear(tail.back()) > leg.length() / 2 &&
                      std::ranges::all_of(tail.divided(0.6f * tail.length(), tail.length(), 2), within);
           });
}

/// A pincer that rests on the floor is sometimes written twice, first as a leg.
bool isLegInArm(const Body& body, const Run& run, const Draft& draft) {
    const Vec3& ankle = run.points[run.bones() - 1];
    return run.member == Member::Leg && std::ranges::any_of(draft, [&](const Run& other) {
               const Curve arm(other.points);
               const float station = arm.stationNear(ankle);
               return other.member == Member::Arm && station > arm.length() / 2 &&
                      (arm.at(station) - ankle).norm() < body.depth(arm.at(station));
           });
}

Draft withoutNeedlessRuns(const Body& body, const Draft& draft) {
    Draft kept;
    for (size_t index = 0; index < draft.size(); ++index) {
        const Run& run = draft[index];
        if (run.side == Side::Centre && !isTailInLeg(body, run, draft)) kept.push_back(run);
        if (run.side != Side::Left) continue;
        const Run& twin = draft[index + 1];
        const auto repeats = [&](const Run& which) {
            return std::any_of(kept.begin() + 2, kept.end(), [&](const Run& other) { return retraces(which, other); });
        };
        const bool empty =
            (run.points.back() - twin.points.back()).norm() < 0.012f || Curve(run.points).length() < 0.01f;
        const bool doubled =
            (repeats(run) && repeats(twin)) || (isLegInArm(body, run, draft) && isLegInArm(body, twin, draft));
        if (!empty && !doubled) kept.insert(kept.end(), {run, twin});
    }
    return kept;
}

} // namespace

bool isMuddled(const Draft& draft) {
    float spread = 0, limbs = 0;
    bool mixed = false;
    for (const Run& run : draft) {
        if (run.member > Member::Tentacle) continue;
        spread += run.spread, ++limbs;
        mixed = mixed || (run.member == Member::Tail && (run.points.back() - draft[0].points.back()).norm() < 0.04f);
        for (const Run& other : draft)
            mixed = mixed || (other.member > Member::Tail && other.member < run.member && retraces(run, other));
    }
    return mixed || spread / limbs > 0.09f;
}

Draft settled(const Body& body, Draft draft) {
    if (body.symmetric) mirrorRuns(draft);
    for (Run& run : draft) {
        const std::vector<Vec3> points = run.points;
        for (int link = 0; link <= run.bones(); ++link) {
            const Vec3 along = points[std::min(link + 1, run.bones())] - points[std::max(link - 1, 0)];
            run.points[link] = centredIn(body, points[link], along.normalized());
        }
        if (run.girdle) run.girdle = centredIn(body, *run.girdle, Vec3::Zero());
    }
    draft[1].points.back() = draft[0].points.front();
    if (body.symmetric) mirrorRuns(draft);
    return draft;
}

Draft mended(const Body& body, const std::vector<Branch>& branches, Draft draft) {
    Body whole = body;
    whole.symmetric = false;
    std::optional<Flesh> flesh;
    for (Run& run : draft) {
        if (run.member == Member::Head || run.member == Member::Wing || run.member > Member::Tentacle) continue;
        if (run.side != Side::Centre) trimStrayTip(body, run);
        if (body.shareOutside(run.points) > 0.12f) leadThroughFlesh(body, flesh ? *flesh : flesh.emplace(whole), run);
        if (run.member == Member::Tail) carryOn(body, branches, run);
    }
    return withoutNeedlessRuns(body, settled(body, std::move(draft)));
}

} // namespace marrow::creature
