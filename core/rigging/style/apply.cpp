#include "core/rigging/style/apply.h"

#include "core/geometry/point_index.h"
#include "core/model/humanoid.h"
#include "core/rigging/style/borrowed_weights.h"
#include "core/rigging/style/frames.h"
#include "core/rigging/style/guide.h"
#include "core/rigging/style/odd_limbs.h"
#include "core/rigging/style/placement.h"
#include "core/rigging/style/plain_transport.h"

#include <cmath>

namespace marrow {
namespace {

/// For each surface point of `mine`, from 0 to 1: whether `theirs` has one near it.
std::vector<float> nearness(std::span<const Vec3> mine, std::span<const Vec3> theirs, float size) {
    const PointIndex index({theirs.begin(), theirs.end()});
    std::vector<float> found;
    for (const Vec3& point : mine)
        found.push_back(std::exp(-((theirs[index.nearest(point)] - point) / (0.05f * size)).squaredNorm()));
    return found;
}

float meanOf(std::span<const float> values) {
    float sum = 0;
    for (const float value : values) sum += value;
    return sum / static_cast<float>(values.size());
}

/// The way from the hips to the head: up in a man, and forward in a fish.
Vec3 carriageOf(const Skeleton& guide) {
    const int hips = guide.findRole("pelvis"), head = guide.findRole("head");
    if (hips < 0 || head < 0) return Vec3::UnitZ();
    return (guide.joints[head].position - guide.joints[hips].position).normalized();
}

/// How well each surface covers the other, lowered by the stretching that it took, by limbs that the target lacks and
/// by another carriage.
float fitScore(const StyleBody& example, const StyleBody& target, const Warp& warp) {
    const auto moved = warp.moved(example.points, example.parts);
    const auto mine = std::span(moved).first(example.normals.size());
    const auto theirs = std::span(target.points).first(target.normals.size());
    const float size = target.size();
    const float cover = std::min(meanOf(nearness(mine, theirs, size)), meanOf(nearness(theirs, mine, size)));

    std::vector<float> kept;
    for (int point = 0; point < countOf(mine); ++point) {
        const int bone = example.parts.of(point)[0].joint;
        const Joint& joint = target.guide.joints[bone];
        const Mat3 strain = warp.turns[bone].conjugate() * warp.maps[bone].linear() / warp.scale;
        const float stretch = (strain - Mat3::Identity()).squaredNorm() / strain.squaredNorm();
        kept.push_back(joint.confidence > guessed || isFinger(joint.role) ? std::exp(-stretch) : 0);
    }
    const float sameCarriage = std::max(carriageOf(example.guide).dot(carriageOf(target.guide)), 0.0f);
    return cover * meanOf(kept) * (1 + sameCarriage) / 2;
}

/// A joint is as sure as the surfaces near it are alike.
void rateJoints(Skeleton& skeleton, const Style& style, const StyleFit& fit, const Shape& shape) {
    std::vector<Vec2> sums(skeleton.joints.size(), Vec2::Zero());
    const int stride = countOf(fit.warped) / 3000 + 1;
    for (int vertex = 0; vertex < countOf(fit.warped); vertex += stride) {
        const float gap = shape.rays.nearest(fit.warped[vertex]).distance / (0.03f * shape.longestSide());
        for (const auto& [joint, weight] : style.weights.of(vertex))
            sums[joint] += weight * Vec2(std::exp(-gap * gap), 1);
    }
    for (int index = 0; index < skeleton.size(); ++index) {
        Joint& joint = skeleton.joints[index];
        const float alike = sums[index].y() > 0 ? sums[index].x() / sums[index].y() : 1;
        joint.confidence = joint.pinned ? 1 : std::clamp(alike * std::min(fit.score / poorFit, 1.0f), 0.0f, 1.0f);
    }
}

std::vector<Pin> allPins(const Skeleton& guide, std::vector<Pin> pins) {
    for (const Joint& joint : guide.joints)
        if (joint.pinned) pins.insert(pins.begin(), {joint.role, joint.position});
    return pins;
}

Result<Skeleton> transportedJoints(Networks& networks, const Style& style, const StyleBody& target,
                                   const Progress& progress) {
    std::vector<Vec3> positions;
    for (const Joint& joint : style.skeleton.joints) positions.push_back(joint.position);
    const auto moved = transportedPoints(networks, style.body, target, positions, progress);
    if (!moved) return moved.error();
    Skeleton skeleton = style.skeleton;
    for (int joint = 0; joint < skeleton.size(); ++joint) skeleton.joints[joint].position = (*moved)[joint];
    return skeleton;
}

} // namespace

Result<StyleFit> fitStyle(Networks& networks, const Style& style, const Shape& shape, const Skeleton& guide,
                          const StyleOptions& options, const Progress& progress) {
    const bool plain = options.method == StyleMethod::Transport;
    const StyleBody target = plain ? sampleBody(shape, matchedGuide(style.body, guide, shape.bounds))
                                   : matchedBody(style.body, shape, guide);
    const auto habits = habitsOf(style);
    const auto pins = allPins(guide, options.pins);
    const auto warp = plain ? posedLike(style.body, target)
                            : matchBodies(networks, style.body, target, shape, progress.part(0.1f, 0.9f));
    if (!warp) return warp.error();
    auto skeleton = plain ? transportedJoints(networks, style, target, progress.part(0.1f, 0.9f))
                          : placedJoints(style, habits, *warp, target, shape, pins);
    if (!skeleton) return skeleton.error();
    if (plain) holdPins(*skeleton, pins);
    orientLikeExample(*skeleton, style, habits, *warp);

    StyleFit fit{.score = fitScore(style.body, target, *warp),
                 .warped = warp->moved(style.surface.positions, partsAt(style.body, style.surface.positions))};
    if (fit.score < poorFit)
        progress.warn(
            Message::tr("The example %1 fits this character badly (fit score %2 of 100). Check the joints, or "
                        "choose an example with a more similar body.")
                .arg(style.name)
                .arg(std::floor(100 * fit.score)));
    if (options.placementOnly) {
        Skeleton own = guide;
        holdPins(own, pins);
        fit.skeleton = movedTowards(std::move(own), *skeleton, std::clamp(options.strength, 0.0f, 1.0f), target.size());
    } else {
        rateJoints(*skeleton, style, fit, shape);
        fit.examplePose = examplePose(*skeleton, style);
        fit.skeleton = std::move(*skeleton);
        for (Joint& joint : fit.skeleton.joints) joint.origin.clear(); // They named the example's nodes.
        if (!plain && !isHumanoid(style.body.guide) && !isHumanoid(guide)) {
            const LimbPairs limbs = pairLimbs(style.body.guide, guide);
            retireAbsentLimbs(fit.skeleton, style, limbs, target, shape);
            for (const std::string& first : addOwnLimbs(fit.skeleton, limbs, guide, target.size()))
                progress.warn(
                    Message::tr("The example has no limb like %1, so that one keeps Marrow's own joints.").arg(first));
            fit.examplePose.resize(fit.skeleton.joints.size());
        }
    }
    if (!progress.advance(1)) return cancelled();
    return fit;
}

Result<Styled> applyStyle(Networks& networks, const Style& style, const Scene& scene, const Shape& shape,
                          const Skeleton& guide, const StyleOptions& options, const Progress& progress) {
    auto fit = fitStyle(networks, style, shape, guide, options, progress.part(0, 0.5f));
    if (!fit) return fit.error();
    const Progress binding = progress.part(0.5f, 1);
    auto weights = options.placementOnly || options.method == StyleMethod::Transport
                       ? bindSkin(networks, scene, shape, fit->skeleton, options.skin, binding)
                       : borrowedWeights(networks, style, *fit, scene, shape, options.skin, binding);
    if (!weights) return weights.error();
    return Styled{std::move(*fit), std::move(*weights)};
}

} // namespace marrow
