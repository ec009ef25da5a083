#include "bench/motion/measures.h"
#include "core/animation/puppet.h"
#include "core/animation/sampling.h"

namespace marrow::bench {
namespace {

float legLength(const Skeleton& skeleton) {
    const Leg leg(skeleton, Side::Left);
    const auto at = [&](int joint) { return skeleton.joints[joint].position; };
    return (at(leg.thigh) - at(leg.calf)).norm() + (at(leg.calf) - at(leg.foot)).norm();
}

/// 1 inside a closed surface and 0 outside it, and between the two near a hole (Van Oosterom and Strackee 1983).
float windingNumber(const Vec3& point, const std::vector<Vec3>& skin, const std::vector<Triangle>& triangles) {
    float sum = 0;
    for (const Triangle& triangle : triangles) {
        const Vec3 a = skin[triangle[0]] - point, b = skin[triangle[1]] - point, c = skin[triangle[2]] - point;
        const float x = a.norm(), y = b.norm(), z = c.norm();
        sum += std::atan2(a.dot(b.cross(c)), x * y * z + a.dot(b) * z + b.dot(c) * x + c.dot(a) * y);
    }
    return std::abs(sum) / (2 * pi);
}

/// The wrist, the middle knuckle and that finger's next joint. A hand without fingers has them guessed.
std::array<Vec3, 3> handOf(const Skeleton& skeleton, const std::vector<Affine>& moves, Side side) {
    const int wrist = skeleton.findRole(onSide("hand", side)), elbow = skeleton.findRole(onSide("lowerarm", side));
    const Vec3 &from = skeleton.joints[wrist].position, forearm = from - skeleton.joints[elbow].position;
    const auto at = [&](const char* role, float guess) -> Vec3 {
        const int joint = skeleton.findRole(onSide(role, side));
        return joint < 0 ? moves[wrist] * (from + guess * forearm) : moves[joint] * skeleton.joints[joint].position;
    };
    return {at("hand", 0), at("middle_01", 0.38f), at("middle_02", 0.5f)};
}

} // namespace

float ballSlide(const Rig& rig, const Fitted& fitted) {
    const auto& [clip, from, retargeted] = fitted;
    const Skeleton& to = rig.skeleton;
    const float scale = legLength(to) / legLength(from);
    float largest = 0;
    for (const Side side : {Side::Left, Side::Right}) {
        const Leg source(from, side), target(to, side);
        const Vec3 ball = from.joints[source.ball].position;
        const Vec3 toe = target.ball >= 0
                             ? to.joints[target.ball].position
                             : to.joints[target.foot].position + scale * (ball - from.joints[source.foot].position);
        std::optional<Vec3> atLanding;
        for (float seconds = 0; seconds < clip.duration(); seconds += 1 / 90.0f) {
            const Vec3 theirs = skinningTransforms(from, poseAt(clip, from.size(), seconds))[source.foot] * ball;
            const Vec3 ours = skinningTransforms(to, poseAt(retargeted, to.size(), seconds))[target.foot] * toe;
            const bool planted = theirs.y() < ball.y() + 0.02f * legLength(from);
            atLanding = planted ? std::optional(atLanding.value_or(ours - scale * theirs)) : std::nullopt;
            if (planted) largest = std::max(largest, (ours - scale * theirs - *atLanding).norm());
        }
    }
    return largest;
}

std::pair<int, int> framesWithAHandInside(const Rig& rig, const Clip& clip) {
    const Skeleton& skeleton = rig.skeleton;
    auto body = flattened(*rig.scene).triangles;
    std::erase_if(body, [&](const Triangle& triangle) {
        const int joint = rig.weights->of(triangle[0])[0].joint;
        return descendsFrom(skeleton, joint, skeleton.findRole("upperarm_l")) ||
               descendsFrom(skeleton, joint, skeleton.findRole("upperarm_r"));
    });
    const auto times = frameTimes(clip.duration(), 10);
    int inside = 0;
    for (const float seconds : times) {
        const auto skin = skinAt(rig, clip, seconds);
        const auto moves = rigidMovesAt(clip, skeleton, seconds);
        const auto isInside = [&](const Vec3& point) { return windingNumber(point, skin, body) > 0.5f; };
        inside += std::ranges::any_of(handOf(skeleton, moves, Side::Left), isInside) ||
                  std::ranges::any_of(handOf(skeleton, moves, Side::Right), isInside);
    }
    return {inside, countOf(times)};
}

float handGap(const Rig& rig, const Fitted& fitted) {
    const auto palmsApart = [](const Clip& clip, const Skeleton& skeleton, float seconds) {
        const auto moves = rigidMovesAt(clip, skeleton, seconds);
        const auto left = handOf(skeleton, moves, Side::Left), right = handOf(skeleton, moves, Side::Right);
        return (left[1] - right[1]).norm() / (left[1] - left[0]).norm();
    };
    float largest = 0;
    for (const float seconds : frameTimes(fitted.clip.duration(), 30))
        if (const float theirs = palmsApart(fitted.source, fitted.from, seconds); theirs < 2)
            largest = std::max(largest, palmsApart(fitted.clip, rig.skeleton, seconds) - theirs);
    return largest;
}

} // namespace marrow::bench
