#include "core/rigging/style/guide.h"

#include "core/geometry/point_index.h"
#include "core/model/humanoid.h"
#include "core/rigging/style/limb_pairs.h"
#include "core/rigging/style/warp.h"

namespace marrow {
namespace {

void matchRoles(Skeleton& matched, const Skeleton& example, const Skeleton& target) {
    for (int index = 0; index < matched.size(); ++index) {
        Joint& joint = matched.joints[index];
        const int same = target.findRole(joint.role);
        if (same < 0) continue;
        joint.position = target.joints[same].position;
        joint.confidence =
            std::lerp(0.5f, 1.0f, std::min(example.joints[index].confidence, target.joints[same].confidence));
    }
}

void matchLimbs(Skeleton& matched, const Skeleton& example, const Skeleton& target) {
    for (const auto& [limb, places, marked] : pairLimbs(example, target).pairs)
        for (size_t link = 0; link < places.size(); ++link) {
            Joint& joint = matched.joints[limb.joints[link]];
            joint.position = places[link];
            // Where a limb ends is plain to see; where it begins and bends is not.
            joint.confidence = joint.kind == JointKind::End ? 1 : marked[link] ? 0.6f : 0.3f;
        }
}

/// Hangs each unmatched joint from its parent, turned as the last matched bone is.
void guessTheRest(Skeleton& matched, const StyleBody& example, const Box& bounds) {
    const Box from = example.bounds();
    const float scale = bounds.diagonal().norm() / from.diagonal().norm();
    std::vector<Quat> turns(matched.joints.size(), Quat::Identity());
    for (int index = 0; index < matched.size(); ++index) {
        Joint& joint = matched.joints[index];
        const Vec3& original = example.guide.joints[index].position;
        if (joint.parent < 0 || matched.joints[joint.parent].kind == JointKind::Control) {
            if (joint.confidence <= guessed) joint.position = bounds.center() + scale * (original - from.center());
            continue;
        }
        const Vec3& parent = matched.joints[joint.parent].position;
        const Vec3 bone = original - example.guide.joints[joint.parent].position;
        if (joint.confidence <= guessed) {
            turns[index] = turns[joint.parent];
            joint.position = parent + turns[index] * (scale * bone);
        } else if (sideOf(joint.role) != Side::Centre) {
            turns[index] = rotationBetween(bone, joint.position - parent);
        }
    }
}

/// The mean distance from each surface to the other, over some of their samples.
float gapBetween(std::span<const Vec3> mine, std::span<const Vec3> theirs) {
    float gap = 0;
    for (const auto& [from, to] : {std::pair(mine, theirs), std::pair(theirs, mine)}) {
        const PointIndex index({to.begin(), to.end()});
        const auto some = from.first(std::min<size_t>(from.size(), 800)); // The first samples are spread evenly.
        for (const Vec3& point : some) gap += (to[index.nearest(point)] - point).norm() / countOf(some);
    }
    return gap;
}

/// Ways to stand one body on the floor of the other without posing it: by height, by width, and by the whole box.
std::vector<Affine> standings(const Box& from, const Box& to) {
    const auto underfoot = [](const Box& box) { return Vec3(box.center().x(), box.min().y(), box.center().z()); };
    const Vec3 ratios = to.sizes().cwiseQuotient(from.sizes());
    std::vector<Affine> ways;
    for (const Vec3& scales : {Vec3(Vec3::Constant(ratios.y())), Vec3(Vec3::Constant(ratios.x())), ratios})
        if (scales.allFinite() && scales.maxCoeff() < 2 * scales.minCoeff())
            ways.push_back(Eigen::Translation3f(underfoot(to)) * Eigen::Scaling(scales) *
                           Eigen::Translation3f(-underfoot(from)));
    return ways;
}

} // namespace

StyleBody matchedBody(const StyleBody& example, const Shape& shape, const Skeleton& guide) {
    StyleBody target = sampleBody(shape, matchedGuide(example, guide, shape.bounds));
    if (!isHumanoid(guide) && !isHumanoid(example.guide)) return target;
    const auto skin = std::span(target.points).first(target.normals.size());
    const auto posedPoints = posedLike(example, target).moved(example.points, example.parts);
    float least = 1.1f * gapBetween(std::span(posedPoints).first(example.normals.size()), skin);
    std::optional<Affine> best;
    for (const Affine& way : standings(example.bounds(), target.bounds())) {
        std::vector<Vec3> points(example.normals.size());
        for (size_t point = 0; point < points.size(); ++point) points[point] = way * example.points[point];
        if (const float gap = gapBetween(points, skin); gap < least) least = gap, best = way;
    }
    if (!best) return target;

    bool changed = false;
    const float tolerance = 0.05f * target.size();
    for (int index = 0; index < target.guide.size(); ++index) {
        Joint& joint = target.guide.joints[index];
        const Vec3 unposed = *best * example.guide.joints[index].position;
        if ((joint.position - unposed).norm() < tolerance) continue;
        joint.position = unposed, joint.confidence = 0.2f;
        changed = true;
    }
    return changed ? sampleBody(shape, target.guide) : target;
}

Skeleton matchedGuide(const StyleBody& example, const Skeleton& target, const Box& bounds) {
    Skeleton matched = example.guide;
    for (Joint& joint : matched.joints) joint.confidence = guessed;
    if (isHumanoid(example.guide) && isHumanoid(target))
        matchRoles(matched, example.guide, target);
    else
        matchLimbs(matched, example.guide, target);
    guessTheRest(matched, example, bounds);
    return matched;
}

} // namespace marrow
