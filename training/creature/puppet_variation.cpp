#include "training/creature/puppet.h"

#include "core/rigging/creature/curve.h"

namespace marrow::creature {
namespace {

/// How much a member varies. Angles are deviations about X, Y and Z, in degrees.
struct Latitude {
    float shortest, longest, thinnest, thickest;
    Vec3 swing; ///< Of its first joint.
    Vec3 curl;  ///< Over all of the others.
    float kink; ///< Of each of the others by itself, as a share of `curl`.
};

Latitude latitudeOf(Member member) {
    switch (member) {
    case Member::Head: return {0.7f, 1.5f, 0.75f, 1.5f, {16, 22, 8}, {0, 0, 0}, 0};
    case Member::Spine: return {0.75f, 1.3f, 0.75f, 1.4f, {5, 5, 2}, {16, 18, 5}, 0.4f};
    case Member::Tail: return {0.5f, 1.6f, 0.7f, 1.5f, {22, 16, 5}, {32, 35, 10}, 0.2f};
    case Member::Leg: return {0.6f, 1.4f, 0.7f, 1.6f, {19, 9, 7}, {16, 5, 6}, 0.8f};
    case Member::Wing: return {0.6f, 1.5f, 0.7f, 1.4f, {12, 15, 24}, {8, 22, 28}, 0.4f};
    case Member::Jaw: return {0.9f, 1.1f, 0.9f, 1.1f, {8, 0, 0}, {0, 0, 0}, 0};
    case Member::Finger: return {0.9f, 1.1f, 0.9f, 1.1f, {2, 2, 2}, {4, 4, 4}, 0};
    default: return {0.6f, 1.7f, 0.7f, 1.5f, {18, 18, 18}, {22, 22, 22}, 0.5f};
    }
}

Quat turnBy(const Vec3& degrees) {
    return degrees.isZero() ? Quat::Identity() : turn(degrees.normalized(), radians(degrees.norm()));
}

bool belongsTo(const Run& run, Member member) {
    return run.member == member || (run.member > Member::Fin && run.parent == member);
}

void moveRun(Run& run, const Affine& by) {
    for (Vec3& point : run.points) point = by * point;
    if (run.girdle) run.girdle = by * *run.girdle;
}

/// Adds the chosen runs of `from`, and their beads. `moveOf` places each run.
void takeRuns(Puppet& puppet, const Puppet& from, const std::function<bool(const Run&)>& chosen,
              const std::function<Affine(const Run&)>& moveOf) {
    std::vector<int> newRun, newBead;
    std::vector<Affine> moves;
    for (const Run& run : from.draft) {
        newRun.push_back(chosen(run) ? countOf(puppet.draft) : -1);
        moves.push_back(chosen(run) ? moveOf(run) : Affine::Identity());
        if (chosen(run)) moveRun(puppet.draft.emplace_back(run), moves.back());
    }
    for (size_t index = 0; index < from.ties.size(); ++index) {
        const auto [run, bone] = from.ties[index];
        newBead.push_back(newRun[run] < 0 ? -1 : countOf(puppet.ties));
        if (newRun[run] < 0) continue;
        const Bead& bead = from.beads.beads[index];
        const float scale = moves[run].linear().col(0).squaredNorm();
        puppet.beads.beads.push_back({moves[run] * bead.skin, moves[run] * bead.core, scale * bead.area});
        puppet.ties.push_back({newRun[run], bone});
    }
    for (const auto& [a, b] : from.beads.links)
        if (newBead[a] >= 0 && newBead[b] >= 0) puppet.beads.links.push_back({newBead[a], newBead[b]});
}

/// The usual radius of the trunk.
float girthOf(const Puppet& puppet) {
    Vec2 sum(1e-7f, 1e-6f);
    for (size_t index = 0; index < puppet.ties.size(); ++index)
        if (const Bead& bead = puppet.beads.beads[index]; puppet.ties[index].run == 1)
            sum += bead.area * Vec2((bead.skin - bead.core).norm(), 1);
    return sum.x() / sum.y();
}

/// Where a member grows, or would.
Vec3 socketFor(const Puppet& puppet, Member member, Side side) {
    for (const Run& run : puppet.draft)
        if (run.member == member && run.side == side) return run.points.front();
    const Curve spine(puppet.draft[1].points);
    if (member == Member::Tail) return spine.front() - Vec3(0, 0, 0.6f * girthOf(puppet));
    return spine.at((member == Member::Arm ? 0.75f : 0.55f) * spine.length()) +
           girthOf(puppet) * Vec3(side == Side::Left ? 0.5f : -0.5f, 0.2f, 0);
}

} // namespace

Puppet without(const Puppet& host, Member member) {
    Puppet puppet{.density = host.density};
    takeRuns(
        puppet, host, [&](const Run& run) { return !belongsTo(run, member); },
        [](const Run&) { return Affine::Identity(); });
    return puppet;
}

Puppet grafted(const Puppet& host, const Puppet& donor, Member member) {
    Puppet puppet = without(host, member);
    const auto swapped = [&](const Run& run) { return belongsTo(run, member); };
    const float scale = std::clamp(std::sqrt(girthOf(host) / girthOf(donor)), 0.6f, 1.5f);
    takeRuns(puppet, donor, swapped, [&](const Run& run) -> Affine {
        const Side side = comesInPairs(member) ? run.side : Side::Centre;
        return Eigen::Translation3f(socketFor(host, member, side)) * Eigen::Scaling(scale) *
               Eigen::Translation3f(-socketFor(donor, member, side));
    });
    sortRuns(puppet);
    return puppet.ties.size() < 200 ? host : puppet;
}

Puppet withLegsOf(const Puppet& host, const Puppet& donor) {
    const auto isLeg = [](const Run& run) { return run.member == Member::Leg; };
    if (std::ranges::count_if(host.draft, isLeg) != std::ranges::count_if(donor.draft, isLeg)) return host;
    Puppet puppet = without(host, Member::Leg);
    auto next = std::ranges::find_if(host.draft, isLeg);
    takeRuns(puppet, donor, isLeg, [&](const Run& run) -> Affine {
        const Run& own = *next++;
        const Vec3 from = run.points.back() - run.points.front(), to = own.points.back() - own.points.front();
        return Eigen::Translation3f(own.points.front()) * Affine(rotationBetween(from, to)) *
               Eigen::Scaling(std::clamp(to.norm() / (from.norm() + 1e-4f), 0.4f, 2.0f)) *
               Eigen::Translation3f(-run.points.front());
    });
    sortRuns(puppet);
    return puppet.ties.size() < 200 ? host : puppet;
}

void contort(Puppet& puppet, bool symmetric, Random& random) {
    const Draft rest = puppet.draft;
    std::vector<std::vector<Affine>> moves(rest.size());
    std::vector<std::vector<Quat>> turns(rest.size());
    const float posing = random.uniform(0.1f, 1.2f), reshaping = random.uniform(0.2f, 1);
    const std::uint64_t proportions = random.bits(), pose = random.bits();
    for (int step = 0; step < countOf(rest); ++step) {
        const int index = step < 2 ? 1 - step : step; // The head hangs from the spine.
        const Run& was = rest[index];
        Run& run = puppet.draft[index];
        const Latitude latitude = latitudeOf(run.member);
        // All legs share their proportions, so the creature still stands.
        Random shared(proportions + static_cast<std::uint64_t>(run.member));
        const float length = std::pow(shared.logUniform(latitude.shortest, latitude.longest), reshaping);
        const float girth = std::pow(shared.logUniform(latitude.thinnest, latitude.thickest), reshaping);
        Random own(pose + static_cast<std::uint64_t>(symmetric && run.side == Side::Right ? index - 1 : index));
        const float aside = run.side == Side::Right ? -1 : run.side == Side::Centre && symmetric ? 0 : 1;
        const auto angles = [&](const Vec3& deviations) -> Vec3 {
            return own.normal3(posing).cwiseProduct(deviations).cwiseProduct(Vec3(1, aside, aside));
        };

        Quat turned = Quat::Identity();
        if (index != 1) {
            const auto [parent, bone] = nearestBone(rest, was.points[0], [&](const Run& other) {
                return other.member == run.parent && (other.side == Side::Centre || other.side == run.side);
            });
            moveRun(run, moves[parent][bone]);
            if (run.member != Member::Leg) turned = turns[parent][bone];
            if (index == 0) run.points[0] = puppet.draft[1].points.back();
        }
        const Vec3 curl = angles(latitude.curl) / std::max(run.bones() - 1, 1);
        for (int bone = 0; bone < run.bones(); ++bone) {
            turned *= turnBy(bone == 0 ? angles(latitude.swing) : Vec3(curl + latitude.kink * angles(latitude.curl)));
            const Vec3 along = (was.points[bone + 1] - was.points[bone]).normalized();
            const float stretch = length * std::pow(own.logUniform(0.85f, 1.18f), index == 1 ? 2 * reshaping : 0.5f);
            const Mat3 reshape = girth * Mat3::Identity() + (stretch - girth) * along * along.transpose();
            moves[index].push_back(Eigen::Translation3f(run.points[bone]) * Affine(Mat3(turned * reshape)) *
                                   Eigen::Translation3f(-was.points[bone]));
            turns[index].push_back(turned);
            run.points[bone + 1] = moves[index].back() * was.points[bone + 1];
        }
    }
    for (size_t index = 0; index < puppet.ties.size(); ++index) {
        const Affine& move = moves[puppet.ties[index].run][puppet.ties[index].bone];
        Bead& bead = puppet.beads.beads[index];
        bead = {move * bead.skin, move * bead.core, bead.area * move.linear().squaredNorm() / 3};
    }
}

void refit(Puppet& puppet, const Mat3& turn) {
    const Affine move = refit(puppet.beads, turn);
    for (Run& run : puppet.draft) {
        moveRun(run, move);
        if (run.side != Side::Centre && turn.determinant() < 0)
            run.side = run.side == Side::Left ? Side::Right : Side::Left;
    }
}

} // namespace marrow::creature
