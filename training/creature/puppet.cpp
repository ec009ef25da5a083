#include "training/creature/puppet.h"

#include "core/geometry/point_index.h"
#include "core/neural/creature_layout.h"
#include "training/creature/specimen.h"

#include <numeric>

namespace marrow::creature {
namespace {

/// The middle of the points that score within a seventh of the highest.
template <class Score>
Vec3 farEnd(const std::vector<Vec3>& points, const Score& score) {
    const float highest = score(std::ranges::max(points, {}, score));
    Vec4 sum = Vec4::Zero();
    for (const Vec3& point : points)
        if (score(point) >= highest - std::abs(highest) / 7) sum += point.homogeneous();
    return sum.hnormalized();
}

/// Where a run ends, by the skin that its last joint moves.
Vec3 tipOf(const Run& run, const std::vector<Vec3>& skin) {
    const Vec3 last = run.points.back(), stride = last - run.points[std::max(countOf(run.points) - 2, 0)];
    if (skin.empty()) return last + 0.4f * stride + Vec3(0, 0, 0.005f);
    const Vec3 end = run.member == Member::Head
                         ? farEnd(skin, [&](const Vec3& point) { return point.z() - last.z(); })
                         : farEnd(skin, [&](const Vec3& point) {
                               return (point - last).norm() + 0.5f * (point - last).dot(stride.normalized());
                           });
    return last + 0.92f * (end - last);
}

/// The bone whose flesh, were it a tube, would come nearest to the bead.
std::vector<Puppet::Tie> tiesByShape(const Puppet& puppet, const Body& body) {
    struct Ball {
        Vec3 centre;
        float radius;
        Puppet::Tie tie;
    };
    std::vector<Ball> balls;
    for (int run = 0; run < countOf(puppet.draft); ++run)
        for (int bone = 0; bone < puppet.draft[run].bones(); ++bone) {
            const Vec3 &from = puppet.draft[run].points[bone], span = puppet.draft[run].points[bone + 1] - from;
            const int steps = 1 + static_cast<int>(span.norm() / 0.04f);
            for (int step = 0; step < steps; ++step) {
                const Vec3 centre = from + (step + 0.5f) / steps * span;
                balls.push_back({centre, body.depth(centre), {run, bone}});
            }
        }
    std::vector<Puppet::Tie> ties;
    for (const Bead& bead : puppet.beads.beads) {
        const Vec3 place = bead.place();
        ties.push_back(std::ranges::min(balls, {}, [&](const Ball& ball) {
                           return (ball.centre - place).norm() - 0.5f * ball.radius;
                       }).tie);
    }
    return ties;
}

/// Gives each run its parent, and no more bones than the network can count.
void finishRuns(Draft& draft) {
    for (Run& run : draft) {
        if (run.member >= Member::Nose) run.parent = run.member == Member::Finger ? Member::Wing : Member::Head;
        if (run.member == Member::Fin)
            run.parent =
                draft[nearestBone(draft, run.points[0], [](const Run& other) { return other.member <= Member::Tail; })
                          .run]
                    .member;
        if (constexpr int most = neural::GeneratorLayout::counts; run.bones() > most) {
            const Curve curve(run.points);
            run.points = curve.divided(0, curve.length(), most);
        }
    }
}

Member memberOfGenerated(const std::string& name) {
    int member = countOf(memberNames) - 1; // The last that it speaks of: "head_jaw" is a jaw.
    while (member >= 0 && name.find(memberNames[member] + std::string("_")) == std::string::npos) --member;
    return member < 0 ? Member::Spine : static_cast<Member>(member);
}

} // namespace

Puppet::Tie nearestBone(const Draft& draft, const Vec3& point, const std::function<bool(const Run&)>& allowed) {
    Puppet::Tie nearest{1, 0};
    float least = std::numeric_limits<float>::infinity();
    for (int run = 0; run < countOf(draft); ++run)
        for (int bone = 0; bone < draft[run].bones() && allowed(draft[run]); ++bone)
            if (const float gap = distanceToSegment(point, draft[run].points[bone], draft[run].points[bone + 1]);
                gap < least)
                least = gap, nearest = {run, bone};
    return nearest;
}

void sortRuns(Puppet& puppet) {
    const Draft& draft = puppet.draft;
    std::vector<std::pair<int, float>> keys;
    for (int run = 0; run < countOf(draft); ++run) {
        const auto ahead = [&](int which) {
            return draft[which].points[0].z() + 0.5f * draft[which].points.back().z();
        };
        const bool paired = comesInPairs(draft[run].member);
        keys.emplace_back(static_cast<int>(draft[run].member), paired ? -ahead(run) - ahead(run + 1) : 0);
        if (paired) keys.push_back(keys[run++]);
    }
    std::vector<int> order(draft.size()), newIndex(draft.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int run) { return keys[run]; });
    Draft sorted;
    for (const int run : order) newIndex[run] = countOf(sorted), sorted.push_back(draft[run]);
    puppet.draft = std::move(sorted);
    for (Puppet::Tie& tie : puppet.ties) tie.run = newIndex[tie.run];
}

