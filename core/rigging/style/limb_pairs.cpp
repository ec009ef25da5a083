#include "core/rigging/style/limb_pairs.h"

#include "core/rigging/creature/curve.h"

#include <map>
#include <optional>

namespace marrow {
namespace {

using creature::Curve;

std::string limbNameOf(std::string_view role) {
    if (sideOf(role) != Side::Centre) role.remove_suffix(2);
    const size_t last = role.rfind('_');
    if (last != role.npos && (role.ends_with("_end") || role.find_first_not_of("0123456789", last + 1) == role.npos))
        role = role.substr(0, last);
    if (role == "thigh" || role == "calf" || role == "foot" || role == "ball") return "leg";
    if (role == "upperarm" || role == "lowerarm" || role == "hand") return "arm";
    if (role == "pelvis" || role == "neck") return "spine";
    return std::string(role);
}

std::string kindOf(const GuideLimb& limb) {
    return limb.name.substr(0, limb.name.find('_'));
}

std::vector<GuideLimb> limbsOf(const Skeleton& guide) {
    std::vector<GuideLimb> limbs;
    std::map<std::pair<std::string, Side>, size_t> places;
    for (int index = 0; index < guide.size(); ++index) {
        const Joint& joint = guide.joints[index];
        if (joint.kind == JointKind::Control) continue;
        const auto [place, first] = places.try_emplace({limbNameOf(joint.role), sideOf(joint.role)}, limbs.size());
        if (first) limbs.push_back({place->first.first, place->first.second});
        limbs[place->second].joints.push_back(index);
    }
    return limbs;
}

/// 0 for the same limb, more for what may stand in for it, and nothing for what may not.
std::optional<int> remoteness(const GuideLimb& a, const GuideLimb& b) {
    if (a.side != b.side) return {};
    const auto are = [&](std::string_view one, std::string_view other) {
        return (a.name == one && b.name == other) || (a.name == other && b.name == one);
    };
    if (a.name == b.name) return 0;
    if (are("leg", "leg_back") || are("arm", "leg_front") || are("shoulder", "shoulder_arm") || are("ear", "horn"))
        return 1;
    if (a.major() && b.major() && kindOf(a) == kindOf(b)) return 2;
    return are("arm", "wing") ? std::optional(3) : std::nullopt;
}

/// The spine and the neck are one line, which runs on to the head.
Curve lineOf(const Skeleton& guide, const GuideLimb& limb) {
    std::vector<Vec3> points;
    for (const int joint : limb.joints) points.push_back(guide.joints[joint].position);
    if (const int head = guide.findRole("head"); limb.name == "spine" && head >= 0)
        points.push_back(guide.joints[head].position);
    return Curve(std::move(points));
}

/// How far along the line each of its points is, from 0 to 1.
std::vector<float> sharesOf(const Curve& line) {
    std::vector<float> shares{0};
    for (size_t index = 1; index < line.points().size(); ++index)
        shares.push_back(shares.back() +
                         (line.points()[index] - line.points()[index - 1]).norm() / std::max(line.length(), 1e-20f));
    return shares;
}

/// Shares of two lines that are the same place, rising from (0, 0) to (1, 1).
using Landmarks = std::vector<Vec2>;

/// Pairs the inner joints of two limbs in their order, as many as lie about as far along and bend the same way.
Landmarks commonBends(const Curve& mine, const Curve& theirs) {
    const auto bendAt = [](const Curve& line, size_t joint) -> Vec3 {
        const auto& points = line.points();
        return (points[joint + 1] - points[joint]).stableNormalized() -
               (points[joint] - points[joint - 1]).stableNormalized();
    };
    struct Pairing {
        float merit = 0;
        Landmarks marks;
    };
    const auto myShares = sharesOf(mine), theirShares = sharesOf(theirs);
    std::vector<Pairing> row(std::max<size_t>(theirShares.size() - 1, 1));
    for (size_t my = 1; my + 1 < myShares.size(); ++my) {
        const std::vector<Pairing> above = row;
        for (size_t their = 1; their < row.size(); ++their) {
            Pairing paired = above[their - 1];
            paired.merit += 1 + 2 * bendAt(mine, my).dot(bendAt(theirs, their)) -
                            std::pow((myShares[my] - theirShares[their]) / 0.4f, 2.0f);
            paired.marks.emplace_back(myShares[my], theirShares[their]);
            const Pairing& skipped = above[their].merit > row[their - 1].merit ? above[their] : row[their - 1];
            row[their] = paired.merit >= skipped.merit ? paired : skipped;
        }
    }
    return row.back().marks;
}

/// How far along the spine the foremost limbs are.
std::optional<float> withersOf(const Skeleton& guide, const Curve& spine) {
    for (const std::string role : {"leg_front_01", "arm_01", "upperarm", "wing_01"}) {
        const int left = guide.findRole(role + "_l"), right = guide.findRole(role + "_r");
        if (left < 0 || right < 0 || !(spine.length() > 0)) continue;
        const float station = spine.stationNear((guide.joints[left].position + guide.joints[right].position) / 2);
        return std::clamp(station / spine.length(), 0.1f, 0.95f);
    }
    return {};
}

LimbPairs::Pair laidAlong(const Skeleton& example, const GuideLimb& mine, const Skeleton& target,
                          const GuideLimb& theirs) {
    const Curve from = lineOf(example, mine), to = lineOf(target, theirs);
    const bool jointed = mine.major() && kindOf(mine) != "tentacle";
    Landmarks marks = jointed ? commonBends(from, to) : Landmarks();
    if (mine.name == "spine")
        if (const auto my = withersOf(example, from), their = withersOf(target, to); my && their)
            marks.emplace_back(*my, *their);
    marks.insert(marks.begin(), Vec2::Zero());
    marks.emplace_back(Vec2::Ones());

    LimbPairs::Pair pair{mine};
    const auto shares = sharesOf(from);
    for (const float share : std::span(shares).first(mine.joints.size())) {
        const auto next =
            std::find_if(marks.begin() + 1, marks.end() - 1, [&](const Vec2& mark) { return mark.x() > share; });
        const Vec2 &before = *(next - 1), span = *next - before;
        const float past = span.x() > 0 ? (share - before.x()) / span.x() : 0;
        pair.places.push_back(to.at((before.y() + past * span.y()) * to.length()));
        pair.marked.push_back(share == before.x());
    }
    return pair;
}

/// From -1 at the tail to 1 at the head.
float aheadIn(const Skeleton& guide, const GuideLimb& limb) {
    Box bounds;
    for (const Joint& joint : guide.joints) bounds.extend(joint.position);
    return 2 * (guide.joints[limb.joints.back()].position - bounds.center()).z() / std::max(bounds.sizes().z(), 1e-20f);
}

} // namespace

bool GuideLimb::major() const {
    const std::string kind = kindOf(*this);
    const auto has = [&](const char* word) { return name.find(word) != std::string::npos; };
    return (kind == "leg" || kind == "arm" || kind == "wing" || kind == "tentacle") && !has("_toe") &&
           !has("_finger") && !has("_branch");
}

LimbPairs pairLimbs(const Skeleton& example, const Skeleton& target) {
    LimbPairs found{.examplesOwn = limbsOf(example), .targetsOwn = limbsOf(target)};
    auto &mine = found.examplesOwn, &theirs = found.targetsOwn;
    for (;;) {
        float least = HUGE_VALF;
        std::pair best(mine.end(), theirs.end());
        for (auto my = mine.begin(); my != mine.end(); ++my)
            for (auto their = theirs.begin(); their != theirs.end(); ++their) {
                const auto remote = remoteness(*my, *their);
                if (!remote) continue;
                const float cost = 4.0f * *remote + std::abs(aheadIn(example, *my) - aheadIn(target, *their));
                if (cost < least) least = cost, best = {my, their};
            }
        if (best.first == mine.end()) return found;
        found.pairs.push_back(laidAlong(example, *best.first, target, *best.second));
        mine.erase(best.first);
        theirs.erase(best.second);
    }
}

} // namespace marrow
