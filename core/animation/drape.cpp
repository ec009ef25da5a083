#include "core/animation/drape.h"

#include "core/animation/springs.h"

namespace marrow {
namespace {

constexpr int mostClothPoints = 900;

/// Capsules that hold nearly all the skin of the legs, two to a bone, since a leg tapers.
std::vector<SpringCollider> legCapsulesOf(const Skeleton& skeleton, const SkinPoints& skin, float height) {
    std::vector<SpringCollider> legs;
    for (const Side side : {Side::Left, Side::Right})
        for (const auto& [upper, lower] : {std::pair{"thigh", "calf"}, {"calf", "foot"}, {"foot", "ball"}}) {
            const int top = skeleton.findRole(onSide(upper, side)), bottom = skeleton.findRole(onSide(lower, side));
            if (top < 0 || bottom < 0) continue;
            const float reach = std::string_view(upper) == "foot" ? 1.4f : 1; // On to the toes.
            const Vec3 &from = skeleton.joints[top].position,
                       half = reach / 2 * (skeleton.joints[bottom].position - from);
            for (const Vec3& start : {from, Vec3(from + half)}) {
                SpringCollider& leg = legs.emplace_back(capsuleRound(skeleton, skin, top, start, start + half, 0.9f));
                leg.radius = std::clamp(leg.radius, 0.025f * height, 0.08f * height);
            }
        }
    return legs;
}

} // namespace

/// A point of the cloth at or near a leg.
struct Drape::Touch {
    float depth;
    /// How far out it goes as each link turns about the model's axes. The links below keep their directions, or a knee
    /// would fling up a long skirt like a stick.
    std::vector<std::pair<int, Vec3>> slopes;
    float compliance = 0, force = 0;
};

Drape::Drape(const Rig& rig, const SkinPoints& skin, std::span<const SpringChain> chains)
    : linkOf_(rig.skeleton.joints.size(), -1) {
    const auto& joints = rig.skeleton.joints;
    for (const SpringChain& chain : chains) {
        if (const auto kind = fabricKindOf(joints[chain.joints[0]].role); kind != "skirt" && kind != "cape") continue;
        const int count = countOf(chain.joints) - 1, end = countOf(links_) + count;
        for (int link = 0; link < count; ++link) {
            const int joint = chain.joints[link];
            linkOf_[joint] = countOf(links_);
            links_.push_back({joint, end, joints[chain.joints[link + 1]].position - joints[joint].position,
                              1 / static_cast<float>(count - link)});
        }
    }
    if (links_.empty() || skin.places.empty()) return;
    const float height = boundsOf(rig).sizes().y();
    margin_ = 0.011f * height;
    legs_ = legCapsulesOf(rig.skeleton, skin, height);
    cloth_.weights = Weights(0, skin.weights.slots);
    std::vector<int> onChains;
    for (int point = 0; point < countOf(skin.places); ++point) {
        float share = 0;
        for (const auto& [joint, weight] : skin.weights.of(point)) share += linkOf_[joint] >= 0 ? weight : 0;
        if (share >= 0.3f) onChains.push_back(point);
    }
    for (const int point : skin.thinned(onChains, mostClothPoints)) {
        cloth_.places.push_back(skin.places[point]);
        std::ranges::copy(skin.weights.of(point), std::back_inserter(cloth_.weights.influences));
        for (const SpringCollider& leg : legs_)
            clearances_.push_back(
                std::min(leg.radius + margin_, 0.97f * distanceToSegment(skin.places[point], leg.from, leg.to)));
    }
}

std::vector<Vec3> Drape::offsetsUnder(std::span<const Affine> moves) const {
    std::vector<std::pair<Vec3, Vec3>> axes;
    for (const SpringCollider& leg : legs_) axes.emplace_back(moves[leg.joint] * leg.from, moves[leg.joint] * leg.to);
    std::vector<Vec3> offsets;
    offsets.reserve(clearances_.size());
    for (int point = 0; point < countOf(cloth_.places); ++point) {
        const Vec3 place = cloth_.at(point, moves);
        for (const auto& [from, to] : axes)
            offsets.emplace_back(place - from - alongSegment(place, from, to) * (to - from));
    }
    return offsets;
}

std::vector<Drape::Touch> Drape::touchesUnder(const Skeleton& skeleton, std::span<const Affine> moves,
                                              std::span<const Vec3> offsets) const {
    std::vector<Touch> touches;
    for (size_t pair = 0; pair < offsets.size(); ++pair) {
        const Vec3 &now = offsets[pair], &last = lastOffsets_[pair];
        // A running leg moves farther in a step than it is thick, so the whole way is looked at.
        const float passed = distanceToSegment(Vec3::Zero(), last, now);
        if (passed > clearances_[pair] + margin_) continue;
        const Vec3 out = (passed < clearances_[pair] ? Vec3(0.8f * last + 0.2f * now) : now).normalized();
        Touch touch{clearances_[pair] - now.dot(out), {}};
        const int point = static_cast<int>(pair / legs_.size());
        for (const auto& [joint, weight] : cloth_.weights.of(point)) {
            const int own = weight > 0 ? linkOf_[joint] : -1;
            for (int link = own; link >= 0 && links_[link].end == links_[own].end; --link) {
                const Affine& move = moves[links_[link].joint];
                const Vec3 lever =
                    move.linear() *
                    (link == own ? Vec3(cloth_.places[point] - skeleton.joints[joint].position) : links_[link].bone);
                const Vec3 slope = weight * lever.cross(out), bone = (move.linear() * links_[link].bone).normalized();
                auto found = std::ranges::find(touch.slopes, link, &std::pair<int, Vec3>::first);
                if (found == touch.slopes.end()) found = touch.slopes.emplace(found, link, Vec3::Zero());
                found->second += slope - slope.dot(bone) * bone; // A spring cannot roll.
            }
        }
        for (const auto& [link, slope] : touch.slopes) touch.compliance += links_[link].ease * slope.squaredNorm();
        touches.push_back(std::move(touch));
    }
    return touches;
}

void Drape::lift(const Skeleton& skeleton, Pose& pose) {
    constexpr int rounds = 5, sweeps = 8;
    constexpr float mostTurn = 0.35f;
    if (clearances_.empty()) return;
    auto moves = skinningTransforms(skeleton, pose);
    auto offsets = offsetsUnder(moves);
    if (lastOffsets_.empty()) lastOffsets_ = offsets;
    for (int round = 0; round < rounds; ++round) {
        auto touches = touchesUnder(skeleton, moves, offsets);
        if (std::ranges::all_of(touches, [&](const Touch& touch) { return touch.depth < 0.1f * margin_; })) break;
        // Projected Gauss-Seidel. A little softness keeps a point that no chain can move from wrenching them.
        const float softness = 80 * margin_ * margin_;
        std::vector<Vec3> turns(links_.size(), Vec3::Zero());
        for (int sweep = 0; sweep < sweeps; ++sweep)
            for (Touch& touch : touches) {
                float depth = touch.depth - softness * touch.force;
                for (const auto& [link, slope] : touch.slopes) depth -= slope.dot(turns[link]);
                const float more = std::max(depth / (touch.compliance + softness), -touch.force);
                touch.force += more;
                for (const auto& [link, slope] : touch.slopes) turns[link] += more * links_[link].ease * slope;
            }
        Quat above = Quat::Identity();
        for (int link = 0; link < countOf(links_); ++link) {
            const int joint = links_[link].joint;
            const Quat own = turn(turns[link].normalized(), std::min(turns[link].norm(), mostTurn));
            const Quat frame = Quat(nearestRotation(moves[joint].linear())) * skeleton.joints[joint].orientation;
            const Quat turned = pose[joint].rotation * frame.conjugate() * above.conjugate() * own * frame;
            if (turned.coeffs().allFinite()) pose[joint].rotation = turned.normalized();
            above = link + 1 < links_[link].end ? own : Quat::Identity();
        }
        moves = skinningTransforms(skeleton, pose);
        offsets = offsetsUnder(moves);
    }
    lastOffsets_ = std::move(offsets);
}

} // namespace marrow