Puppet puppetOf(const GeneratedCreature& creature) {
    const Body body = bodyOf(creature, 84);
    Puppet puppet{beadsOf(body), {{Member::Head}, {Member::Spine}}, {}, creature.granularity};
    Draft& draft = puppet.draft;
    std::vector<Run> pending; // Right twins wait until their left ones are through: a wing's fingers come between.
    Run limb;
    for (const Joint& joint : transformed(creature.skeleton, body.toShape.inverse()).joints) {
        const Member member = memberOfGenerated(joint.name);
        Run& run = member <= Member::Spine ? draft[static_cast<int>(member)] : limb;
        run.member = member, run.side = sideOf(joint.name);
        run.points.push_back(joint.position);
        if (&run == &limb && joint.kind == JointKind::End) pending.push_back(std::exchange(limb, {}));
    }
    draft[1].points.push_back(draft[0].points.front());
    while (!pending.empty()) {
        draft.push_back(pending.front());
        pending.erase(pending.begin());
        if (draft.back().side == Side::Centre) continue;
        const auto twin = std::ranges::find_if(
            pending, [&](const Run& run) { return run.member == draft.back().member && run.side == Side::Right; });
        const Curve curve(twin->points);
        if (twin->bones() != draft.back().bones())
            twin->points = curve.divided(0, curve.length(), draft.back().bones());
        draft.push_back(*twin);
        pending.erase(twin);
    }
    finishRuns(draft);
    sortRuns(puppet);
    puppet.ties = tiesByShape(puppet, body);
    return puppet;
}

std::vector<Puppet> puppetsOf(const LoadedCreature& creature, std::span<const LabelledChain> chains,
                              const Mat3& upright) {
    if (chains.empty()) return {};
    Body body = bodyOf(creature.shape, upright, 120);
    const Affine toBody = body.toShape.inverse();
    const Skeleton skeleton = transformed(creature.rig.skeleton, toBody);

    // A joint that is in no chain, such as a toe or an eye, goes with its nearest ancestor that is.
    constexpr int none = -1;
    std::vector<Puppet::Tie> tieOf(skeleton.size(), {none});
    Draft draft;
    for (const LabelledChain& chain : chains) {
        Run run{chain.member};
        if (comesInPairs(run.member)) run.side = draft.back().side == Side::Left ? Side::Right : Side::Left;
        if (chain.girdle >= 0) run.girdle = skeleton.joints[chain.girdle].position;
        for (const int joint : chain.joints) {
            if (tieOf[joint].run == none) tieOf[joint] = {countOf(draft), countOf(run.points)};
            run.points.push_back(skeleton.joints[joint].position);
        }
        draft.push_back(std::move(run));
    }
    for (int joint = 0; joint < skeleton.size(); ++joint)
        if (const int parent = skeleton.joints[joint].parent; parent >= 0 && tieOf[joint].run == none)
            tieOf[joint] = tieOf[parent];

    std::vector<Vec3> vertices = flattened(*creature.rig.scene).positions;
    for (Vec3& vertex : vertices) vertex = toBody * vertex;
    const PointIndex index(vertices);
    const auto tieAt = [&](const Vec3& point) {
        return tieOf[creature.rig.weights->of(index.nearest(point))[0].joint];
    };
    std::vector<std::vector<Vec3>> ends(draft.size());
    for (const Bead& bead : beadsOf(body).beads)
        if (const auto [run, bone] = tieAt(bead.skin); run != none && bone + 1 == countOf(draft[run].points))
            ends[run].push_back(bead.skin);
    for (size_t run = 0; run < draft.size(); ++run)
        if (run != 1) draft[run].points.push_back(tipOf(draft[run], ends[run]));
    if (chains[0].joints == chains[1].joints) draft[0].points[0] = (draft[0].points[0] + draft[0].points[1]) / 2;
    draft[1].points.push_back(draft[0].points.front());
    finishRuns(draft);

    const auto joints = static_cast<float>(std::ranges::count_if(skeleton.joints, &Joint::carriesWeight));
    std::vector<Puppet> puppets;
    for (const float swelling : {0.0f, 0.014f}) {
        for (float& distance : body.volume.distances) distance -= swelling;
        Puppet puppet{beadsOf(body), draft, {}, std::clamp(0.5f + 0.25f * std::log2(joints / 34), 0.0f, 1.0f)};
        puppet.ties = tiesByShape(puppet, body);
        for (size_t bead = 0; bead < puppet.ties.size(); ++bead)
            if (const int run = tieAt(puppet.beads.beads[bead].skin).run; run != none)
                puppet.ties[bead] = nearestBone(draft, puppet.beads.beads[bead].place(), [&](const Run& other) {
                    return &other == &draft[run] || (run < 2 && other.member <= Member::Spine);
                });
        sortRuns(puppet);
        puppets.push_back(std::move(puppet));
    }
    return puppets;
}

} // namespace marrow::creature
